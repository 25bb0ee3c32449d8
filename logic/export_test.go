package logic

// KeepsSolution reports whether the board on which Grade stopped still allows
// the solution that the search found. A candidate never comes back, so no step can then have contradicted it.
func (s *Solver) KeepsSolution() bool {
	for cell, d := range s.finder.solution.Digits {
		if _, open := s.finder.lookUp(int32(cell), int32(d)); !open && s.finder.grid.Digits[cell] != d {
			return false
		}
	}
	return true
}

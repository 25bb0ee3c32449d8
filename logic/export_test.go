package logic

import "github.com/dlxkit/dlxkit/sudoku"

// Keeps reports whether the board on which Grade stopped still allows a solution.
// A candidate never comes back, so no step can then have contradicted it.
func (s *Solver) Keeps(solution sudoku.Grid) bool {
	for cell, d := range solution.Digits {
		if _, open := s.finder.lookUp(int32(cell), int32(d)); !open && s.finder.grid.Digits[cell] != d {
			return false
		}
	}
	return true
}

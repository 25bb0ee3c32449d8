package nine

import "math/bits"

// neighbours holds, for each place, those that share a house with it.
var neighbours = func() (table [places]placeSet) {
	var houses [27]placeSet
	housesOf := func(cell int) [3]int { return [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} }
	for cell := range cells {
		p := placeOf(cell)
		for _, h := range housesOf(cell) {
			houses[h][p/64] |= 1 << (p % 64)
		}
	}
	for cell := range cells {
		set := &table[placeOf(cell)]
		for _, h := range housesOf(cell) {
			set[0], set[1] = set[0]|houses[h][0], set[1]|houses[h][1]
		}
	}
	return table
}()

// choose returns the cell of a stuck board to guess at.
func (s *survey) choose(b *Board) place {
	if s.pairs[0]|s.pairs[1] == 0 {
		return s.chooseByBlame(b, &blameless)
	}
	best := 0
	for half, pairs := range &s.pairs {
		for ; pairs != 0; pairs &= pairs - 1 {
			p := (half*64 + bits.TrailingZeros64(pairs)) & (places - 1)
			open := bits.OnesCount64(s.open[0]&neighbours[p][0]) + bits.OnesCount64(s.open[1]&neighbours[p][1])
			best = max(best, open*places+p)
		}
	}
	return place(best & (places - 1))
}

// blame counts, for each place, the guesses there that failed at once.
type blame [places]uint32

var blameless blame

// chooseByBlame returns the open cell with the most blame for each candidate.
func (s *survey) chooseByBlame(b *Board, failures *blame) place {
	weights := [16]uint64{2: 1260, 840, 630, 504, 420, 360, 315, 280} // 2520/n
	var best uint64
	for half, open := range &s.open {
		for ; open != 0; open &= open - 1 {
			p := place(half*64+bits.TrailingZeros64(open)) % places
			score := (uint64(failures[p]) + 1) * weights[bits.OnesCount32(b.at(p))%16]
			best = max(best, score*places+uint64(p))
		}
	}
	return place(best % places)
}

// guess splits a board, held both in a lane and in rest, on the cell at p. The
// lane keeps the cell's lowest candidate, and rest keeps the others.
func (l *lanes) guess(lane int, rest *Board, p place) {
	candidates := rest[p.word()] & (anyDigit << p.shift())
	lowest := candidates & -candidates
	l[p.word()][lane] = rest[p.word()] ^ candidates ^ lowest
	rest[p.word()] ^= lowest
}

package nine

import "math/bits"

// houses lists the places of each row, column and box.
var houses = func() (table [27][9]place) {
	for cell := range cells {
		row, col, p := cell/9, cell%9, placeOf(cell)
		table[row][col], table[9+col][row], table[18+row/3*3+col/3][row%3*3+col%3] = p, p, p
	}
	return table
}()

// neighbours holds, for each place, those that share a house with it.
var neighbours = func() (table [places]placeSet) {
	for _, house := range &houses {
		for _, p := range house {
			for _, other := range house {
				table[p][other/64] |= 1 << (other % 64)
			}
		}
	}
	return table
}()

// choose returns the cell of a stuck board to guess at.
func (s *survey) choose(b *Board) place {
	if s.pairs[0]|s.pairs[1] == 0 {
		return s.fewest(b)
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

// fewest returns an open cell with the fewest candidates.
func (s *survey) fewest(b *Board) place {
	best := 10 * places
	for half, open := range &s.open {
		for ; open != 0; open &= open - 1 {
			p := half*64 + bits.TrailingZeros64(open)
			best = min(best, bits.OnesCount32(b.at(place(p)))*places+p)
		}
	}
	return place(best & (places - 1))
}

// guess splits a stuck lane at a cell. The lane keeps the cell's lowest candidate,
// and rest receives the board with the others. It returns how many there were in all.
func (l *lanes) guess(lane int, rest *Board) int {
	var s survey
	take(l, lane, rest, &s)
	p := s.choose(rest)
	candidates := rest[p.word()] & (anyDigit << p.shift())
	lowest := candidates & -candidates
	l[p.word()][lane] = rest[p.word()] ^ candidates ^ lowest
	rest[p.word()] ^= lowest
	return bits.OnesCount32(candidates)
}

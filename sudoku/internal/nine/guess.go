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

// fewest returns an open cell with the fewest candidates, where none has two.
func (b *Board) fewest() (best place) {
	least := 10
	for w := 0; w < words && least > 3; w++ {
		for band := range 3 {
			if n := bits.OnesCount32(b[w] >> (band * fieldBits) & anyDigit); n > 1 && n < least {
				best, least = place(4*w+band+1), n
			}
		}
	}
	return best
}

// guess splits a stuck lane at a cell. The lane keeps the cell's lowest candidate,
// and rest receives the board with the others. It returns how many there were in all.
func (l *lanes) guess(lane int, rest *Board) int {
	p := take(l, lane, rest)
	if p == nowhere {
		p = rest.fewest()
	}
	candidates := rest[p.word()] & (anyDigit << p.shift())
	lowest := candidates & -candidates
	l[p.word()][lane] = rest[p.word()] ^ candidates ^ lowest
	rest[p.word()] ^= lowest
	return bits.OnesCount32(candidates)
}

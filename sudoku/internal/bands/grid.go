package bands

import "math/bits"

// A Grid holds the candidates of each cell, row by row, with bit 0 for the digit 1.
type Grid [81]uint16

func (g *Grid) transposed() (t Grid) {
	for cell, candidates := range g {
		t[cell%9*9+cell/9] = candidates
	}
	return t
}

// rotated returns g with the band and the stack that are named moved to the front.
func (g *Grid) rotated(band, stack int) (r Grid) {
	for cell := range r {
		r[cell] = g[(cell/9+3*band)%9*9+(cell+3*stack)%9]
	}
	return r
}

// A box holds the candidates of its cells, by row and column.
type box [3][3]digitSet

func (g *Grid) box(band, stack int) (b box) {
	for row := range b {
		b[row] = [3]digitSet(g[27*band+9*row+3*stack:])
	}
	return b
}

func (b *box) transposed() (t box) {
	for i := range 9 {
		t[i%3][i/3] = b[i/3][i%3]
	}
	return t
}

// columns returns what each column can hold, if the rows hold only these digits.
func (b *box) columns(rows triple) (columns triple) {
	for i, row := range b {
		held := rows.part(i)
		columns |= tripleOf(row[0]&held, row[1]&held, row[2]&held)
	}
	return columns
}

// relaxed gives back to a band's open cells the digits that other bands have
// placed in their columns. The join rules those out anyway, and the band is left
// with more interchangeable digits.
func (g *Grid) relaxed(band int) Grid {
	var inColumn [9]digitSet // of the other bands
	var inBox [3]digitSet    // of this one
	for cell, candidates := range g {
		switch {
		case bits.OnesCount16(candidates) != 1:
		case cell/27 == band:
			inBox[cell%9/3] |= candidates
		default:
			inColumn[cell%9] |= candidates
		}
	}
	r := *g
	for cell := 27 * band; cell < 27*(band+1); cell++ {
		if bits.OnesCount16(g[cell]) > 1 {
			r[cell] |= inColumn[cell%9] &^ inBox[cell%9/3]
		}
	}
	return r
}

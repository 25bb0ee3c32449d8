package sudoku

import (
	"bytes"
	"errors"
)

// Canonical returns one fixed representative of all the grids that a classic 9x9
// becomes by relabelling digits, transposing, and reordering bands, stacks, and
// the rows and columns within them. Two puzzles are the same in disguise exactly
// if their canonical grids are equal.
func (g Grid) Canonical() (Grid, error) {
	if err := g.Validate(); err != nil {
		return Grid{}, err
	}
	if g.Shape != ShapeOf(9) {
		return Grid{}, errors.New("only a 9x9 grid with 3x3 boxes has a canonical form")
	}
	var c canon
	for _, transposed := range []bool{false, true} {
		for i, d := range g.Digits {
			if transposed {
				c.rows[i%9][i/9] = byte(d)
			} else {
				c.rows[i/9][i%9] = byte(d)
			}
		}
		for order := range 6 * 6 * 6 * 6 {
			c.columns = columnOrder(order)
			c.placeRow(0, 0, labelling{})
		}
	}
	canonical := NewGrid(g.Shape)
	for i := range canonical.Digits {
		canonical.Digits[i] = uint16(c.best[i/9][i%9])
	}
	return canonical, nil
}

// A canon seeks the greatest reading of a grid, row by row, in which digits are
// labelled as they first appear. Seeking the greatest puts full rows first, and
// those tell the orders apart soonest.
type canon struct {
	rows    [9][9]byte
	columns [9]byte
	best    [9][9]byte
}

type labelling struct {
	of   [10]byte // 0 for a digit not seen yet
	used byte
}

// columnOrder returns the nth order of the columns that keeps stacks whole.
func columnOrder(n int) (columns [9]byte) {
	orders := [6][3]byte{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for i, stack := range orders[n%6] {
		n /= 6
		for j, column := range orders[n%6] {
			columns[3*i+j] = 3*stack + column
		}
	}
	return columns
}

// placeRow tries, at one place, each row that keeps bands whole.
// Bit r of placed is set if row r stands above.
func (c *canon) placeRow(place int, placed uint, above labelling) {
	for r := range 9 {
		band := placed >> (r / 3 * 3) & 7
		if placed&(1<<r) != 0 || (band == 0) != (place%3 == 0) {
			continue
		}
		labels := above
		if c.improve(place, r, &labels) && place < 8 {
			c.placeRow(place+1, placed|1<<r, labels)
		}
	}
}

// improve reads row r at a place, and reports whether it is no worse than the best.
func (c *canon) improve(place, r int, labels *labelling) bool {
	var reading [9]byte
	for i, column := range c.columns {
		d := c.rows[r][column]
		if d != 0 && labels.of[d] == 0 {
			labels.used++
			labels.of[d] = labels.used
		}
		reading[i] = labels.of[d]
	}
	order := bytes.Compare(reading[:], c.best[place][:])
	if order > 0 {
		c.best[place] = reading
		clear(c.best[place+1:])
	}
	return order >= 0
}

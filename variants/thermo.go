package variants

import "github.com/dlxkit/dlxkit/sudoku"

// A Thermo is a line whose digits rise strictly from the bulb, its first cell.
type Thermo struct{ Cells []sudoku.Cell }

func (t Thermo) String() string { return named("thermo", t.Cells) }

// Cover implements [sudoku.Rule].
func (t Thermo) Cover(c *sudoku.Cover) {
	if !atLeast(c, 2, t.Cells) {
		return
	}
	c.Distinct(sudoku.Group{Name: t.String(), Cells: t.Cells})
	for i, cell := range t.Cells[1:] {
		c.Pair(t.Cells[i], cell, func(x, y int) bool { return x < y })
	}
}

// Allows implements [sudoku.Rule].
func (t Thermo) Allows(g sudoku.Grid) bool {
	least := 0
	for _, cell := range t.Cells {
		least++
		if d := g.At(cell); d >= least {
			least = d
		} else if d != 0 {
			return false
		}
	}
	return least <= g.Side
}

package variants

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// Even is a list of cells that hold even digits.
type Even struct{ Cells []sudoku.Cell }

// Odd is a list of cells that hold odd digits.
type Odd struct{ Cells []sudoku.Cell }

func (Even) String() string { return "the rule of the even cells" }
func (Odd) String() string  { return "the rule of the odd cells" }

// Cover implements [sudoku.Rule].
func (e Even) Cover(c *sudoku.Cover) {
	for _, cell := range e.Cells {
		c.Restrict(cell, func(d int) bool { return d%2 == 0 })
	}
}

// Cover implements [sudoku.Rule].
func (o Odd) Cover(c *sudoku.Cover) {
	for _, cell := range o.Cells {
		c.Restrict(cell, func(d int) bool { return d%2 == 1 })
	}
}

// Allows implements [sudoku.Rule].
func (e Even) Allows(g sudoku.Grid) bool {
	return !slices.ContainsFunc(e.Cells, func(c sudoku.Cell) bool { return g.At(c)&1 == 1 })
}

// Allows implements [sudoku.Rule].
func (o Odd) Allows(g sudoku.Grid) bool {
	return !slices.ContainsFunc(o.Cells, func(c sudoku.Cell) bool { return g.At(c) != 0 && g.At(c)&1 == 0 })
}

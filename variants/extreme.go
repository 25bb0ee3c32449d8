package variants

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// Minimum is a list of cells, each lower than every cell that shares an edge
// with it and is not in the list.
type Minimum struct{ Cells []sudoku.Cell }

// Maximum is a list of cells, each higher than every cell that shares an edge
// with it and is not in the list. It is also called a fortress.
type Maximum struct{ Cells []sudoku.Cell }

func (Minimum) String() string { return "the rule of the minimum cells" }
func (Maximum) String() string { return "the rule of the maximum cells" }

// Cover implements [sudoku.Rule].
func (m Minimum) Cover(c *sudoku.Cover) {
	coverBorder(c, m.Cells, func(in, out int) bool { return in < out })
}

// Cover implements [sudoku.Rule].
func (m Maximum) Cover(c *sudoku.Cover) {
	coverBorder(c, m.Cells, func(in, out int) bool { return in > out })
}

func coverBorder(c *sudoku.Cover, cells []sudoku.Cell, allowed func(in, out int) bool) {
	inside := map[sudoku.Cell]bool{}
	for _, cell := range cells {
		inside[cell] = true
	}
	for _, cell := range cells {
		if !c.Shape().Contains(cell) {
			c.Errorf("%v is outside the grid", cell)
		}
		for _, step := range edgeSteps {
			if next := moved(cell, step); c.Shape().Contains(next) && !inside[next] {
				c.Pair(cell, next, allowed)
			}
		}
	}
}

// Allows implements [sudoku.Rule].
func (m Minimum) Allows(g sudoku.Grid) bool { return standsOut(g, m.Cells, -1) }

// Allows implements [sudoku.Rule].
func (m Maximum) Allows(g sudoku.Grid) bool { return standsOut(g, m.Cells, +1) }

// standsOut reports whether the cells are above those around them or, with a sign of -1, below.
func standsOut(g sudoku.Grid, cells []sudoku.Cell, sign int) bool {
	for _, cell := range cells {
		for _, step := range edgeSteps {
			next := moved(cell, step)
			if x, y := g.At(cell), g.At(next); x != 0 && y != 0 && sign*(x-y) <= 0 && !slices.Contains(cells, next) {
				return false
			}
		}
	}
	return true
}

package variants

import "github.com/dlxkit/dlxkit/sudoku"

// A Clone is two lists of cells that hold the same digits in the same order.
type Clone struct{ Cells, Copy []sudoku.Cell }

func (k Clone) String() string { return named("clone", k.Cells) }

// Cover implements [sudoku.Rule].
func (k Clone) Cover(c *sudoku.Cover) {
	if len(k.Cells) != len(k.Copy) {
		c.Errorf("it has %d cells, and its copy %d", len(k.Cells), len(k.Copy))
		return
	}
	for i, cell := range k.Cells {
		coverEqual(c, cell, k.Copy[i])
	}
}

// Allows implements [sudoku.Rule].
func (k Clone) Allows(g sudoku.Grid) bool {
	for i := range min(len(k.Cells), len(k.Copy)) {
		if !agree(g, k.Cells[i], k.Copy[i]) {
			return false
		}
	}
	return true
}

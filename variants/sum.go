package variants

import (
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Sum is a list of cells whose digits add up to Total, and may repeat.
type Sum struct {
	Cells []sudoku.Cell
	Total int
}

func (s Sum) String() string {
	return named(fmt.Sprintf("%d-cell sum of %d", len(s.Cells), s.Total), s.Cells)
}

// Cover implements [sudoku.Rule].
func (s Sum) Cover(c *sudoku.Cover) {
	if atLeast(c, 1, s.Cells) {
		c.Sum(s.Cells, s.Total)
	}
}

// Allows implements [sudoku.Rule].
func (s Sum) Allows(g sudoku.Grid) bool {
	least, most := sumRange(g, s.Cells...)
	return least <= s.Total && s.Total <= most
}

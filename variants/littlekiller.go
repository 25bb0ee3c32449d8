package variants

import (
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A LittleKiller is a clue outside the grid that gives the sum along a diagonal.
// Digits may repeat.
type LittleKiller struct {
	Cells []sudoku.Cell // from the clue inwards
	Sum   int
}

func (k LittleKiller) String() string {
	return named(fmt.Sprintf("%d-cell little killer of %d", len(k.Cells), k.Sum), k.Cells)
}

// Cover implements [sudoku.Rule].
func (k LittleKiller) Cover(c *sudoku.Cover) { Sum{k.Cells, k.Sum}.Cover(c) }

// Allows implements [sudoku.Rule].
func (k LittleKiller) Allows(g sudoku.Grid) bool { return Sum{k.Cells, k.Sum}.Allows(g) }

package variants

import (
	"cmp"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Whisper is a line on which neighbours differ by at least Gap. If Gap is 0
// it is half the side, rounded up, as on a German whisper. A line that ends on
// its first cell is a loop.
type Whisper struct {
	Cells []sudoku.Cell
	Gap   int
}

func (w Whisper) String() string { return named("whisper", w.Cells) }

// Cover implements [sudoku.Rule].
func (w Whisper) Cover(c *sudoku.Cover) {
	if !atLeast(c, 2, w.Cells) {
		return
	}
	gap := cmp.Or(w.Gap, (c.Shape().Side+1)/2)
	for i, cell := range w.Cells[1:] {
		c.Pair(w.Cells[i], cell, func(x, y int) bool { return x-y >= gap || y-x >= gap })
	}
}

// Allows implements [sudoku.Rule].
func (w Whisper) Allows(g sudoku.Grid) bool {
	gap, before := cmp.Or(w.Gap, g.Side-g.Side/2), 0
	for _, cell := range w.Cells {
		d := g.At(cell)
		if d != 0 && (max(d-1, g.Side-d) < gap || before != 0 && distance(before, d) < gap) {
			return false
		}
		before = d
	}
	return gap < g.Side
}

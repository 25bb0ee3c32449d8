package variants

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Between is a line whose digits lie strictly between those at its two ends.
type Between struct{ Cells []sudoku.Cell }

func (b Between) String() string { return named("between line", b.Cells) }

// Cover implements [sudoku.Rule].
func (b Between) Cover(c *sudoku.Cover) {
	if !atLeast(c, 3, b.Cells) {
		return
	}
	// The ends are read first, and stay in the state.
	last, base := len(b.Cells)-1, c.Shape().Side+1
	step := func(i, ends, digit int) (int, bool) {
		switch i {
		case 0:
			return digit, true
		case 1:
			return min(ends, digit)*base + max(ends, digit), true
		}
		return ends, ends/base < digit && digit < ends%base
	}
	c.Automaton(slices.Concat(b.Cells[last:], b.Cells[:last]), step, nil)
}

// Allows implements [sudoku.Rule].
func (b Between) Allows(g sudoku.Grid) bool {
	if len(b.Cells) < 3 {
		return true
	}
	last := len(b.Cells) - 1
	x, y := g.At(b.Cells[0]), g.At(b.Cells[last])
	rising, falling := true, true
	for _, cell := range b.Cells[1:last] {
		if d := g.At(cell); d == 1 || d == g.Side {
			return false
		} else if d != 0 {
			rising = rising && x < d && (y == 0 || d < y)
			falling = falling && y < d && (x == 0 || d < x)
		}
	}
	return (rising || falling) && (x == 0 || y == 0 || distance(x, y) > 1)
}

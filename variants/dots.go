package variants

import (
	"cmp"
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A WhiteDot joins two cells whose digits differ by Difference, or by 1 if that is 0.
type WhiteDot struct {
	Cells      [2]sudoku.Cell
	Difference int
}

// A BlackDot joins two cells of which one is Ratio times the other, or twice if that is 0.
type BlackDot struct {
	Cells [2]sudoku.Cell
	Ratio int
}

func (w WhiteDot) String() string { return between("white dot", w.Cells) }
func (b BlackDot) String() string { return between("black dot", b.Cells) }

func between(mark string, cells [2]sudoku.Cell) string {
	return fmt.Sprintf("the %s between %v and %v", mark, cells[0], cells[1])
}

// Cover implements [sudoku.Rule].
func (w WhiteDot) Cover(c *sudoku.Cover) {
	by := cmp.Or(w.Difference, 1)
	c.Pair(w.Cells[0], w.Cells[1], func(x, y int) bool { return max(x, y)-min(x, y) == by })
}

// Cover implements [sudoku.Rule].
func (b BlackDot) Cover(c *sudoku.Cover) {
	by := cmp.Or(b.Ratio, 2)
	c.Pair(b.Cells[0], b.Cells[1], func(x, y int) bool { return x%y == 0 && x/y == by || y%x == 0 && y/x == by })
}

// Allows implements [sudoku.Rule].
func (w WhiteDot) Allows(g sudoku.Grid) bool {
	x, y, by := g.At(w.Cells[0]), g.At(w.Cells[1]), cmp.Or(w.Difference, 1)
	return by < g.Side && (x == 0 || y == 0 || distance(x, y) == by)
}

// Allows implements [sudoku.Rule].
func (b BlackDot) Allows(g sudoku.Grid) bool {
	x, y, by := g.At(b.Cells[0]), g.At(b.Cells[1]), cmp.Or(b.Ratio, 2)
	low, high := min(x, y), max(x, y)
	if by < 1 || by > g.Side {
		return false
	}
	if low == 0 {
		return high%by == 0 || high*by <= g.Side
	}
	return high == by*low
}

package variants

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// An Arrow has a shaft whose digits add up to the number in its circle, and may
// repeat. A circle of several cells, a pill, is read as a decimal number.
type Arrow struct{ Circle, Shaft []sudoku.Cell }

// maxPill is the most cells that a circle can have.
const maxPill = 4

func (a Arrow) String() string { return named("arrow", a.Circle) }

// Cover implements [sudoku.Rule].
func (a Arrow) Cover(c *sudoku.Cover) {
	switch n := len(a.Circle); {
	case n == 0 || len(a.Shaft) == 0:
		c.Errorf("it needs a circle and a shaft")
	case n > maxPill:
		c.Errorf("its circle has %d cells, and the limit is %d", n, maxPill)
	case n > 1 && c.Shape().Side > 9:
		c.Errorf("a circle of %d cells has no clear value when digits pass 9", n)
	default:
		places := [maxPill]int{-1000, -100, -10, -1}
		weights := slices.Concat(places[maxPill-n:], slices.Repeat([]int{1}, len(a.Shaft)))
		c.WeightedSum(slices.Concat(a.Circle, a.Shaft), weights, 0)
	}
}

// Allows implements [sudoku.Rule].
func (a Arrow) Allows(g sudoku.Grid) bool {
	low, high := 0, 0
	for _, cell := range a.Circle {
		least, most := sumRange(g, cell)
		low, high = 10*low+least, 10*high+most
	}
	least, most := sumRange(g, a.Shaft...)
	return least <= high && low <= most
}

package variants

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// NonConsecutive keeps consecutive digits out of cells that share an edge. With
// a puzzle's dots as its exceptions, it says that all white dots are given.
type NonConsecutive struct{ Except [][2]sudoku.Cell }

// NoDoubles keeps a digit and its double out of cells that share an edge. With
// a puzzle's dots as its exceptions, it says that all black dots are given.
type NoDoubles struct{ Except [][2]sudoku.Cell }

// NoXV keeps cells that share an edge from adding up to 5 or 10. With a
// puzzle's Xs and Vs as its exceptions, it says that all of those are given.
type NoXV struct{ Except [][2]sudoku.Cell }

func (NonConsecutive) String() string { return "the non-consecutive rule" }
func (NoDoubles) String() string      { return "the no-doubles rule" }
func (NoXV) String() string           { return "the no-xv rule" }

// Cover implements [sudoku.Rule].
func (n NonConsecutive) Cover(c *sudoku.Cover) {
	coverEdges(c, n.Except, func(x, y int) bool { return x != y+1 && y != x+1 })
}

// Cover implements [sudoku.Rule].
func (n NoDoubles) Cover(c *sudoku.Cover) {
	coverEdges(c, n.Except, func(x, y int) bool { return x != 2*y && y != 2*x })
}

// Cover implements [sudoku.Rule].
func (n NoXV) Cover(c *sudoku.Cover) {
	coverEdges(c, n.Except, func(x, y int) bool { return x+y != 5 && x+y != 10 })
}

func coverEdges(c *sudoku.Cover, except [][2]sudoku.Cell, allowed func(x, y int) bool) {
	excepted := map[[2]sudoku.Cell]bool{}
	for _, pair := range except {
		excepted[pair] = true
	}
	eachPair(c.Shape(), edgeSteps[:2], func(a, b sudoku.Cell) {
		if !excepted[[2]sudoku.Cell{a, b}] && !excepted[[2]sudoku.Cell{b, a}] {
			c.Pair(a, b, allowed)
		}
	})
}

// Allows implements [sudoku.Rule].
func (n NonConsecutive) Allows(g sudoku.Grid) bool {
	return !anyPair(g, edgeSteps[:2], func(a, b sudoku.Cell, x, y int) bool {
		return distance(x, y) == 1 && !listed(n.Except, a, b)
	})
}

// Allows implements [sudoku.Rule].
func (n NoDoubles) Allows(g sudoku.Grid) bool {
	return !anyPair(g, edgeSteps[:2], func(a, b sudoku.Cell, x, y int) bool {
		return max(x, y) == 2*min(x, y) && !listed(n.Except, a, b)
	})
}

// Allows implements [sudoku.Rule].
func (n NoXV) Allows(g sudoku.Grid) bool {
	return !anyPair(g, edgeSteps[:2], func(a, b sudoku.Cell, x, y int) bool {
		return (x+y == 5 || x+y == 10) && !listed(n.Except, a, b)
	})
}

func listed(pairs [][2]sudoku.Cell, a, b sudoku.Cell) bool {
	return slices.Contains(pairs, [2]sudoku.Cell{a, b}) || slices.Contains(pairs, [2]sudoku.Cell{b, a})
}

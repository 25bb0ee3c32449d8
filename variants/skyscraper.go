package variants

import (
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Skyscraper gives how many digits of a row or column are higher than all before them.
type Skyscraper struct {
	Cells []sudoku.Cell // the whole row or column, from the clue inwards
	Seen  int
}

func (s Skyscraper) String() string {
	return named(fmt.Sprintf("skyscraper clue %d in %s", s.Seen, lineName(s.Cells)), s.Cells)
}

// Cover implements [sudoku.Rule].
func (s Skyscraper) Cover(c *sudoku.Cover) {
	if !wholeLine(c, s.Cells) {
		return
	}
	side := c.Shape().Side
	step := func(i, state, digit int) (int, bool) {
		seen, highest := state/(side+1), state%(side+1)
		if digit > highest {
			return (seen+1)*(side+1) + digit, seen < s.Seen
		}
		return state, digit < highest && highest > i // i+1 digits that differ reach i+1
	}
	c.Automaton(s.Cells, step, func(state int) bool { return state/(side+1) == s.Seen && state%(side+1) == side })
}

// Allows implements [sudoku.Rule].
func (s Skyscraper) Allows(g sudoku.Grid) bool {
	seen, highest := 0, 0
	for _, cell := range s.Cells {
		d := g.At(cell)
		if d == 0 && highest < g.Side {
			return seen < s.Seen && s.Seen <= seen+g.Side-highest
		}
		if d > highest {
			seen, highest = seen+1, d
		}
	}
	return seen == s.Seen
}

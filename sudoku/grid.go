package sudoku

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Grid holds a digit or a blank for each cell. Copies share their Digits.
type Grid struct {
	Shape
	Digits []uint16 // row by row, with 0 for a blank
}

// NewGrid returns a blank grid. If the shape is not valid, neither is the grid.
func NewGrid(s Shape) Grid {
	if s.Validate() != nil {
		return Grid{Shape: s}
	}
	return Grid{s, make([]uint16, s.Side*s.Side)}
}

// Validate returns an error if the shape is not valid or the digits do not fit it.
func (g Grid) Validate() error {
	if err := g.Shape.Validate(); err != nil {
		return err
	}
	if len(g.Digits) != g.Side*g.Side {
		return fmt.Errorf("the grid has %d cells, not %d", len(g.Digits), g.Side*g.Side)
	}
	for i, d := range g.Digits {
		if int(d) > g.Side {
			return fmt.Errorf("%v holds %d, but digits run from 1 to %d", g.Cell(i), d, g.Side)
		}
	}
	return nil
}

// At returns the digit in c, or 0 if c is blank or outside the grid.
func (g Grid) At(c Cell) int {
	if i := g.Index(c); g.Contains(c) && uint(i) < uint(len(g.Digits)) {
		return int(g.Digits[i])
	}
	return 0
}

// Set writes a digit, or 0 for a blank, in c. It ignores a cell outside the grid.
func (g Grid) Set(c Cell, digit int) {
	if i := g.Index(c); g.Contains(c) && uint(i) < uint(len(g.Digits)) {
		g.Digits[i] = uint16(min(uint(digit), math.MaxUint16)) // a wild digit stays invalid
	}
}

// Clone returns a copy with Digits of its own.
func (g Grid) Clone() Grid { return Grid{g.Shape, slices.Clone(g.Digits)} }

// Full reports whether no cell is blank.
func (g Grid) Full() bool { return !slices.Contains(g.Digits, 0) }

// String returns the grid on one line, with a dot for a blank. Above side 9,
// spaces part the cells.
func (g Grid) String() string {
	text := make([]byte, 0, 81)
	for i, d := range g.Digits {
		if i > 0 && g.Side > 9 {
			text = append(text, ' ')
		}
		if d <= 9 {
			text = append(text, ".123456789"[d])
		} else {
			text = strconv.AppendUint(text, uint64(d), 10)
		}
	}
	return string(text)
}

// A Placement is a digit in a cell.
type Placement struct {
	Cell  Cell
	Digit int
}

// String returns the placement in the form r1c2=3.
func (p Placement) String() string { return fmt.Sprintf("%v=%d", p.Cell, p.Digit) }

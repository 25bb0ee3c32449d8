package variants_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
)

// A ParityLine is a line on which odd and even digits take turns.
type ParityLine []sudoku.Cell

// Cover states the rule for the solver.
func (line ParityLine) Cover(c *sudoku.Cover) {
	for i := 1; i < len(line); i++ {
		c.Pair(line[i-1], line[i], func(x, y int) bool { return x%2 != y%2 })
	}
}

// Allows judges a grid, in which 0 is a blank.
func (line ParityLine) Allows(g sudoku.Grid) bool {
	for i := 1; i < len(line); i++ {
		if x, y := g.At(line[i-1]), g.At(line[i]); x != 0 && y != 0 && (x+y)%2 == 0 {
			return false
		}
	}
	return true
}

// Any type with Cover and Allows is a rule, and every engine can count it.
func Example_ownRule() {
	shape := sudoku.ShapeOf(4)
	puzzle := sudoku.Puzzle{
		Givens: sudoku.NewGrid(shape),
		Rules:  []sudoku.Rule{ParityLine(shape.Row(sudoku.Cell{}))},
	}
	result, err := puzzle.Count(context.Background(), dlx.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result, "of the 288 grids")
	// Output: 96 of the 288 grids
}

package variants_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

func Example() {
	killerX := sudoku.Puzzle{
		Givens: sudoku.NewGrid(sudoku.ShapeOf(4)),
		Rules: []sudoku.Rule{
			variants.Diagonals{Main: true, Anti: true},
			variants.Cage{Sum: 3, Cells: []sudoku.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 1}}},
		},
	}
	result, err := killerX.Count(context.Background(), dlx.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	// Output: 8
}

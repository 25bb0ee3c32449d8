package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dlxkit/dlxkit/generate"
)

func ExamplePuzzles() {
	settings := generate.Settings{Seed: 7, Symmetry: generate.Rotate180}
	made := 0
	for puzzle, err := range generate.Puzzles(context.Background(), settings) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Givens)
		if made++; made == 2 {
			break
		}
	}
	// Output:
	// 1..7..6....4....2.67.4...5.31..8...9.........4...1..68.4...7.36.8....4....2..9..5
	// .42..1..7......51.56...3...78..2...1...8.4...2...7..89...6...53.59......6..2..49.
}

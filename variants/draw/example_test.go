package draw_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants/draw"
)

func Example() {
	puzzle, err := gridtext.Parse("1..7..6....4....2.67.4...5.31..8...9.........4...1..68.4...7.36.8....4....2..9..5")
	if err != nil {
		log.Fatal(err)
	}
	book := draw.Book{Title: "Sunday Sudoku", Paper: draw.Letter, Puzzles: []draw.Puzzle{{Puzzle: *puzzle, Name: "Warm-up"}}}
	pages, err := book.Pages()
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := draw.WritePDF(&file, pages...); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d page, starting %.4s\n", len(pages), file.String())
	// Output: 1 page, starting %PDF
}

package logic_test

import (
	"strconv"
	"testing"

	"github.com/dlxkit/dlxkit/internal/corpus"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

type ratedPuzzle struct {
	*sudoku.Puzzle
	rating float64
}

func parse(tb testing.TB, text string) *sudoku.Puzzle {
	tb.Helper()
	p, err := gridtext.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func ratedPuzzles(tb testing.TB, least, most float64) (puzzles []ratedPuzzle) {
	for _, row := range corpus.Table(tb, "classic/rated.tsv") {
		rating, err := strconv.ParseFloat(row[1], 64)
		if err != nil {
			tb.Fatal(err)
		}
		if least <= rating && rating <= most {
			puzzles = append(puzzles, ratedPuzzle{parse(tb, row[0]), rating})
		}
	}
	return puzzles
}

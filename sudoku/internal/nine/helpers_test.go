package nine

import (
	"strconv"
	"testing"

	"github.com/dlxkit/dlxkit/internal/corpus"
)

type puzzle struct {
	givens Digits
	count  uint64
}

// classic reads a file of the corpus.
func classic(tb testing.TB, set string) []puzzle {
	var puzzles []puzzle
	for _, row := range corpus.Table(tb, "classic/"+set+".tsv") {
		count, err := strconv.ParseUint(row[1], 10, 64)
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, puzzle{*parse(row[0]), count})
	}
	return puzzles
}

// parse reads a line of digits and dots. Cells past its end are blank.
func parse(line string) *Digits {
	var givens Digits
	for i, c := range line {
		if c != '.' {
			givens[i] = uint16(c - '0')
		}
	}
	return &givens
}

func boardOf(givens *Digits) (b Board) {
	b.Load(givens)
	return b
}

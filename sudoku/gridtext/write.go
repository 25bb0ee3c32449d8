package gridtext

import (
	"github.com/dlxkit/dlxkit/sudoku"
)

// A Format names a way to write a puzzle.
type Format string

const (
	Line Format = "line" // one line, a character a cell
	Grid Format = "grid" // a row a line, with borders between boxes
)

// A Style is a format, and the symbols for the digits if they are not numbers.
type Style struct {
	Format   Format
	Alphabet string
}

// Append appends the text of g, with a final newline.
func Append(dst []byte, g sudoku.Grid, s Style) ([]byte, error) {
	return append(append(dst, g.String()...), '\n'), nil
}

// Package puzzlefile opens any puzzle file, and writes puzzles with their rules.
package puzzlefile

import (
	"io"
	"iter"

	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// Read returns the puzzles of r, finding the format from the content unless the
// options name it. A puzzle that cannot be read is an entry with an Err.
func Read(r io.Reader, o gridtext.Options) iter.Seq[*gridtext.Entry] {
	return gridtext.Read(r, o)
}

// Append appends the text of an entry's puzzle, with its name where the format
// has a place for one. It is an error if the format would lose a rule or a mark.
func Append(dst []byte, e *gridtext.Entry, s gridtext.Style) ([]byte, error) {
	return gridtext.Append(dst, e.Puzzle.Givens, s)
}

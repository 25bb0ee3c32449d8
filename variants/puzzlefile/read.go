// Package puzzlefile opens any puzzle file, and writes puzzles with their rules.
package puzzlefile

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// YAML is the format that holds every rule of package variants.
const YAML gridtext.Format = "yaml"

// FPuzzles is the format of f-puzzles strings, and of the links that hold them.
const FPuzzles gridtext.Format = "fpuzzles"

// Read returns the puzzles of r, finding the format from the content unless the
// options name it. A puzzle that cannot be read is an entry with an Err.
func Read(r io.Reader, o gridtext.Options) iter.Seq[*gridtext.Entry] {
	buffered := bufio.NewReader(r)
	buffered.Peek(1)
	start, _ := buffered.Peek(buffered.Buffered())
	if o.Format == YAML || o.Format == "" && slices.ContainsFunc(strings.Split(string(start), "\n"), looksLikeYAML) {
		return readYAML(buffered, o)
	}
	if o.Format == FPuzzles || o.Format == "" && looksLikeFPuzzles(string(start)) {
		return readFPuzzles(buffered)
	}
	return gridtext.Read(buffered, o)
}

// Append appends the text of an entry's puzzle, with its name where the format
// has a place for one. It is an error if the format would lose a rule or a mark.
func Append(dst []byte, e *gridtext.Entry, s gridtext.Style) ([]byte, error) {
	if s.Format == YAML {
		return appendYAML(dst, e)
	}
	if s.Format == FPuzzles {
		return appendFPuzzles(dst, e)
	}
	return gridtext.Append(dst, e.Puzzle.Givens, s)
}

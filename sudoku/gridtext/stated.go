package gridtext

// A second grid on the line of a puzzle is its solution. One that is damaged, or
// is another puzzle, must not pass for a note.

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dlxkit/dlxkit/sudoku"
)

// isGridLike reports whether a word beside a puzzle is a grid too, if a damaged one.
func isGridLike(word, puzzle string) bool {
	n, cells := utf8.RuneCountInString(word), utf8.RuneCountInString(puzzle)
	if n < max(cells/2, 15) { // shorter ones are identifiers and time stamps
		return false
	}
	side := min(root(cells), len(fromA))
	symbols := strings.ToUpper(puzzle) + blanks + "X" + fromZero[:side+1]
	if some, all := numeric(puzzle); some < all {
		symbols += fromA[:side]
	}
	strays := 0
	for _, c := range word {
		if !strings.ContainsRune(symbols, unicode.ToUpper(c)) {
			strays++
		}
	}
	return strays <= n/16 && strings.Trim(word, decorations) != ""
}

// readBeside reads the grids that follow the puzzle of e on its line.
func (t *reader) readBeside(e *Entry, grids []string) {
	t.stateSolution(e, grids[0])
	givens := &e.Puzzle.Givens
	switch second := *e.Solution; {
	case len(grids) > 1:
	case givens.Full() && !isEmpty(second) && !second.Full(): // the solution came first
		*givens, *e.Solution = *e.Solution, *givens
		return
	case isEmpty(second) || blankCells(second) <= len(second.Digits)/8: // a solution, if a damaged one
		return
	}
	*e = Entry{Line: e.Line, Err: fmt.Errorf("the line holds %d grids, which are not a puzzle and its solution; put each puzzle on a line of its own", 1+len(grids))}
}

func isEmpty(g sudoku.Grid) bool { return blankCells(g) == len(g.Digits) }

func blankCells(g sudoku.Grid) (n int) {
	for _, d := range g.Digits {
		if d == 0 {
			n++
		}
	}
	return n
}

// stateSolution reads the solution of e, which is in the same alphabet.
func (t *reader) stateSolution(e *Entry, text string) {
	like, side := *t, e.Puzzle.Givens.Side
	like.Alphabet = e.Style.Alphabet
	r := row{line: e.Line}
	r.splitWords(text)
	stated := &Entry{Err: fmt.Errorf("it has %s, not %d", quantity(len(r.cells), "cell"), side*side)}
	if len(r.cells) == side*side {
		stated = like.decode(rowsOf(&r, side), false)
	}
	if e.Solution = &stated.Puzzle.Givens; stated.Err != nil {
		*e.Solution = sudoku.NewGrid(e.Puzzle.Givens.Shape) // blank, so that no check passes it
		e.Warnings = append(e.Warnings, fmt.Sprintf("the solution cannot be read: %v", stated.Err))
	}
}

package gridtext

// The commonest input is a classic 9x9 at the start of a line. Solving an easy one
// takes a tenth of a microsecond, so reading it has a path of its own.

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

const nineCells = 81

var nine = sudoku.Shape{Side: 9, BoxRows: 3, BoxCols: 3}

// readClassic returns the entry of a line that is 81 cells, perhaps after an
// identifier and before a short note or the solution. It returns nil for any line
// that needs a closer look.
func (t *reader) readClassic(line []byte) *Entry {
	column := 1
	if t.table.puzzle == 2 || !endsField(line, nineCells) {
		line, column = afterIdentifier(line), 2
	}
	if !t.plain || len(t.block.rows) > 0 || !t.table.leadsWith(column) || !endsField(line, nineCells) {
		return nil
	}
	note := line[min(nineCells+1, len(line)):]
	solved := len(note) >= nineCells || t.table.solution > 0
	e, solution := t.newEntry()
	if ok, full := readNine(&e.Puzzle.Givens, line); !ok || solved && (full || !endsField(note, nineCells)) {
		return nil
	}
	if solved {
		if e.Solution = solution; solution == nil {
			e.Solution = new(sudoku.Grid)
		}
		if ok, _ := readNine(e.Solution, note); !ok {
			return nil
		}
	}
	e.Line, e.Style.Format = t.lines.Number, Line
	return e
}

// newEntry returns a blank entry. Its digits and the solution are memory to reuse, or nil.
func (t *reader) newEntry() (e *Entry, solution *sudoku.Grid) {
	if t.Spare == nil {
		return new(Entry), nil
	}
	e = t.Spare()
	digits, solution := e.Puzzle.Givens.Digits, e.Solution
	*e = Entry{}
	e.Puzzle.Givens.Digits = digits
	return e, solution
}

// readNine reads the first 81 bytes into g. They must be digits, with either
// dots or zeros for the blanks.
func readNine(g *sudoku.Grid, text []byte) (ok, full bool) {
	if g.Shape = nine; len(g.Digits) != nineCells {
		g.Digits = make([]uint16, nineCells)
	}
	valid, dots, zeros := parseNine((*[nineCells]uint16)(g.Digits), (*[nineCells]byte)(text))
	return valid && !(dots && zeros), !dots && !zeros
}

// afterIdentifier returns what follows a short first field of letters and digits, or nil.
func afterIdentifier(line []byte) []byte {
	const longest = 15 // any more could be a 4x4
	for i, c := range line[:min(len(line), longest+1)] {
		if endsField(line, i) && i > 0 {
			return line[i+1:]
		} else if c-'0' > 9 && (c|0x20)-'a' >= 26 {
			break
		}
	}
	return nil
}

// endsField reports whether line ends, or has a separator, after that many bytes.
func endsField(line []byte, n int) bool {
	return len(line) == n || len(line) > n && (line[n] == '\t' || line[n] == ' ' || line[n] == ',' || line[n] == ';')
}

// appendNine is the fast path for a 9x9 on one line. It fails if a digit is above 9.
func appendNine(dst []byte, digits *[nineCells]uint16) ([]byte, bool) {
	dst = slices.Grow(dst, nineCells+1)
	end := len(dst) + nineCells
	valid := formatNine((*[nineCells]byte)(dst[len(dst):end]), digits)
	return append(dst[:end], '\n'), valid
}

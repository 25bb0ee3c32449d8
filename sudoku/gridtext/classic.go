package gridtext

// The commonest input is a classic 9x9 at the start of a line. Solving an easy one
// takes a tenth of a microsecond, so reading it has a path of its own.

import (
	"slices"
	"sync"

	"github.com/dlxkit/dlxkit/sudoku"
)

const nineCells = 81

var nine = sudoku.Shape{Side: 9, BoxRows: 3, BoxCols: 3}

// readClassic returns the entry of a line that is 81 cells, perhaps after an
// identifier and before a note or the solution. It returns nil for any line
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
	solved := t.table.solution > 0 || mayHoldGrid(note)
	e, solution := t.newEntry()
	if ok, full := readNine(&e.Puzzle.Givens, line); !ok || solved && (full || !endsField(note, nineCells)) {
		return nil
	}
	if solved {
		if e.Solution = solution; solution == nil {
			e.Solution = new(sudoku.Grid)
		}
		if ok, full := readNine(e.Solution, note); !ok || !full || mayHoldGrid(note[nineCells:]) {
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

// mayHoldGrid reports false only if no word of a note is half as long as a 9x9.
func mayHoldGrid(note []byte) bool {
	if len(note) < nineCells/2 {
		return false
	}
	const piece = nineCells / 4 // such a word would cover a whole piece
	for ; len(note) >= piece; note = note[piece:] {
		if !slices.ContainsFunc(note[:piece], partsFields) {
			return true
		}
	}
	return false
}

// readNine reads the first 81 bytes into g. They must be digits, with one symbol
// for all the blanks.
func readNine(g *sudoku.Grid, text []byte) (ok, full bool) {
	if g.Shape = nine; len(g.Digits) != nineCells {
		g.Digits = make([]uint16, nineCells)
	}
	digits, cells := (*[nineCells]uint16)(g.Digits), (*[nineCells]byte)(text)
	valid, dots, zeros := parseNine(digits, cells)
	if !valid {
		return readRareBlanks(digits, cells), false
	}
	return !(dots && zeros), !dots && !zeros
}

// readRareBlanks reads cells whose blank is neither a dot nor a zero.
func readRareBlanks(digits *[nineCells]uint16, cells *[nineCells]byte) bool {
	var blank byte
	var some uint16 // with no digit at all, the line may be decoration
	for i, c := range cells {
		switch {
		case '1' <= c && c <= '9':
			digits[i] = uint16(c - '0')
		case c == blank && c != 0, blank == 0 && (c == '-' || c == '*' || c == '_'):
			digits[i], blank = 0, c
		default:
			return false
		}
		some |= digits[i]
	}
	return some != 0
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
	return len(line) == n || len(line) > n && partsFields(line[n])
}

func partsFields(c byte) bool { return c == '\t' || c == ' ' || c == ',' || c == ';' }

// appendNine is the fast path for writing a classic 9x9. It fails if a digit is
// above 9, or the format has no stencil.
func appendNine(dst []byte, digits *[nineCells]uint16, f Format) ([]byte, bool) {
	if f == Line {
		dst = slices.Grow(dst, nineCells+1)
		end := len(dst) + nineCells
		valid := formatNine((*[nineCells]byte)(dst[len(dst):end]), digits)
		return append(dst[:end], '\n'), valid
	}
	var symbols [nineCells]byte
	s := stencils()[f]
	if s == nil || !formatNine(&symbols, digits) {
		return dst, false
	}
	dst = append(dst, s.text...)
	text := dst[len(dst)-len(s.text):]
	for cell, at := range &s.cells {
		text[at] = symbols[cell]
	}
	return dst, true
}

// A stencil is the text of a blank 9x9, and where each cell is in it.
type stencil struct {
	text  []byte
	cells [nineCells]int
}

// stencils are cut by the general writer, for the formats in which a blank is a dot.
var stencils = sync.OnceValue(func() map[Format]*stencil {
	all := map[Format]*stencil{}
	for _, f := range []Format{Numbers, Grid, Rows, Order} {
		s := new(stencil)
		s.text, _ = AppendMarked(nil, sudoku.NewGrid(nine), nil, Style{Format: f})
		cells := s.cells[:0]
		for at, c := range s.text {
			if c == '.' {
				cells = append(cells, at)
			}
		}
		all[f] = s
	}
	return all
})

package gridtext

// The commonest input is a classic 9x9 at the start of a line. Solving an easy one
// takes under a microsecond, so reading it has a path of its own.

import (
	"encoding/binary"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

const (
	nineCells = 81
	ones      = 0x0101010101010101
)

var nine = sudoku.Shape{Side: 9, BoxRows: 3, BoxCols: 3}

// slabs hand out entries and digits from arrays that are allocated many at a time.
type slabs struct {
	entries []Entry
	digits  [][nineCells]uint16
}

func take[T any](slab *[]T) *T {
	if len(*slab) == 0 {
		*slab = make([]T, 64)
	}
	first := &(*slab)[0]
	*slab = (*slab)[1:]
	return first
}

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
	givens := take(&t.slabs.digits)
	if ok, full := parseNine(givens, line); !ok || solved && (full || !endsField(note, nineCells)) {
		return nil
	}
	e := take(&t.slabs.entries)
	if solved {
		solution := take(&t.slabs.digits)
		if ok, _ := parseNine(solution, note); !ok {
			return nil
		}
		e.Solution = &sudoku.Grid{Shape: nine, Digits: solution[:]}
	}
	e.Puzzle.Givens.Shape, e.Puzzle.Givens.Digits = nine, givens[:]
	e.Line, e.Style.Format = t.lines.Number, Line
	return e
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

// parseNine reads 81 cells, eight at a time. They must be digits, with either
// dots or zeros for the blanks.
func parseNine(digits *[nineCells]uint16, line []byte) (ok, full bool) {
	var stray, dots, zeros uint64
	cells := (*[nineCells]byte)(line)
	for i := 0; i < nineCells; i += 8 {
		at := min(i, nineCells-8)
		word := binary.LittleEndian.Uint64(cells[at:])
		dot := ^word >> 4 & ones // of the two, only a dot lacks this bit
		word ^= '0'*ones ^ dot*('0'^'.')
		stray |= (word|(word+6*ones))&(0xf0*ones) | word&(dot*0x0f)
		dots |= dot
		zeros |= ^(word + 15*ones) >> 4 & ones &^ dot
		d := digits[at : at+8 : at+8]
		low, high := widen(word&0xffffffff), widen(word>>32)
		d[0], d[1], d[2], d[3] = uint16(low), uint16(low>>16), uint16(low>>32), uint16(low>>48)
		d[4], d[5], d[6], d[7] = uint16(high), uint16(high>>16), uint16(high>>32), uint16(high>>48)
	}
	return stray == 0 && (dots == 0 || zeros == 0), dots|zeros == 0
}

// widen spreads four bytes into four 16-bit numbers.
func widen(x uint64) uint64 {
	x = (x | x<<16) & 0x0000ffff0000ffff
	return (x | x<<8) & 0x00ff00ff00ff00ff
}

// appendNine is the fast path for a 9x9 on one line, eight cells at a time.
// It fails if a digit is above 9.
func appendNine(dst []byte, digits *[nineCells]uint16) ([]byte, bool) {
	dst = slices.Grow(dst, nineCells+1)
	line := (*[nineCells + 1]byte)(dst[len(dst) : len(dst)+nineCells+1])
	var high, above uint64
	for i := 0; i < nineCells; i += 8 {
		at := min(i, nineCells-8)
		d := digits[at : at+8 : at+8]
		left := uint64(d[0]) | uint64(d[1])<<16 | uint64(d[2])<<32 | uint64(d[3])<<48
		right := uint64(d[4]) | uint64(d[5])<<16 | uint64(d[6])<<32 | uint64(d[7])<<48
		high |= left | right
		word := narrow(left) | narrow(right)<<32
		above |= word + 6*ones
		filled := (word + 15*ones) >> 4 & ones
		binary.LittleEndian.PutUint64(line[at:], word+'.'*ones+filled*('0'-'.'))
	}
	line[nineCells] = '\n'
	return dst[:len(dst)+len(line)], high&0xfff0fff0fff0fff0|above&(0xf0*ones) == 0
}

// narrow packs four 16-bit numbers into four bytes.
func narrow(x uint64) uint64 {
	x = (x | x>>8) & 0x0000ffff0000ffff
	return (x | x>>16) & 0xffffffff
}

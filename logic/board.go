package logic

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// The board is the puzzle's exact-cover problem, as a player sees it. Its options
// are candidates, and its items are of two kinds: a cell, and a digit in a group.
// Each item lists its live candidates:
//
//	r1c2            r1c2=4  r1c2=7
//	4 in row 1      r1c2=4  r1c5=4  r1c6=4
//	4 in column 2   r1c2=4  r8c2=4
//
// At most one candidate of an item is true, and exactly one unless the item
// belongs to a partial group. Every technique is a pattern among these lists. A
// single is a list of one; pointing is one list inside another; subsets and fish
// are n lists covered by n others. Lists, unlike bit masks, fit any size of grid.
//
// A filled cell has no candidates, and neither has its digit in any of its groups.
type board struct {
	layout
	grid   sudoku.Grid
	blanks int

	// The candidates of the start, in order of cell and then of digit.
	cellOf, digitOf []int32
	lineOf          [2][]int32 // the row, and the column
	alive           []bool

	items   [][]id // the cells, then the digits of each group; each list is sorted
	storage []id   // behind those lists

	// Items that have come down to one candidate, so that singles need no scan.
	loneCells, loneDigits []int32

	// The clock counts the steps taken, and each group and digit has the time at which
	// it last lost a candidate. A technique need not look again at what has not changed.
	clock                      int
	groupChanged, digitChanged []int
}

// An id is a candidate's place in the board's lists of them.
type id = int32

// maxCandidates keeps a board to about a gigabyte. Real puzzles of side 400 have
// a tenth as many.
const maxCandidates = 1 << 25

// item returns the number of the item for a digit in a group.
func (b *board) item(g, digit int32) int32 {
	return b.cells + g*b.side + digit - 1
}

// groupAndDigit is the inverse of item.
func (b *board) groupAndDigit(item int32) (g, digit int32) {
	item -= b.cells
	return item / b.side, item%b.side + 1
}

func (b *board) isCell(item int32) bool { return item < b.cells }

// in returns the candidates of a cell.
func (b *board) in(cell int32) []id { return b.items[cell] }

// places returns the candidates for a digit in a group.
func (b *board) places(g, digit int32) []id { return b.items[b.item(g, digit)] }

func (b *board) cell(c id) int32  { return b.cellOf[c] }
func (b *board) digit(c id) int32 { return b.digitOf[c] }

// lookUp returns the live candidate for a digit in a cell, if there is one.
func (b *board) lookUp(cell, digit int32) (id, bool) {
	for _, c := range b.in(cell) {
		if b.digit(c) == digit {
			return c, true
		}
	}
	return 0, false
}

// allIn reports whether all the candidates lie in group g.
func (b *board) allIn(list []id, g int32) bool {
	for _, c := range list {
		if !b.inGroup(b.cell(c), g) {
			return false
		}
	}
	return true
}

// seesAll reports whether the cell sees the cell of every candidate in the list.
func (b *board) seesAll(cell int32, list []id) bool {
	for _, c := range list {
		if !b.sees(cell, b.cell(c)) {
			return false
		}
	}
	return true
}

// load sets the board to the start of a puzzle, which must fit its layout.
func (b *board) load(p *sudoku.Puzzle) error {
	b.grid = sudoku.Grid{Shape: b.Shape, Digits: append(b.grid.Digits[:0], p.Givens.Digits...)}
	if err := b.listCandidates(p.Marks); err != nil {
		return err
	}
	n := len(b.cellOf)
	b.alive, b.lineOf[0], b.lineOf[1] = resized(b.alive, n), resized(b.lineOf[0], n), resized(b.lineOf[1], n)
	b.reserveItems()
	for c, cell := range b.cellOf {
		groups := b.groupsOf[cell]
		b.alive[c], b.lineOf[0][c], b.lineOf[1][c] = true, groups[0], groups[1]
		b.items[cell] = append(b.items[cell], id(c))
		for _, g := range groups {
			item := b.item(g, b.digitOf[c])
			b.items[item] = append(b.items[item], id(c))
		}
	}
	b.clock, b.groupChanged, b.digitChanged = 0, resized(b.groupChanged, len(b.groups)), resized(b.digitChanged, b.Side+1)
	b.loneCells, b.loneDigits = b.loneCells[:0], b.loneDigits[:0]
	for item, list := range b.items {
		if len(list) == 1 {
			b.noteLone(int32(item))
		}
	}
	return nil
}

// listCandidates finds the digits that the marks and the givens leave to each cell.
func (b *board) listCandidates(marks map[sudoku.Cell][]int) error {
	words := b.Side/64 + 1
	given := make([]uint64, len(b.groups)*words) // a set of digits for each group
	for cell, d := range b.grid.Digits {
		for _, g := range b.groupsOf[cell] {
			given[int(g)*words+int(d/64)] |= 1 << (d % 64)
		}
	}
	b.cellOf, b.digitOf, b.blanks = b.cellOf[:0], b.digitOf[:0], 0
	for cell, d := range b.grid.Digits {
		if d != 0 {
			continue
		}
		b.blanks++
		marked, limited := marks[b.Cell(cell)]
		for w := range words {
			free := ^uint64(0) >> max(0, 64*w+63-b.Side)
			for _, g := range b.groupsOf[cell] {
				free &^= given[int(g)*words+w]
			}
			for ; free != 0; free &= free - 1 {
				if d := 64*w + bits.TrailingZeros64(free); d != 0 && (!limited || slices.Contains(marked, d)) {
					b.cellOf, b.digitOf = append(b.cellOf, int32(cell)), append(b.digitOf, int32(d))
				}
			}
		}
		if len(b.cellOf) > maxCandidates {
			return fmt.Errorf("the puzzle has more than %d candidates, too many for logic", maxCandidates)
		}
	}
	return nil
}

// reserveItems makes each item an empty list with just the room that it needs.
func (b *board) reserveItems() {
	sizes := make([]int32, len(b.groupsOf)+len(b.groups)*b.Side)
	total := 0
	for c, cell := range b.cellOf {
		sizes[cell]++
		for _, g := range b.groupsOf[cell] {
			sizes[b.item(g, b.digitOf[c])]++
		}
		total += 1 + len(b.groupsOf[cell])
	}
	b.storage, b.items = resized(b.storage, total), resized(b.items, len(sizes))
	free := b.storage
	for item, size := range sizes {
		b.items[item], free = free[:0:size], free[size:]
	}
}

// resized returns a slice of n zero values, in the memory of s if that is enough.
func resized[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// place fills a cell, and removes every candidate that clashes with its digit.
func (b *board) place(c id) {
	if !b.alive[c] {
		return
	}
	cell, digit := b.cell(c), b.digit(c)
	b.grid.Digits[cell] = uint16(digit)
	b.blanks--
	b.empty(cell)
	for _, g := range b.groupsOf[cell] {
		b.empty(b.item(g, digit))
	}
}

func (b *board) empty(item int32) {
	list := b.items[item]
	b.items[item] = b.items[item][:0]
	for _, c := range list {
		b.remove(c)
	}
}

func (b *board) remove(c id) {
	if !b.alive[c] {
		return
	}
	b.alive[c] = false
	cell, digit := b.cell(c), b.digit(c)
	b.unlist(cell, c)
	b.digitChanged[digit] = b.clock
	for _, g := range b.groupsOf[cell] {
		b.groupChanged[g] = b.clock
		b.unlist(b.item(g, digit), c)
	}
}

func (b *board) unlist(item int32, c id) {
	list, kept := b.items[item], 0
	for _, other := range list {
		list[kept] = other
		if other != c {
			kept++
		}
	}
	b.items[item] = b.items[item][:kept]
	if kept == 1 {
		b.noteLone(item)
	}
}

func (b *board) noteLone(item int32) {
	if b.isCell(item) {
		b.loneCells = append(b.loneCells, item)
	} else {
		b.loneDigits = append(b.loneDigits, item)
	}
}

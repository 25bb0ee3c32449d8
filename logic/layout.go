package logic

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A layout is what a puzzle's shape and rules say, whatever its givens.
// Cells are numbered row by row. The rows are the first groups, then the columns.
type layout struct {
	sudoku.Shape
	side, cells  int32
	groups       []group
	groupsOf     [][]int32 // for each cell: its row, its column, then any others
	seats        [][]seat  // for each cell, in the order of groupsOf
	groupBits    []uint64  // for each cell, a bit for each of its groups; above 64 they share
	boxes, lines []int32   // the houses that are boxes, and the rest
	plain        bool      // the puzzle has no rules
	rules
}

type group struct {
	name      string
	cells     []int32
	kind      groupKind
	crossings []crossing // of a house: the other groups that share two cells or more
}

// A seat is a cell's place in a group.
type seat struct {
	group int32
	base  int32 // plus a digit, the item for that digit
	bit   uint64
}

type crossing struct {
	group int32
	mask  uint64 // the seats of the shared cells, in the house
}

func bit(position int32) uint64 { return 1 << (uint(position) % 64) }

type groupKind uint8

// All groups but the partial ones are houses, which hold every digit.
const (
	partial groupKind = iota // such as a cage, or two cells a knight's move apart
	row
	column
	box       // or a jigsaw region, or a window
	scattered // such as a diagonal
)

// read sets the layout to that of a puzzle.
func (l *layout) read(p *sudoku.Puzzle) error {
	if l.plain && len(p.Rules) == 0 && l.Shape == p.Givens.Shape {
		return nil
	}
	groups, err := p.Groups()
	if err != nil {
		return err
	}
	*l = layout{Shape: p.Givens.Shape, plain: len(p.Rules) == 0}
	l.side, l.cells = int32(l.Side), int32(l.Side*l.Side)
	l.groupsOf, l.seats = make([][]int32, l.cells), make([][]seat, l.cells)
	l.groupBits = make([]uint64, l.cells)
	for i, g := range groups {
		cells := l.indexes(g.Cells)
		for position, cell := range cells {
			l.groupBits[cell] |= bit(int32(i))
			l.seats[cell] = append(l.seats[cell], seat{int32(i), l.item(int32(i), 0), bit(int32(position))})
			l.groupsOf[cell] = append(l.groupsOf[cell], int32(i))
		}
		kind := l.kindOf(i, g.Cells)
		l.groups = append(l.groups, group{name: g.String(), cells: cells, kind: kind})
		if kind == box {
			l.boxes = append(l.boxes, int32(i))
		} else if kind != partial {
			l.lines = append(l.lines, int32(i))
		}
	}
	l.findCrossings()
	l.readRules(p.Rules)
	return nil
}

func (l *layout) findCrossings() {
	shared := make([]int, len(l.groups))
	masks := make([]uint64, len(l.groups))
	for _, h := range slices.Concat(l.boxes, l.lines) {
		house := &l.groups[h]
		for position, cell := range house.cells {
			for _, g := range l.groupsOf[cell] {
				shared[g]++
				masks[g] |= bit(int32(position))
			}
		}
		for _, cell := range house.cells {
			for _, g := range l.groupsOf[cell] {
				if g != h && shared[g] > 1 {
					house.crossings = append(house.crossings, crossing{g, masks[g]})
				}
				shared[g], masks[g] = 0, 0
			}
		}
	}
}

func (l *layout) indexes(cells []sudoku.Cell) []int32 {
	indexes := make([]int32, len(cells))
	for i, c := range cells {
		indexes[i] = int32(l.Index(c))
	}
	slices.Sort(indexes)
	return indexes
}

func (l *layout) kindOf(index int, cells []sudoku.Cell) groupKind {
	touchesFirst := func(c sudoku.Cell) bool {
		down, across := c.Row-cells[0].Row, c.Col-cells[0].Col
		return down*down+across*across == 1
	}
	switch {
	case index < l.Side:
		return row
	case index < 2*l.Side:
		return column
	case len(cells) < l.Side:
		return partial
	case slices.ContainsFunc(cells, touchesFirst):
		return box
	}
	return scattered
}

// inGroup reports whether the cell belongs to group g.
func (l *layout) inGroup(cell, g int32) bool {
	return l.groupBits[cell]&bit(g) != 0 && (len(l.groups) <= 64 || slices.Contains(l.groupsOf[cell], g))
}

// sees reports whether two cells are different and share a group.
func (l *layout) sees(a, b int32) bool {
	return l.groupBits[a]&l.groupBits[b] != 0 && a != b && (len(l.groups) <= 64 || l.shareGroup(a, b))
}

func (l *layout) shareGroup(a, b int32) bool {
	return slices.ContainsFunc(l.groupsOf[a], func(g int32) bool { return slices.Contains(l.groupsOf[b], g) })
}

// item returns the number of the item for a digit in a group.
func (l *layout) item(g, digit int32) int32 {
	return l.cells + g*l.side + digit - 1
}

// groupAndDigit is the inverse of item.
func (l *layout) groupAndDigit(item int32) (g, digit int32) {
	item -= l.cells
	return item / l.side, item%l.side + 1
}

func (l *layout) isCell(item int32) bool { return item < l.cells }

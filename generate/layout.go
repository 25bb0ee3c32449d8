package generate

import (
	"slices"

	"github.com/dlxkit/dlxkit/generate/internal/board"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// A layout is all that a puzzle says apart from its clues, with cells as
// indexes. It does not change once it is made.
type layout struct {
	shape  sudoku.Shape
	rules  []sudoku.Rule
	groups [][]int32 // houses first; cages are not among them
	cages  []cage

	// neighbourly tells which digits may share an edge. It is nil if all may.
	neighbourly func(x, y uint16) bool
}

type cage struct {
	cells []int32
	sum   int
}

func newLayout(shape sudoku.Shape, rules []sudoku.Rule) (*layout, error) {
	l := &layout{shape: shape, rules: rules, neighbourly: neighbourly(shape.Side, rules)}
	blank := sudoku.Puzzle{Givens: sudoku.NewGrid(shape), Rules: slices.DeleteFunc(slices.Clone(rules), isEdgeRule)}
	groups, err := blank.Groups()
	for _, group := range groups {
		cells := make([]int32, len(group.Cells))
		for i, c := range group.Cells {
			cells[i] = int32(shape.Index(c))
		}
		l.groups = append(l.groups, cells)
	}
	return l, err
}

// isEdgeRule reports whether a rule says the same of every two cells that share an edge.
func isEdgeRule(rule sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.NonConsecutive:
		return len(rule.Except) == 0
	case variants.NoDoubles:
		return len(rule.Except) == 0
	case variants.NoXV:
		return len(rule.Except) == 0
	}
	return false
}

// neighbourly asks the edge rules about each two digits. It returns nil if there are no such rules.
func neighbourly(side int, rules []sudoku.Rule) func(x, y uint16) bool {
	if !slices.ContainsFunc(rules, isEdgeRule) {
		return nil
	}
	allowed := make([]bool, side*side)
	probe := sudoku.NewGrid(sudoku.Shape{Side: 2})
	breaks := func(rule sudoku.Rule) bool { return isEdgeRule(rule) && !rule.Allows(probe) }
	for i := range allowed {
		probe.Digits[0], probe.Digits[1] = uint16(i/side+1), uint16(i%side+1)
		allowed[i] = i/side != i%side && !slices.ContainsFunc(rules, breaks)
	}
	return func(x, y uint16) bool { return allowed[int(x-1)*side+int(y-1)] }
}

// withRegions returns the layout with a jigsaw added.
func (l layout) withRegions(regions [][]int32) *layout {
	var jigsaw variants.Jigsaw
	for _, region := range regions {
		jigsaw.Regions = append(jigsaw.Regions, l.cells(region))
	}
	l.rules, l.groups = append(slices.Clip(l.rules), jigsaw), slices.Concat(l.groups, regions)
	return &l
}

// withCages returns the layout with cages added, whose sums are those of the solution.
func (l layout) withCages(cages [][]int32, solution []uint16) *layout {
	l.rules = slices.Clip(l.rules)
	for _, cells := range cages {
		sum := 0
		for _, cell := range cells {
			sum += int(solution[cell])
		}
		l.cages = append(l.cages, cage{cells, sum})
		l.rules = append(l.rules, variants.Cage{Cells: l.cells(cells), Sum: sum})
	}
	return &l
}

func (l *layout) cells(indexes []int32) []sudoku.Cell {
	cells := make([]sudoku.Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = l.shape.Cell(int(index))
	}
	return cells
}

// board returns a new board with the layout's constraints, or nil if the grid is too large for one.
func (l *layout) board(work *int64) *board.Board {
	if l.shape.Side > board.MaxSide {
		return nil
	}
	b := board.New(l.shape.Side, work)
	for _, group := range l.groups {
		b.Distinct(group, 0)
	}
	for _, cage := range l.cages {
		b.Distinct(cage.cells, cage.sum)
	}
	if l.neighbourly != nil {
		b.Pairs(edges(l.shape.Side), l.neighbourly)
	}
	return b
}

// edges returns every two cells that share an edge.
func edges(side int) [][2]int32 {
	var pairs [][2]int32
	for cell := range int32(side * side) {
		for _, other := range beside(side, cell) {
			if other > cell {
				pairs = append(pairs, [2]int32{cell, other})
			}
		}
	}
	return pairs
}

// beside returns the cells that share an edge with a cell. The cell itself
// stands in for any that would lie outside the grid.
func beside(side int, cell int32) [4]int32 {
	n := int32(side)
	row, col := cell/n, cell%n
	return [4]int32{row*n + max(col-1, 0), row*n + min(col+1, n-1), max(row-1, 0)*n + col, min(row+1, n-1)*n + col}
}

// parts returns the cells of each label, in the order of their first cells.
// Labels must be less than the number of cells.
func parts(labels []int32) [][]int32 {
	var parts [][]int32
	place := make([]int, len(labels)) // in parts, from 1
	for cell, label := range labels {
		if place[label] == 0 {
			parts = append(parts, nil)
			place[label] = len(parts)
		}
		parts[place[label]-1] = append(parts[place[label]-1], int32(cell))
	}
	return parts
}

func shuffle[T any](m *maker, items []T) {
	m.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

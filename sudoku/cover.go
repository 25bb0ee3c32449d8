package sudoku

import (
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
	"github.com/dlxkit/dlxkit/sudoku/internal/relation"
)

// A Cover collects the constraints of a puzzle's rules, to compile them into an
// exact-cover problem. Its methods check their cells, and the first mistake
// becomes the puzzle's error.
type Cover struct {
	shape      Shape
	candidates *candidate.Table
	groups     []Group
	members    [][]int32 // the cells of each group, by index
	relations  relation.Relations

	rule Rule // the one being stated
	err  error
}

// cover gathers all that the puzzle says.
func (p *Puzzle) cover() (*Cover, error) {
	if err := p.validateCells(); err != nil {
		return nil, err
	}
	c := &Cover{shape: p.Givens.Shape, candidates: candidate.NewTable(p.Givens.Side)}
	for i, d := range p.Givens.Digits {
		if d != 0 {
			c.candidates.Keep(i, int(d))
		}
	}
	for cell := range p.Marks {
		c.Restrict(cell, func(d int) bool { return p.marked(cell, d) })
	}
	for _, house := range c.shape.Houses() {
		c.Distinct(house)
	}
	for _, c.rule = range p.Rules {
		c.rule.Cover(c)
	}
	return c, c.err
}

// Shape returns the shape of the puzzle's grid.
func (c *Cover) Shape() Shape { return c.shape }

// Errorf reports that the rule is malformed, or does not fit this shape.
func (c *Cover) Errorf(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%s: %w", ruleName(c.rule), fmt.Errorf(format, args...))
	}
}

// Restrict limits a cell to the digits that allowed accepts.
func (c *Cover) Restrict(cell Cell, allowed func(digit int) bool) {
	indexes, ok := c.indexes([]Cell{cell})
	if !ok {
		return
	}
	for d := range c.candidates.Digits(int(indexes[0])) {
		if !allowed(d) {
			c.candidates.Remove(int(indexes[0]), d)
		}
	}
}

// Distinct makes the digits of a group differ.
func (c *Cover) Distinct(g Group) {
	if indexes, ok := c.indexes(g.Cells); ok {
		c.groups = append(c.groups, g)
		c.members = append(c.members, indexes)
	}
}

// DigitSets makes the digits of a group differ, and be those of one of the sets,
// in any order. Each set lists as many digits as the group has cells.
func (c *Cover) DigitSets(g Group, sets [][]int) {
	c.Distinct(g)
	sorted := make([][]int, len(sets))
	for i, set := range sets {
		set = slices.Compact(slices.Sorted(slices.Values(set)))
		if len(set) != len(g.Cells) || len(set) > 0 && (set[0] < 1 || set[len(set)-1] > c.shape.Side) {
			c.Errorf("%v is not a set of %d digits from 1 to %d", sets[i], len(g.Cells), c.shape.Side)
		}
		sorted[i] = set
	}
	// A set listed twice would count its solutions twice.
	slices.SortFunc(sorted, slices.Compare)
	sorted = slices.CompactFunc(sorted, slices.Equal)
	if indexes, ok := c.indexes(g.Cells); ok {
		c.relations.Sets = append(c.relations.Sets, relation.DigitSets{Cells: indexes, Sets: sorted})
	}
}

// Pair limits two cells to the digits that allowed accepts, x in a and y in b.
func (c *Cover) Pair(a, b Cell, allowed func(x, y int) bool) {
	if indexes, ok := c.indexes([]Cell{a, b}); ok {
		c.relations.Pairs = append(c.relations.Pairs, relation.Pair{A: indexes[0], B: indexes[1], Allowed: allowed})
	}
}

// Sum makes the digits of the cells add up to total. It does not make them differ.
func (c *Cover) Sum(cells []Cell, total int) {
	c.WeightedSum(cells, slices.Repeat([]int{1}, len(cells)), total)
}

// maxWeight keeps every weighted sum far from overflow.
const maxWeight = 1 << 20

// WeightedSum makes the digits of the cells, each times its weight, add up to
// total. Weights may be negative, and at most 2²⁰ in size.
func (c *Cover) WeightedSum(cells []Cell, weights []int, total int) {
	indexes, ok := c.indexes(cells)
	if len(weights) != len(cells) {
		c.Errorf("it has %d cells and %d weights", len(cells), len(weights))
	} else if ok {
		sum := relation.Sum{Total: total}
		for i, weight := range weights {
			if weight < -maxWeight || weight > maxWeight {
				c.Errorf("the weight %d is past the limit of %d", weight, maxWeight)
			} else if weight != 0 {
				sum.Terms = append(sum.Terms, relation.Term{Cell: indexes[i], Weight: weight})
			}
		}
		c.relations.Sums = append(c.relations.Sums, sum)
	}
}

// Automaton makes the digits of the cells, read in order, pass through a
// deterministic automaton. It starts in state 0. For cell i, step gives the state
// after the digit, or false if the digit cannot come there. The last state must
// satisfy accept, unless that is nil. The fewer states, the faster the search.
func (c *Cover) Automaton(cells []Cell, step func(i, state, digit int) (next int, ok bool), accept func(state int) bool) {
	if indexes, ok := c.indexes(cells); ok {
		c.relations.Automata = append(c.relations.Automata, relation.Automaton{Cells: indexes, Step: step, Accept: accept})
	}
}

// indexes returns the index of each cell, if all are in the grid and differ.
func (c *Cover) indexes(cells []Cell) ([]int32, bool) {
	indexes := make([]int32, len(cells))
	for i, cell := range cells {
		if !c.shape.Contains(cell) {
			c.Errorf("%v is outside the grid", cell)
			return nil, false
		}
		indexes[i] = int32(c.shape.Index(cell))
	}
	sorted := slices.Clone(indexes)
	slices.Sort(sorted)
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			c.Errorf("%v is listed twice", c.shape.Cell(int(sorted[i])))
			return nil, false
		}
	}
	return indexes, true
}

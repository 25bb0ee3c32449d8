package sudoku

import (
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
)

// A Cover collects the constraints of a puzzle's rules, to compile them into an
// exact-cover problem. Its methods check their cells, and the first mistake
// becomes the puzzle's error.
type Cover struct {
	shape      Shape
	candidates *candidate.Table
	groups     []Group
	members    [][]int32 // the cells of each group, by index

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

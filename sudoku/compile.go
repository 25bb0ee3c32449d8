package sudoku

import (
	"context"
	"fmt"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/narrow"
)

// Compile returns the exact-cover problem of what is left after the givens and
// singles, and a grid of the cells that those settle. Each cover is one
// solution: write its placements into that grid. An option that only serves a
// rule has the digit 0.
func (p *Puzzle) Compile(ctx context.Context) (problem *dlx.Problem[Placement], settled Grid, err error) {
	c, err := p.cover()
	if err != nil {
		return nil, Grid{}, err
	}
	if !c.relations.Empty() {
		return nil, Grid{}, fmt.Errorf("sums, pairs and automata cannot be compiled yet")
	}
	if !narrow.Singles(c.candidates, c.members) {
		var b dlx.Builder[string, Placement]
		b.Primary("clash")
		problem, err = b.Build()
		return problem, p.Givens.Clone(), err
	}
	problem, err = c.compile(ctx)
	return problem, c.settled(), err
}

// settled returns a grid of the cells that have one candidate.
func (c *Cover) settled() Grid {
	g := NewGrid(c.shape)
	for i := range g.Digits {
		g.Digits[i] = uint16(c.candidates.Single(i))
	}
	return g
}

// An item of the cover problem is a kind and two numbers, packed for fast lookup.
type item uint64

const (
	cellItem  = iota // a row and a column: the cell holds one digit
	groupItem        // a group and a digit: the group holds the digit once, or at most once
)

func newItem(kind, a, b int) item { return item(kind)<<56 | item(a)<<16 | item(b) }

func (i item) String() string {
	a, b := int(i>>16&(1<<40-1)), int(uint16(i))
	if i>>56 == cellItem {
		return Cell{a, b}.String()
	}
	return fmt.Sprintf("g%dd%d", a+1, b)
}

// compile builds the problem of the open cells. Singles must have been applied.
func (c *Cover) compile(ctx context.Context) (*dlx.Problem[Placement], error) {
	var b dlx.Builder[item, Placement]
	settled := c.settled()
	for i, d := range settled.Digits {
		if cell := c.shape.Cell(i); d == 0 {
			b.Primary(newItem(cellItem, cell.Row, cell.Col))
		}
	}
	groupsOf := make([][]int, len(settled.Digits))
	placed := make([]bool, c.shape.Side+1)
	for g, members := range c.members {
		clear(placed)
		for _, i := range members {
			placed[settled.Digits[i]] = true
			if settled.Digits[i] == 0 {
				groupsOf[i] = append(groupsOf[i], g)
			}
		}
		for d := 1; d <= c.shape.Side; d++ {
			if !placed[d] && len(members) >= c.shape.Side {
				b.Primary(newItem(groupItem, g, d))
			} else if !placed[d] {
				b.Secondary(newItem(groupItem, g, d))
			}
		}
	}
	var items []item
	for i, groups := range groupsOf {
		if groups == nil {
			continue
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		cell := c.shape.Cell(i)
		for d := range c.candidates.Digits(i) {
			items = append(items[:0], newItem(cellItem, cell.Row, cell.Col))
			for _, g := range groups {
				items = append(items, newItem(groupItem, g, d))
			}
			b.Option(Placement{cell, d}, items...)
		}
	}
	return b.Build()
}

package sudoku

import (
	"context"
	"fmt"
	"math"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/narrow"
	"github.com/dlxkit/dlxkit/sudoku/internal/relation"
)

// Compile returns the exact-cover problem of what is left once the givens, the
// houses and the rules have pruned the candidates, and a grid of the cells that
// this settles. Each cover is one solution: write its placements into that grid.
// An option that only serves a rule has the digit 0.
//
// The same puzzle always gives the same problem.
func (p *Puzzle) Compile(ctx context.Context) (problem *dlx.Problem[Placement], settled Grid, err error) {
	c, err := p.cover()
	if err != nil {
		return nil, Grid{}, err
	}
	encoding, err := relation.Encode(ctx, &c.relations, c.candidates, c.members, narrow.Fully, math.MaxInt64)
	if err != nil {
		return nil, Grid{}, err
	}
	return p.compile(ctx, c, encoding)
}

// compile is Compile, after the pruning. A nil encoding has no solution.
func (p *Puzzle) compile(ctx context.Context, c *Cover, encoding *relation.Encoding) (problem *dlx.Problem[Placement], settled Grid, err error) {
	if encoding == nil {
		var b dlx.Builder[string, Placement]
		b.Primary("clash")
		problem, err = b.Build()
		return problem, p.Givens.Clone(), err
	}
	k := compiler{Cover: c, encoding: encoding, settled: c.settled()}
	problem, err = k.compile(ctx)
	return problem, k.settled, err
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
	ruleItem         // a number: an item of the relations' encoding
)

func newItem(kind, a, b int) item { return item(kind)<<56 | item(a)<<16 | item(b) }

func (i item) String() string {
	a, b := int(i>>16&(1<<40-1)), int(uint16(i))
	switch i >> 56 {
	case cellItem:
		return Cell{a, b}.String()
	case groupItem:
		return fmt.Sprintf("g%dd%d", a+1, b)
	}
	return fmt.Sprint("x", a)
}

// A compiler builds the problem of the open cells. Singles must have been applied.
type compiler struct {
	*Cover
	encoding *relation.Encoding
	settled  Grid
	builder  dlx.Builder[item, Placement]
	items    []item // of the option being added
}

func (k *compiler) compile(ctx context.Context) (*dlx.Problem[Placement], error) {
	for i, d := range k.settled.Digits {
		if cell := k.shape.Cell(i); d == 0 {
			k.builder.Primary(newItem(cellItem, cell.Row, cell.Col))
		}
	}
	groupsOf := make([][]int32, len(k.settled.Digits))
	for g, members := range k.encoding.Groups {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		k.declareGroup(g, members)
		for _, i := range members {
			if k.settled.Digits[i] == 0 {
				groupsOf[i] = append(groupsOf[i], int32(g))
			}
		}
	}
	for i, secondary := range k.encoding.Secondary {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		k.declare(newItem(ruleItem, i, 0), secondary)
	}
	for i, d := range k.settled.Digits {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if d == 0 {
			k.addPlacements(i, groupsOf[i])
		}
	}
	for _, items := range k.encoding.Helpers {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		k.addOption(Placement{}, items)
	}
	return k.builder.Build()
}

// declareGroup declares an item for each digit that the group has yet to place.
func (k *compiler) declareGroup(g int, members []int32) {
	var placed [MaxSide + 1]bool
	for _, i := range members {
		placed[k.settled.Digits[i]] = true
	}
	for d := 1; d <= k.shape.Side; d++ {
		if !placed[d] {
			k.declare(newItem(groupItem, g, d), len(members) < k.shape.Side)
		}
	}
}

func (k *compiler) declare(i item, secondary bool) {
	if secondary {
		k.builder.Secondary(i)
	} else {
		k.builder.Primary(i)
	}
}

// addPlacements adds an option for each candidate of cell i.
func (k *compiler) addPlacements(i int, groups []int32) {
	cell := k.shape.Cell(i)
	for d := range k.candidates.Digits(i) {
		k.items = append(k.items, newItem(cellItem, cell.Row, cell.Col))
		for _, g := range groups {
			k.items = append(k.items, newItem(groupItem, int(g), d))
		}
		k.addOption(Placement{cell, d}, k.encoding.Items(i, d))
	}
}

// addOption adds an option with the items gathered so far, and those of the rules.
func (k *compiler) addOption(label Placement, ruleItems []int32) {
	for _, i := range ruleItems {
		k.items = append(k.items, newItem(ruleItem, int(i), 0))
	}
	k.builder.Option(label, k.items...)
	k.items = k.items[:0]
}

package sudoku

import (
	"context"
	"errors"
	"math/big"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/narrow"
	"github.com/dlxkit/dlxkit/sudoku/internal/relation"
)

// From this side up, a search for a few solutions goes straight to the learn
// engine. Its set-up then costs less than a tree search would waste first.
const (
	giantSide    = 16
	fewSolutions = 1024
)

// searchCover is search by way of the puzzle's cover problem.
func (p *Puzzle) searchCover(ctx context.Context, s dlx.Settings, yield func(Grid) bool) (dlx.Result, error) {
	c, err := p.cover()
	if err != nil {
		return dlx.Result{}, err
	}
	// The tree searches get no help beyond singles, so that they compare fairly.
	method := narrow.Singles
	if s.Engine == dlx.Auto || s.Engine == dlx.Learn {
		method = narrow.Fully
	}
	encoding, err := relation.Encode(ctx, &c.relations, c.candidates, c.members, method, s.MaxMemory)
	if err != nil {
		return cutShort(ctx, err)
	}
	if s.Engine != dlx.Auto || c.shape.Side < giantSide {
		return p.searchAll(ctx, s, c, encoding, yield)
	}
	if s.Limit > 0 && s.Limit <= fewSolutions {
		s.Engine = dlx.Learn
	}
	if encoding != nil && c.relations.Empty() && c.sparse() {
		return p.searchSparse(ctx, s, c, encoding, yield)
	}
	return p.searchAll(ctx, s, c, encoding, yield)
}

// searchAll compiles the pruned puzzle, and makes a complete search of it.
func (p *Puzzle) searchAll(ctx context.Context, s dlx.Settings, c *Cover, encoding *relation.Encoding, yield func(Grid) bool) (dlx.Result, error) {
	if encoding != nil && !c.compilesWithin(s.MaxMemory, encoding) {
		return cutShort(ctx, dlx.ErrMemory)
	}
	problem, settled, err := p.compile(ctx, c, encoding)
	if err != nil {
		return cutShort(ctx, err)
	}
	if yield == nil {
		return problem.Count(ctx, s)
	}
	covers, ended := problem.Solutions(ctx, s)
	for cover := range covers {
		if !yield(filled(settled, cover)) {
			break
		}
	}
	return ended()
}

// cutShort turns a lack of time or room before the search into an undecided
// result. Any other error stays one.
func cutShort(ctx context.Context, err error) (dlx.Result, error) {
	if errors.Is(err, relation.ErrTooLarge) {
		err = dlx.ErrMemory
	}
	if err != dlx.ErrMemory && err != context.Cause(ctx) {
		return dlx.Result{}, err
	}
	return dlx.Result{Count: new(big.Int), Status: dlx.Undecided, Cause: err}, nil
}

// compilesWithin reports whether the cover problem can be built in that many
// bytes, and within the limits of package dlx.
func (c *Cover) compilesWithin(memory int64, encoding *relation.Encoding) bool {
	items, options, entries := int64(len(encoding.Secondary)), int64(len(encoding.Helpers)), int64(0)
	for _, helper := range encoding.Helpers {
		entries += int64(len(helper))
	}
	open := make([]uint16, c.shape.Side*c.shape.Side) // how many options each cell has
	for i := range open {
		if n := c.candidates.Count(i); n > 1 {
			open[i] = uint16(n)
			items, options, entries = items+1, options+int64(n), entries+int64(n)
		}
	}
	for _, members := range encoding.Groups {
		items += int64(c.shape.Side)
		for _, i := range members {
			entries += int64(open[i])
			if open[i] == 0 {
				items--
			}
		}
	}
	// A builder's growing slices and the finished problem, at their peak.
	bytes := 160*items + 90*options + 28*entries
	return bytes <= memory && items <= dlx.MaxItems && options <= dlx.MaxOptions && entries <= dlx.MaxEntries
}

// filled returns a copy of g with the placements of a cover written in.
func filled(g Grid, cover []Placement) Grid {
	g = g.Clone()
	for _, placement := range cover {
		if placement.Digit != 0 {
			g.Set(placement.Cell, placement.Digit)
		}
	}
	return g
}

package sudoku

import (
	"context"
	"math/big"
	"slices"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/fill"
	"github.com/dlxkit/dlxkit/sudoku/internal/relation"
)

const (
	// A giant is sparse if its open cells have this many candidates on average.
	// With fewer, local search seldom finds a grid before the learn engine does.
	sparseCandidates = 7

	// Grids from local search are kept, so that none is given twice.
	// This is the most that are.
	maxFilled = 1024
)

// sparse reports whether local search is worth a try.
func (c *Cover) sparse() bool {
	cells, candidates := 0, 0
	for i := range c.shape.Side * c.shape.Side {
		if n := c.candidates.Count(i); n > 1 {
			cells, candidates = cells+1, candidates+n
		}
	}
	return cells > 0 && candidates >= sparseCandidates*cells
}

// searchSparse takes what solutions it can from local search, and the rest from
// a complete search.
func (p *Puzzle) searchSparse(ctx context.Context, s dlx.Settings, c *Cover, encoding *relation.Encoding, yield func(Grid) bool) (dlx.Result, error) {
	wanted := s.Limit
	if wanted == 0 {
		wanted = 2 // enough to show that there are several, should the rest take for ever
	}
	gridBytes := 2 * int64(len(p.Givens.Digits))
	wanted = min(wanted, maxFilled, uint64(2+s.MaxMemory/4/gridBytes))

	var found []Grid
	seen := func(g Grid) bool {
		return slices.ContainsFunc(found, func(other Grid) bool { return slices.Equal(g.Digits, other.Digits) })
	}
	for digits := range fill.Grids(ctx, c.candidates, c.members) {
		g := Grid{c.shape, digits}
		if p.Judge(g) != nil {
			break
		}
		found = append(found, g)
		if yield != nil && !yield(g.Clone()) || uint64(len(found)) == s.Limit {
			return dlx.Result{Count: big.NewInt(int64(len(found))), Status: dlx.Limited, Stats: dlx.Stats{Engine: "fill"}}, nil
		}
		if uint64(len(found)) == wanted {
			break
		}
	}

	count, rest := uint64(len(found)), yield
	if yield != nil {
		rest = func(g Grid) bool {
			if seen(g) {
				return true
			}
			count++
			return yield(g) && count != s.Limit
		}
	}
	result, err := p.searchAll(ctx, s, c, encoding, rest)
	if least := new(big.Int).SetUint64(count); err == nil && (yield != nil || result.Count.Cmp(least) < 0) {
		result.Count = least
	}
	return result, err
}

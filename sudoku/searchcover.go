package sudoku

import (
	"context"
	"math/big"

	"github.com/dlxkit/dlxkit/dlx"
)

// searchCover is search by way of the puzzle's cover problem.
func (p *Puzzle) searchCover(ctx context.Context, s dlx.Settings, yield func(Grid) bool) (dlx.Result, error) {
	problem, settled, err := p.Compile(ctx)
	if err != nil && err == context.Cause(ctx) {
		return dlx.Result{Count: new(big.Int), Status: dlx.Undecided, Cause: err}, nil
	} else if err != nil {
		return dlx.Result{}, err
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

package sudoku

import (
	"context"
	"errors"
	"iter"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/packed"
)

// Count counts the solutions, to the end unless s has a Limit. The error is for
// a malformed puzzle or settings; clashing givens simply count 0.
func (p *Puzzle) Count(ctx context.Context, s dlx.Settings) (dlx.Result, error) {
	return p.search(ctx, s, nil)
}

// Solve returns a solution. If the result's Count is 0 the grid is the zero
// Grid, and the Status tells whether there is none or the search was cut short.
func (p *Puzzle) Solve(ctx context.Context, s dlx.Settings) (solution Grid, result dlx.Result, err error) {
	s.Limit = 1
	result, err = p.search(ctx, s, func(g Grid) bool {
		solution = g
		return true
	})
	return solution, result, err
}

// Solutions returns an iterator over the solutions, each a new grid, and a
// function that tells, after the loop, how the search ended. Breaking out of
// the loop stops the search.
func (p *Puzzle) Solutions(ctx context.Context, s dlx.Settings) (solutions iter.Seq[Grid], ended func() (dlx.Result, error)) {
	result, err := dlx.Result{}, errors.New("the loop over the solutions has not ended")
	solutions = func(yield func(Grid) bool) { result, err = p.search(ctx, s, yield) }
	return solutions, func() (dlx.Result, error) { return result, err }
}

// search counts the solutions and, unless yield is nil, hands it each one on
// the caller's goroutine.
func (p *Puzzle) search(ctx context.Context, s dlx.Settings, yield func(Grid) bool) (dlx.Result, error) {
	s, err := s.WithDefaults()
	if err != nil {
		return dlx.Result{}, err
	}
	if s.Engine == dlx.Auto && p.isPlainNine() {
		return p.searchNine(ctx, s, yield)
	}
	if s.Engine == dlx.Auto && s.Limit == 0 && yield == nil {
		if digits, cells := p.interchangeable(); digits != nil {
			return p.countBySymmetry(ctx, s, digits, cells)
		}
	}
	if s.Engine == dlx.Auto && len(p.Rules) > 0 && p.Givens.Side <= packed.MaxSide {
		return p.searchRules(ctx, s, yield)
	}
	return p.searchCover(ctx, s, yield)
}

package sudoku

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/dlxkit/dlxkit/dlx"
)

// TrueCandidates returns, for each cell, the digits that it holds in some
// solution. With no solution, the map is empty.
//
// Like the other diagnoses, it ignores s.Limit, and returns the Cause as its
// error if a search is cut short.
func (p *Puzzle) TrueCandidates(ctx context.Context, s dlx.Settings) (map[Cell][]int, error) {
	q := newInquiry(ctx, s)
	seen := q.digitsSeen(p, p.Givens.Side)
	if q.err != nil {
		return nil, q.err
	}
	candidates := map[Cell][]int{}
	for i, digits := range seen {
		slices.Sort(digits)
		candidates[p.Givens.Cell(i)] = digits
	}
	return candidates, nil
}

// Differing returns the cells on which the solutions do not all agree.
// With an error, it returns those that were found by then.
func (p *Puzzle) Differing(ctx context.Context, s dlx.Settings) ([]Cell, error) {
	q := newInquiry(ctx, s)
	var cells []Cell
	for i, digits := range q.digitsSeen(p, 2) {
		if len(digits) > 1 {
			cells = append(cells, p.Givens.Cell(i))
		}
	}
	return cells, q.err
}

// digitsSeen returns the digits that each cell holds in some solution, all of
// them or at least enough. It is nil if there is no solution.
func (q *inquiry) digitsSeen(p *Puzzle, enough int) [][]int {
	grids, all := q.sample(p)
	if len(grids) == 0 {
		return nil
	}
	seen := make([][]int, len(p.Givens.Digits))
	record := func(grids []Grid) bool {
		for _, g := range grids {
			for i, d := range g.Digits {
				if !slices.Contains(seen[i], int(d)) {
					seen[i] = append(seen[i], int(d))
				}
			}
		}
		return len(grids) > 0
	}
	if record(grids); all {
		return seen
	}
	for i, given := range p.Givens.Digits {
		for more := given == 0; more && q.err == nil && len(seen[i]) < enough; {
			more = record(q.solutions(p.avoiding(p.Givens.Cell(i), seen[i]...), 1))
		}
	}
	return seen
}

// Fix returns a small set of clues that, added to the givens, leave exactly one
// solution. Each of them is needed, though a smaller set may exist.
func (p *Puzzle) Fix(ctx context.Context, s dlx.Settings) ([]Placement, error) {
	q := newInquiry(ctx, s)
	sampled, all := q.sample(p)
	if len(sampled) == 0 && q.err == nil {
		return nil, errors.New("the puzzle has no solution")
	}
	var fix []Placement
	for grids, whole := sampled, all; len(grids) > 1 && q.err == nil; {
		if fix = append(fix, rarest(grids)); whole {
			grids = holding(grids, fix)
		} else {
			grids, whole = q.sample(p.with(fix...))
		}
	}
	fix = minimal(fix, func(clues []Placement) bool {
		return len(holding(sampled, clues)) < 2 && (all || q.has(p.with(clues...), 1))
	})
	if q.err != nil {
		return nil, q.err
	}
	slices.SortFunc(fix, func(a, b Placement) int { return p.Givens.Index(a.Cell) - p.Givens.Index(b.Cell) })
	return fix, nil
}

// sample returns some solutions, and whether they are all. Most faulty puzzles
// then need no second search; and the more solutions a clue is chosen from, the
// more it rules out.
func (q *inquiry) sample(p *Puzzle) (grids []Grid, all bool) {
	limit := 1000
	if p.Givens.Side > 9 {
		limit = 16 // a giant's solutions are dear
	}
	grids = q.solutions(p, limit)
	return grids, len(grids) < limit && q.err == nil
}

// holding returns the grids that have every one of the clues.
func holding(grids []Grid, clues []Placement) []Grid {
	return slices.DeleteFunc(slices.Clone(grids), func(g Grid) bool {
		return slices.ContainsFunc(clues, func(clue Placement) bool { return g.At(clue.Cell) != clue.Digit })
	})
}

// rarest returns the first of the placements that the fewest of the grids have.
func rarest(grids []Grid) (best Placement) {
	shape, fewest := grids[0].Shape, math.MaxInt
	tally := make([]int, shape.Side+1)
	for i := range grids[0].Digits {
		clear(tally)
		for _, g := range grids {
			tally[g.Digits[i]]++
		}
		for d, n := range tally {
			if n > 0 && n < fewest {
				best, fewest = Placement{shape.Cell(i), d}, n
			}
		}
	}
	return best
}

// Redundant returns the givens of a unique puzzle that it could do without.
// Any one of them may go, but not always two.
func (p *Puzzle) Redundant(ctx context.Context, s dlx.Settings) ([]Placement, error) {
	q := newInquiry(ctx, s)
	if !q.has(p, 1) {
		return nil, cmp.Or(q.err, errors.New("the puzzle is not unique"))
	}
	var redundant []Placement
	for _, given := range p.givens() {
		if q.has(p.avoiding(given.Cell, given.Digit), 0) {
			redundant = append(redundant, given)
		} else if q.err != nil {
			return nil, q.err
		}
	}
	return redundant, nil
}

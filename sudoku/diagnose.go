package sudoku

// Diagnosis asks the solver many small questions about altered copies of a
// puzzle. This file has the tools for that.

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/dlxkit/dlxkit/dlx"
)

// An inquiry is a series of searches. Once one fails or is cut short, the rest
// find nothing, and err tells why their answers mean nothing.
type inquiry struct {
	ctx      context.Context
	settings dlx.Settings
	err      error
}

func newInquiry(ctx context.Context, s dlx.Settings) *inquiry {
	s.Progress = nil // the share of one search says nothing about the series
	return &inquiry{ctx: ctx, settings: s}
}

// solutions returns up to limit solutions of p.
func (q *inquiry) solutions(p *Puzzle, limit int) (grids []Grid) {
	if q.err = cmp.Or(q.err, context.Cause(q.ctx)); q.err != nil {
		return nil
	}
	q.settings.Limit = uint64(limit)
	result, err := p.search(q.ctx, q.settings, func(g Grid) bool {
		grids = append(grids, g)
		return true
	})
	q.err = cmp.Or(err, result.Cause)
	return grids
}

// has reports whether it is proved that p has exactly n solutions.
func (q *inquiry) has(p *Puzzle, n int) bool { return len(q.solutions(p, n+1)) == n && q.err == nil }

// givens lists the givens, row by row.
func (p *Puzzle) givens() (givens []Placement) {
	for i, d := range p.Givens.Digits {
		if d != 0 {
			givens = append(givens, Placement{p.Givens.Cell(i), int(d)})
		}
	}
	return givens
}

// with returns a copy of p with those placements given; the digit 0 blanks a cell.
func (p *Puzzle) with(placements ...Placement) *Puzzle {
	altered := *p
	altered.Givens = p.Givens.Clone()
	for _, placement := range placements {
		altered.Givens.Set(placement.Cell, placement.Digit)
	}
	return &altered
}

// avoiding returns a copy of p in which c is not given, and holds none of the digits.
func (p *Puzzle) avoiding(c Cell, digits ...int) *Puzzle {
	altered := p.with(Placement{c, 0})
	altered.Marks = map[Cell][]int{}
	maps.Copy(altered.Marks, p.Marks)
	marks := []int{}
	for d := 1; d <= p.Givens.Side; d++ {
		if p.marked(c, d) && !slices.Contains(digits, d) {
			marks = append(marks, d)
		}
	}
	altered.Marks[c] = marks
	return altered
}

// minimal returns a part of set that is still enough, and from which no one
// element can go. Set itself must be enough, and so must all that holds a part
// that is. It drops long runs first, which pays when few elements matter.
func minimal[T any](set []T, enough func([]T) bool) []T {
	for run := len(set); run > 0; run /= 4 {
		if run < 4 {
			run = 1
		}
		for i := 0; i < len(set); {
			if rest := slices.Concat(set[:i], set[min(i+run, len(set)):]); enough(rest) {
				set = rest
			} else {
				i += run
			}
		}
	}
	return set
}

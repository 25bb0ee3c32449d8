package sudoku

import (
	"context"
	"math/big"
	"slices"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/packed"
	"github.com/dlxkit/dlxkit/sudoku/internal/relation"
)

// searchRules is search for a small puzzle with rules. It starts with the packed
// search, and goes on to the general engines if that gives up.
func (p *Puzzle) searchRules(ctx context.Context, s dlx.Settings, yield func(Grid) bool) (dlx.Result, error) {
	c, err := p.cover()
	if err != nil {
		return dlx.Result{}, err
	}
	problem, err := relation.Pack(ctx, &c.relations, c.candidates, c.members, s.MaxMemory)
	if err != nil {
		return cutShort(ctx, err)
	} else if problem == nil {
		return dlx.Result{Count: new(big.Int), Status: dlx.Exhausted, Stats: dlx.Stats{Engine: packed.Name}}, nil
	}
	l := &listing{yield: yield, limit: s.Limit}
	job := packed.Job{Settings: s, GiveUp: func(st packed.Status) bool { return l.canRepeat() && c.hopeless(st) }}
	if yield != nil {
		job.Yield = func(digits []uint16) bool { return l.add(Grid{c.shape, digits}) }
	}
	result, ok := packed.Search(ctx, problem, job)
	if !ok && yield == nil {
		return p.searchCover(ctx, s, nil)
	} else if !ok {
		result, err = p.searchCover(ctx, s, l.add)
	}
	if yield != nil && err == nil {
		result.Count.SetUint64(l.count)
	}
	return result, err
}

// hopeless reports whether the packed search should hand over. Sums and lines make
// large cover problems, which the general engines are slow on, so it waits longer for those.
func (c *Cover) hopeless(st packed.Status) bool {
	const second = 1 << 23 // in steps, roughly
	switch {
	case c.relations.Empty():
		return st.Steps > second/4 && st.Done < 0.25
	case c.shape.Side > 9:
		return st.Steps > second && st.Done < 0.1
	}
	return st.Steps > 8*second && st.Done < 0.01 && st.Count <= packed.FewSolutions
}

// A listing passes on each solution once, though a search may start again.
type listing struct {
	yield        func(Grid) bool
	first        [][]uint16
	count, limit uint64
}

// remembered is the most solutions that a listing can tell from new ones.
const remembered = 8 * packed.FewSolutions

func (l *listing) canRepeat() bool { return l.count <= remembered }

func (l *listing) add(g Grid) (more bool) {
	if slices.ContainsFunc(l.first, func(digits []uint16) bool { return slices.Equal(digits, g.Digits) }) {
		return true
	}
	if l.count++; l.canRepeat() {
		l.first = append(l.first, slices.Clone(g.Digits))
	}
	return l.yield(g) && l.count != l.limit
}

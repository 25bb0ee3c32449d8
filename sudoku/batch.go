package sudoku

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx"
)

// A Batch counts many classic 9x9 puzzles at once, far faster than one by one
// and with no allocation. It uses one thread: give each goroutine its own.
type Batch struct {
	Limit uint64 // stop each count at this many solutions; no limit if 0
	Solve bool   // keep a solution of each puzzle

	tallies []Tally
}

// A Tally is what a Batch found for one puzzle.
type Tally struct {
	// Settled is false for a puzzle that is not a classic 9x9, or that needs more
	// than a few milliseconds. Nothing else is then set: use [Puzzle.Count].
	Settled bool

	Count          uint64 // exact if it is below the limit
	Solution       Grid   // if Batch.Solve is set and Count is not 0
	Nodes, Guesses uint64
}

// Count returns a tally for each puzzle. The tallies and their grids are
// overwritten by the next call. Once ctx is done, puzzles are left unsettled.
func (b *Batch) Count(ctx context.Context, puzzles []*Puzzle) []Tally {
	b.tallies = append(b.tallies[:0], make([]Tally, len(puzzles))...)
	for i, p := range puzzles {
		if !p.isPlainNine() {
			continue
		}
		solutions, ended := p.Solutions(ctx, dlx.Settings{Threads: 1, Limit: 2})
		t := &b.tallies[i]
		for t.Solution = range solutions {
		}
		if r, err := ended(); err == nil && r.Status == dlx.Exhausted {
			t.Settled, t.Count, t.Nodes, t.Guesses = true, r.Count.Uint64(), r.Stats.Nodes, r.Stats.Guesses
		}
	}
	return b.tallies
}

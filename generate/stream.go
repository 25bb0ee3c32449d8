package generate

import (
	"context"
	"fmt"
	"iter"
	"sync"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Puzzle is a new puzzle and its only solution.
type Puzzle struct {
	sudoku.Puzzle
	Solution sudoku.Grid

	// Minimal tells that taking away any clue, with its images under the
	// symmetry, was proved to let in another solution.
	Minimal bool
}

// Puzzles returns an endless stream of different puzzles. Breaking out of the
// loop stops all work.
//
// An error ends the stream. It wraps [ErrImpossible] or [ErrNotFound], or is
// [dlx.ErrMemory] or the context's cause, or says what is wrong with the settings.
func Puzzles(ctx context.Context, s Settings) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		r, err := newRequest(s)
		if err != nil {
			yield(nil, err)
			return
		}
		t := tally{patience: r.patience()}
		for o := range r.attempts(ctx) {
			isNew, err := t.add(o)
			if err != nil {
				yield(nil, err)
				return
			}
			if isNew && !yield(o.puzzle, nil) {
				return
			}
		}
	}
}

// An outcome is what one attempt gave: a puzzle, an error, or neither.
type outcome struct {
	puzzle *Puzzle
	key    uint64 // the puzzle's fingerprint
	err    error
}

// lookAhead is how many blocks of attempts a thread may finish before their turn comes.
const lookAhead = 8

// attempts returns the outcome of each attempt, in order. Of n threads, each
// makes every nth block of attempts.
func (r *request) attempts(ctx context.Context) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		lanes := make([]chan []outcome, r.Search.Threads)
		for i := range lanes {
			lanes[i] = make(chan []outcome, lookAhead)
			workers.Go(func() {
				defer close(lanes[i])
				for block := range r.blocks(ctx, uint64(i*r.blockSize()), uint64(len(lanes)*r.blockSize())) {
					select {
					case lanes[i] <- block:
					case <-ctx.Done():
						return
					}
				}
			})
		}
		for i := 0; ctx.Err() == nil; i = (i + 1) % len(lanes) {
			for _, o := range <-lanes[i] {
				// Once ctx is done, an attempt may have been cut short.
				if ctx.Err() == nil && !yield(o) {
					return
				}
			}
		}
		yield(outcome{err: context.Cause(ctx)})
	}
}

// A tally weeds out repeats, and decides when to give up.
type tally struct {
	seen     seen
	patience int

	attempts, found int // up to the last new puzzle
	barren, repeats int // since then
}

// luck is how many times longer than the average wait a stream waits for a
// puzzle. A steady supply fails that long with a chance of e⁻³⁰.
const luck = 30

func (t *tally) add(o outcome) (isNew bool, err error) {
	if o.err != nil {
		return false, o.err
	}
	t.barren++
	if o.puzzle != nil {
		if t.seen.add(o.key) {
			t.attempts, t.found = t.attempts+t.barren, t.found+1
			t.barren, t.repeats = 0, 0
			return true, nil
		}
		t.repeats++
	}
	switch {
	case t.barren < t.patience || t.found > 0 && t.barren < luck*(t.attempts/t.found):
		return false, nil
	case t.repeats > 0:
		return false, fmt.Errorf("%w: the supply ran out after %d, as %d further attempts gave no new puzzle", ErrNotFound, t.found, t.barren)
	}
	return false, fmt.Errorf("%w: no such puzzle was found in %d attempts, though one may exist", ErrNotFound, t.barren)
}

package main

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// A tray is full when its problems weigh trayWeight. All but these fill it alone.
const (
	trayWeight  = 1024
	plainWeight = 64 // a plain puzzle that is not batched

	// Batched puzzles weigh 1, so that passing on a chunk of easy ones costs little.
	// The first trays hold fewer, so that 1,000 hard ones still spread over threads.
	earlyWeight = 8
	earlyTrays  = 16 // for each thread
)

// A tray holds the problems that a worker has taken.
type tray struct {
	problems []problem
	first    bool              // they are the first of the input
	spares   []*gridtext.Entry // memory for each place in problems, or nil
}

// spare returns the memory for the next problem.
func (t *tray) spare() *gridtext.Entry {
	spare := &t.spares[len(t.problems)]
	if *spare == nil {
		*spare = new(gridtext.Entry)
	}
	return *spare
}

// giveUp returns a problem whose memory the tray will not use again.
func (t *tray) giveUp(i int) problem {
	t.spares[i] = nil
	return t.problems[i]
}

// A feed deals out the input. The workers take turns at reading it, so that an
// easy puzzle is parsed and solved in the cache of one core.
type feed struct {
	inOrder chan *chunk // a chunk for each tray

	mu     sync.Mutex // guards the rest
	resume func() (share float64, ok bool)
	tray   *tray // being filled
	filled int   // trays so far
}

func newFeed(ctx context.Context, in *input, threads int, batched bool) *feed {
	f := &feed{inOrder: make(chan *chunk, 4*threads)}
	if batched {
		in.spare = func() *gridtext.Entry { return f.tray.spare() }
	}
	weigh := func(p problem) int {
		switch {
		case !p.isPlain():
			return trayWeight
		case !batched || p.Puzzle.Givens.Side != 9:
			return plainWeight
		case f.filled < earlyTrays*threads:
			return earlyWeight
		}
		return 1
	}
	f.resume, _ = iter.Pull(func(pause func(float64) bool) { f.read(ctx, in, weigh, pause) })
	return f
}

// read pauses whenever the tray is full. It also does when input may be slow to
// come, so that a conversation through a pipe goes on.
func (f *feed) read(ctx context.Context, in *input, weigh func(problem) int, pause func(share float64) bool) {
	weight, share := 0, 0.0
	deliver := func() {
		if weight > 0 {
			pause(share)
			weight = 0
		}
	}
	in.beforeRead = func(read float64) {
		deliver()
		share = read
	}
	for p := range in.problems(ctx) {
		f.tray.problems = append(f.tray.problems, p)
		if weight += weigh(p); weight >= trayWeight {
			deliver()
		}
	}
	deliver()
	close(f.inOrder)
}

// takeTurn locks the feed. It first waits awake for about as long as a turn lasts,
// since waking a thread takes as long as solving a tray of easy puzzles.
func (f *feed) takeTurn() {
	for range 500 {
		if f.mu.TryLock() {
			return
		}
		runtime.Gosched()
	}
	f.mu.Lock()
}

// fill puts the next problems in a tray, and returns the chunk for their answers.
// It returns nil once the input has ended or ctx is done.
func (f *feed) fill(ctx context.Context, t *tray) *chunk {
	f.takeTurn()
	defer f.mu.Unlock()
	if ctx.Err() != nil {
		return nil
	}
	if t.spares == nil {
		t.spares = make([]*gridtext.Entry, trayWeight)
	}
	t.problems, t.first, f.tray = t.problems[:0], f.filled == 0, t
	share, ok := f.resume()
	if !ok {
		return nil
	}
	f.filled++
	c := spareChunks.Get().(*chunk)
	c.share = share
	select {
	case f.inOrder <- c:
		return c
	case <-ctx.Done():
		return nil
	}
}

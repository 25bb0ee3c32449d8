package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"time"

	"github.com/dlxkit/dlxkit/dlx"
)

// An Outcome is what became of a solver on a problem.
type Outcome int

const (
	NotRun      Outcome = iota // the benchmark was interrupted first
	Solved                     // every run finished in time
	TimedOut                   // some run did not
	OutOfMemory                // it needed more than Settings.MaxMemory
	Unsuited                   // the solver does not take such problems
	Failed                     // it crashed, or gave no count
	Disputed                   // as many solvers contradict its answer as give it, or more
)

// String returns a word for the outcome, such as "solved" or "timeout".
func (o Outcome) String() string {
	names := [...]string{"interrupted", "solved", "timeout", "out of memory", "cannot take it", "failed", "disputed"}
	if o < 0 || int(o) >= len(names) {
		return fmt.Sprintf("outcome %d", int(o))
	}
	return names[o]
}

// A Trial is all the runs of one solver on one problem.
type Trial struct {
	Outcome Outcome
	Err     error           // the reason for Unsuited and Failed
	Result  dlx.Result      // of the first run; its Count is nil if there was none
	Times   []time.Duration // of the timed runs, if Solved
	Bytes   uint64          // allocated on the Go heap in one run; 0 for a peer

	claims  []claim // every different answer
	repeats int     // calls in one run, as many as the stopwatch needs
	outside bool    // the solver is a peer, whose work and memory cannot be seen
	cold    bool    // Times holds only the warm-up, in case no run follows
}

// Time returns the median of the timed runs, or 0 if there are none.
func (t *Trial) Time() time.Duration {
	if len(t.Times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(t.Times))[(len(t.Times)-1)/2]
}

// selfWarming is the time from which a first run counts as a timed one: cold
// caches cost it well under one part in a hundred.
const selfWarming = 100 * time.Millisecond

// share returns how much of the trial is done, from 0 to 1.
func (t *Trial) share(runs int) float64 {
	switch {
	case t.Outcome == NotRun:
		return 0
	case t.Outcome != Solved:
		return 1
	case t.cold:
		return 1 / (float64(runs) + 1)
	}
	return float64(len(t.Times)+1) / (float64(runs) + 1)
}

// run makes the next run of the trial. One that ctx cuts short leaves no trace.
func (t *Trial) run(ctx context.Context, watch stopwatch, p Problem, s Settings) {
	first := t.Outcome == NotRun
	var l lap
	if first {
		l = t.warmUp(ctx, watch, p, s)
	} else {
		l = watch.time(ctx, p, s, t.repeats)
	}
	for ; l.tooBrief; l = watch.time(ctx, p, s, t.repeats) { // on any run, since a hiccup can make the first look long
		t.claim(l.result, s.Limit)
		t.repeats *= 4
	}
	if ctx.Err() != nil {
		return
	}
	t.note(l, s)
	if t.Outcome != Solved {
		t.Times = nil
		return
	}
	if t.cold {
		t.Times = t.Times[:0]
	}
	t.Times, t.cold = append(t.Times, max(l.each, 1)), first && l.each < selfWarming
}

// warmUp makes the first call, and measures its memory.
func (t *Trial) warmUp(ctx context.Context, watch stopwatch, p Problem, s Settings) lap {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	l := watch.time(ctx, p, s, 1)
	runtime.ReadMemStats(&after)
	if _, t.outside = watch.(*peerWatch); !t.outside {
		t.Bytes = after.TotalAlloc - before.TotalAlloc
	}
	t.repeats = 1
	return l
}

// note records the answer and the outcome of a lap.
func (t *Trial) note(l lap, s Settings) {
	if l.err == nil && l.result.Count != nil {
		t.claim(l.result, s.Limit)
	}
	reached := s.Limit > 0 && l.result.Count != nil && l.result.Count.Cmp(new(big.Int).SetUint64(s.Limit)) >= 0
	switch {
	case errors.Is(l.err, ErrUnsuited):
		t.Outcome, t.Err = Unsuited, l.err
	case errors.Is(cmp.Or(l.err, l.result.Cause), dlx.ErrMemory):
		t.Outcome = OutOfMemory
	case l.late:
		t.Outcome = TimedOut
	case l.err != nil:
		t.Outcome, t.Err = Failed, l.err
	case l.result.Count == nil:
		t.Outcome, t.Err = Failed, errors.New("it gave no count")
	case l.result.Status != dlx.Exhausted && !reached:
		t.Outcome, t.Err = Failed, errors.New("it gave only a lower bound")
	default:
		t.Outcome = Solved
	}
}

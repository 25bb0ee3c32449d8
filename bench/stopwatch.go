package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/dlxkit/dlxkit/dlx"
)

// A stopwatch times one solver.
type stopwatch interface {
	// time has the solver count p that many times over.
	time(ctx context.Context, p Problem, s Settings, repeats int) lap
}

// A lap is one reading of a stopwatch.
type lap struct {
	result   dlx.Result
	err      error
	each     time.Duration // the time of one count
	late     bool          // the timeout ran out
	tooBrief bool          // there is a count, but it needs more repeats to be timed well
}

func newStopwatch(solver Solver, tick time.Duration) stopwatch {
	if p, ok := solver.(peer); ok {
		return &peerWatch{peer: p}
	}
	return callWatch{solver, ticksPerLap * tick}
}

// ticksPerLap keeps the clock's own error under 5%. On Linux and macOS that takes
// about a microsecond, so hardly any call is repeated.
const ticksPerLap = 20

// clockTick returns the least time that the clock can tell from none.
func clockTick() time.Duration {
	tick := time.Hour
	for range 10 {
		began, took := time.Now(), time.Duration(0)
		for took == 0 {
			took = time.Since(began)
		}
		tick = min(tick, took)
	}
	return tick
}

// A callWatch times a solver in this process.
type callWatch struct {
	solver Solver
	least  time.Duration
}

func (w callWatch) time(ctx context.Context, p Problem, s Settings, repeats int) (l lap) {
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			l.err = fmt.Errorf("it panicked: %v", cause)
		}
	}()
	search := s.search()
	began := time.Now()
	for i := 0; i < repeats && l.err == nil; i++ {
		l.result, l.err = w.solver.Count(ctx, p, search)
	}
	took := time.Since(began)
	l.each, l.late = took/time.Duration(repeats), took > s.Timeout || ctx.Err() != nil
	l.tooBrief = took < w.least && !l.late && l.err == nil && l.result.Count != nil
	return l
}

package bench

import (
	"cmp"
	"context"
	"errors"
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

const (
	// ticksPerLap keeps the clock's own error under 5%. On Linux and macOS that takes
	// about a microsecond, so hardly any call is repeated.
	ticksPerLap = 20

	// lapBesidePeer is about as long as the quickest peer spends on copies of a puzzle.
	lapBesidePeer = time.Millisecond
)

// stopwatches returns a stopwatch for each solver.
func stopwatches(solvers []Solver, timeout time.Duration) []stopwatch {
	watches, least := make([]stopwatch, len(solvers)), ticksPerLap*clockTick()
	for i, solver := range solvers {
		if p, ok := solver.(*peer); ok {
			watches[i], least = &peerWatch{peer: p}, max(least, lapBesidePeer)
		}
	}
	for i, solver := range solvers {
		if watches[i] == nil {
			watches[i] = callWatch{solver, min(least, timeout/64)} // repeats must not cause a timeout
		}
	}
	return watches
}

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
	l.each = took / time.Duration(repeats)
	l.late = took > s.Timeout || errors.Is(cmp.Or(ctx.Err(), l.err, l.result.Cause), context.DeadlineExceeded)
	l.tooBrief = took < w.least && !l.late && l.err == nil && l.result.Count != nil
	return l
}

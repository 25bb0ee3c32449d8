package dlx

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/learn"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
	"github.com/dlxkit/dlxkit/dlx/internal/memo"
	"github.com/dlxkit/dlxkit/dlx/internal/probe"
)

// A race gives three engines turns at one job, until one of them has done all of
// it. They share no counts, so one that is dropped leaves nothing half-counted.
type race struct {
	job    engine.Job
	visits *visits
	turn   int64

	tree, memo, learn runner
	sweep             *memo.Search
	gauge             *probe.Gauge
	spent             float64 // by all
}

// A runner is one engine's search, and how far it has come.
type runner struct {
	search engine.Search // nil once it has dropped out
	spent  float64
	engine.Outcome
}

// next picks the engine for the next turn.
func (r *race) next(ctx context.Context) *runner {
	if r.tree.spent <= r.spent/10 {
		return &r.tree // forecasts can be wrong, and only the tree's progress can be saved
	}
	left := r.treeLeft(ctx)
	repeats := r.memo.search != nil && r.memoHelps() && r.sweep.Left() < left && r.memo.spent < left/3
	stuck := r.learn.search != nil && r.learn.findsFaster(&r.tree) && r.learn.spent < r.learnAllowance(left)
	switch {
	case repeats && (!stuck || r.memo.spent < r.learn.spent):
		return &r.memo
	case stuck:
		return &r.learn
	}
	return &r.tree
}

// treeLeft forecasts the work that the tree search has still to do.
func (r *race) treeLeft(ctx context.Context) float64 {
	nodes := r.gauge.Nodes(ctx, r.spent/40)
	whole := nodes * r.tree.spent / float64(r.tree.Work.Nodes+1)
	return max(whole-r.tree.spent, r.tree.spent/2)
}

// memoHelps reports whether a bare count could end the job. For a list, only 0 does.
func (r *race) memoHelps() bool { return r.job.Visit == nil || r.tree.found()+r.learn.found() == 0 }

// learnAllowance is the work that learn may have. It has no forecast, so it gets a
// small part of the tree's, unless it has shown that it is the better finder.
func (r *race) learnAllowance(treeLeft float64) float64 {
	if r.learn.found() > 2*r.tree.found()+mostVisits {
		return math.Inf(1)
	}
	return (r.tree.spent + treeLeft) / 8
}

// findsFaster reports whether r would lead in solutions for its work, if it found one now.
func (r *runner) findsFaster(other *runner) bool {
	return other.found()*(r.spent+other.spent/8) < (r.found()+1)*other.spent
}

func (r *runner) found() float64 {
	found, _ := r.Count.Float64()
	return found
}

func newRace(m *matrix.Matrix, job engine.Job, visits *visits, turn int64) *race {
	r := &race{job: job, visits: visits, turn: turn + 4*int64(len(m.Entries)), gauge: probe.NewGauge(m)}
	if job.Report != nil {
		job.Report = r.report
	}
	tree := treeFor(m, job.Memory, 16)
	r.tree = newRunner(tree.Start(m, job))
	job.Memory = (job.Memory - int64(job.Threads+1)*(tree.Bytes+m.Bytes())) / 2
	job.Resumable = false
	r.learn = newRunner(afresh(learn.Run, m, job))
	job.Visit = nil
	r.sweep = memo.Start(m, job)
	r.memo = newRunner(r.sweep.Run)
	if job.Memory < 4*m.Bytes() {
		r.memo.search, r.learn.search = nil, nil
	}
	return r
}

func newRunner(search engine.Search) runner {
	return runner{search: search, Outcome: engine.Stopped("", engine.OutOfWork)}
}

// afresh makes a search of an engine that cannot pause. It saves up its turns,
// and begins again whenever they come to three times as much. A list is first
// made in private, since a fresh start must not repeat what is forgotten.
func afresh(run engine.Func, m *matrix.Matrix, job engine.Job) engine.Search {
	last, saved := engine.Stopped("", engine.OutOfWork), int64(0)
	return func(ctx context.Context, work int64) engine.Outcome {
		if saved += work; work == 0 || saved > job.Work {
			job.Work = 3 * saved * min(work, 1)
			trial := job
			var mu sync.Mutex
			var found [][]int32
			if job.Visit != nil && work > 0 {
				trial.Visit = func(solution []int32) bool {
					mu.Lock()
					defer mu.Unlock()
					found = append(found, solution)
					return len(found) < mostVisits
				}
			}
			if last = run(ctx, m, trial); len(found) >= mostVisits {
				job.Work = 0
				last = run(ctx, m, job)
			} else if slices.ContainsFunc(found, func(solution []int32) bool { return !job.Visit(solution) }) {
				last.Stop = engine.Limited
			}
		}
		return last
	}
}

func (r *race) run(ctx context.Context) engine.Outcome {
	for next := &r.tree; ; next = r.next(ctx) {
		r.advance(ctx, next, max(r.turn, int64(r.spent/8)))
		if r.visits.handOver(); r.visits.tooMany() && next.Stop == engine.OutOfWork {
			r.advance(ctx, next, r.job.Work)
			return r.outcome(next)
		}
		switch {
		case next.Stop == engine.OutOfMemory && next != &r.tree && !r.visits.tooMany(),
			next == &r.memo && r.job.Visit != nil && next.found() > 0:
			next.search = nil
		case next.Stop != engine.OutOfWork, r.job.Work > 0 && r.spent >= float64(r.job.Work):
			return r.outcome(next)
		}
	}
}

func (r *race) advance(ctx context.Context, next *runner, work int64) {
	next.Outcome = next.search(ctx, work)
	next.spent += float64(work)
	r.spent += float64(work)
}

// outcome is that of the last runner, with the work of all.
func (r *race) outcome(last *runner) engine.Outcome {
	o := last.Outcome
	if o.Stop != engine.Exhausted && o.Stop != engine.Limited {
		o.Snapshot = r.best(o.Snapshot)
	}
	o.Work = r.tree.Work
	o.Work.Add(r.memo.Work)
	o.Work.Add(r.learn.Work)
	return o
}

// best returns the most telling snapshot, given that of the engine at work.
func (r *race) best(s engine.Snapshot) engine.Snapshot {
	share := max(s.Share, r.tree.Share, r.memo.Share)
	if s.Rest == nil && (r.job.Resumable || r.tree.Count.Cmp(s.Count) > 0) {
		s = r.tree.Snapshot
	}
	s.Share = share
	return s
}

func (r *race) report(s engine.Snapshot) { r.job.Report(r.best(s)) }

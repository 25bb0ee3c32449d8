package dlx

import (
	"context"
	"math"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/learn"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
	"github.com/dlxkit/dlxkit/dlx/internal/memo"
	"github.com/dlxkit/dlxkit/dlx/internal/probe"
)

// A race gives three engines turns at one job, until one of them has done all of
// it. They share no counts, so one that is dropped leaves nothing half-counted.
type race struct {
	matrix *matrix.Matrix
	job    engine.Job
	visits *visits
	pace   pace

	tree, memo, learn runner
	sweep             *memo.Search
	gauge             *probe.Gauge
	spent             float64 // by all

	folding folding
}

// A runner is one engine's search, and how far it has come.
type runner struct {
	search engine.Search // nil once it has dropped out
	spent  float64
	engine.Outcome
}

// next picks the engine that seems nearest to the end.
func (r *race) next(ctx context.Context) *runner {
	r.fold(ctx)
	if r.tree.spent <= r.spent/16 {
		return &r.tree // forecasts can be wrong, and only the tree's progress can be saved
	}
	switch tree, memo, learn := r.treeLeft(ctx), r.memoLeft(), r.learnLeft(); min(tree, memo, learn) {
	case tree:
		return &r.tree
	case memo:
		return &r.memo
	}
	return &r.learn
}

// treeLeft forecasts the work that the tree search has still to do, from random
// walks and its speed so far.
func (r *race) treeLeft(ctx context.Context) float64 {
	t := &r.tree
	whole := r.gauge.Nodes(ctx, r.spent/64) * t.spent / float64(t.Work.Nodes+1)
	// Walks miss rare, huge subtrees. The further the search overruns, the likelier it is in one.
	left := max(whole-t.spent, 2*(t.spent-whole), t.spent/4)
	if r.job.Limit > 0 {
		left = min(left, t.spent*float64(r.job.Limit)/t.found())
	}
	return left
}

// memoLeft is memo's own forecast, but for one that looks very far ahead, which
// is believed only in part.
func (r *race) memoLeft() float64 {
	if r.memo.search == nil || r.job.Visit != nil && r.tree.found()+r.learn.found() > 0 {
		return math.Inf(1) // the only count that ends a list is 0
	}
	left := r.sweep.Left()
	if r.memo.spent == 0 {
		return left
	}
	return min(left, math.Sqrt(64*r.memo.spent*left))
}

// learnLeft stands in for a forecast, which learning does not allow. It lets learn
// spend a small part of what the others need, and only while solutions are so rare
// that one more would put it ahead of the tree. Once it is well ahead, it stays on.
func (r *race) learnLeft() float64 {
	l, t := &r.learn, &r.tree
	spent := l.spent + float64(r.pace.turn)
	switch {
	case l.search == nil || t.found()*spent > (l.found()+1)*t.spent:
		return math.Inf(1)
	case l.found() > mostVisits && l.found()*t.spent > 2*(t.found()+1)*spent:
		return spent
	}
	return 12 * spent
}

func (r *runner) found() float64 {
	found, _ := r.Count.Float64()
	return found
}

func newRace(m *matrix.Matrix, job engine.Job, visits *visits, p pace) *race {
	p.turn += 4 * int64(len(m.Entries))
	r := &race{matrix: m, job: job, visits: visits, pace: p, gauge: probe.NewGauge(m, matrix.Whole())}
	if job.Report != nil {
		job.Report = r.report
	}
	tree := treeFor(m, job.Memory, 16)
	r.tree = newRunner(tree.Start(m, job))
	r.folding = folding{tree: tree, job: job}
	job.Memory = (job.Memory - int64(job.Threads+1)*(tree.Bytes+m.Bytes())) / 2
	job.Resumable = false
	r.learn = newRunner(learn.Start(m, job))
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

func (r *race) run(ctx context.Context) engine.Outcome {
	for next := &r.tree; ; next = r.next(ctx) {
		r.advance(ctx, next, max(r.pace.turn, int64(r.spent/8)))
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
	spent := float64(work)
	if next == &r.memo { // finding an order can overrun a turn by far
		spent = max(spent, float64(next.Work.Updates)-next.spent)
	}
	next.spent += spent
	r.spent += spent
}

// outcome is that of the last runner, with the work of all.
func (r *race) outcome(last *runner) engine.Outcome {
	o := last.Outcome
	if o.Stop != engine.Exhausted && o.Stop != engine.Limited {
		o.Snapshot = r.best(o.Snapshot)
	}
	o.Work = r.tree.Work
	o.Work.Add(r.folding.discarded)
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

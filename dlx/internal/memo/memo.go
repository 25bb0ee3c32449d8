// Package memo counts solutions without visiting them, by solving each distinct
// subproblem once.
//
// Put the primary items in an order, and give each option to the first of its
// items. That cuts the options into layers. Once the choices in some layers are
// made, all that matters for the rest is the frontier: the items that are named
// both behind and ahead. Its state is a short key, with a bit for a plain item, a
// counter for a bounded one, and a code for a coloured one. So the search keeps,
// for each layer, a table of the states that reach it and in how many ways:
//
//	layer n              layer n+1
//	0110  ×3 ──option──▶ 1100  ×3
//	         ──option─┐
//	0010  ×5 ──option─┴▶ 1010  ×8
//
// This is a cache of subproblems, filled breadth first. Unlike one filled by
// recursion, it drops each layer when done, and examines states 64 at a time.
// Components that share no item are ordered one after another. Between two of
// them the frontier is empty and there is one state, so their counts multiply.
//
// When memory runs short, most of the states in hand are evicted to a stack, to
// be searched after the others. With less and less memory that turns smoothly
// into plain backtracking.
package memo

import (
	"context"
	"math"
	"math/big"
	"time"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// Name is what the engine is called in settings and statistics.
const Name = "memo"

// Run is the engine. A cache cannot list solutions, and never hits on a frontier
// of over a thousand bits, so it leaves those jobs to links.
func Run(ctx context.Context, m *matrix.Matrix, job engine.Job) engine.Outcome {
	if job.Visit != nil {
		return links.Run(ctx, m, job)
	}
	s := New(ctx, m, 1<<26+64*int64(len(m.Entries)))
	if s == nil {
		return links.Run(ctx, m, job)
	}
	return s.Run(ctx, job)
}

// A Search is a count that can be carried on in several runs.
type Search struct {
	sweep interface {
		step(threads int, memory int64) (why engine.Stop, over bool)
		status() *progress
	}
}

// New prepares a count, spending up to about that much work on the order of the
// items. It returns nil if it was cancelled, or found no order narrow enough.
func New(ctx context.Context, m *matrix.Matrix, effort int64) *Search {
	items := describe(m)
	order, work := findOrder(ctx, m, items, effort)
	if order == nil {
		return nil
	}
	return newSearch(m, items, order, work)
}

func newSearch(m *matrix.Matrix, items []item, order []int32, work int64) *Search {
	s := new(Search)
	switch p := newPlan(m, items, order); {
	case p == nil:
		return nil
	case p.bits <= 64:
		s.sweep = newSweep[[1]uint64](p)
	case p.bits <= 128:
		s.sweep = newSweep[[2]uint64](p)
	case p.bits <= 256:
		s.sweep = newSweep[[4]uint64](p)
	default:
		s.sweep = newSweep[[maxBits / 64]uint64](p)
	}
	s.sweep.status().work.Updates += uint64(work)
	return s
}

// Run carries the count on. It may be called again if it ran out of work.
func (s *Search) Run(ctx context.Context, job engine.Job) engine.Outcome {
	p := s.sweep.status()
	deadline := uint64(math.MaxUint64)
	if job.Work > 0 {
		deadline = p.work.Updates + uint64(job.Work)
	}
	limit, reported := new(big.Int).SetUint64(job.Limit), time.Now()
	for {
		why, over := s.sweep.step(job.Threads, job.Memory)
		switch {
		case over && why == engine.Exhausted:
			return engine.Outcome{Snapshot: engine.Snapshot{Count: p.count, Share: 1}, Engine: Name, Work: p.work}
		case job.Limit > 0 && p.count.Cmp(limit) >= 0:
			job.Resumable, why = false, engine.Limited
		case over:
		case ctx.Err() != nil:
			why = engine.Interrupted
		case p.work.Updates >= deadline:
			why = engine.OutOfWork
		default:
			if job.Report != nil && time.Since(reported) >= job.Every {
				job.Report(p.snapshot(job))
				reported = time.Now()
			}
			continue
		}
		return engine.Outcome{Snapshot: p.snapshot(job), Stop: why, Engine: Name, Work: p.work}
	}
}

// snapshot describes an unfinished count. A state stands for many prefixes, too
// many to list, so all that a checkpoint can say is that everything is left.
func (p *progress) snapshot(job engine.Job) engine.Snapshot {
	if job.Resumable {
		return engine.Snapshot{Count: new(big.Int), Share: min(p.done, 1), Rest: []matrix.Prefix{{}}}
	}
	return engine.Snapshot{Count: new(big.Int).Set(p.count), Share: min(p.done, 1)}
}

package learn

import (
	"context"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
)

// A worker drives one solver on behalf of the team.
type worker struct {
	*solver
	team  *team
	id    int
	spare int64 // bytes for learned clauses

	charged int64 // steps that the team knows of
	blocked int   // how many of the team's blocks the solver has
	alone   bool  // the other workers have yet to be started

	// Guarded by team.mu.
	inbox []traded
	left  float64
}

type traded struct {
	clause []literal
	glue   int
}

const (
	pollSteps = 100_000 // between looks at the context: well under a millisecond
	maxInbox  = 4096
)

const tradedGlue = 6

func (w *worker) run(ctx context.Context) {
	t := w.team
	w.solver = newSolver(t.formula, w.id, w.spare)
	w.alone = w.id == 0
	if !w.alone {
		w.export = w.trade
	}
	w.hunt(ctx)
	w.export = nil
	for ctx.Err() == nil {
		t.idle.Add(1)
		select {
		case branch := <-t.branches:
			w.list(ctx, branch)
		case <-ctx.Done():
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.work.Add(w.work)
}

// hunt searches the whole tree, until the team has found its fill of solutions.
func (w *worker) hunt(ctx context.Context) {
	for w.catchUp() < w.team.hunted && ctx.Err() == nil {
		result := w.search(w.nextPoll())
		for result == outOfSteps && w.poll(ctx) {
			result = w.search(w.nextPoll())
		}
		if result == exhausted {
			w.team.finish(engine.Exhausted)
		} else if result == solved && w.team.claim(w.solver) {
			w.team.deliver(w.solver)
		}
	}
}

// catchUp restarts, and takes in the clauses of the team. It returns how many
// solutions those rule out.
func (w *worker) catchUp() int {
	w.team.mu.Lock()
	blocks, inbox := w.team.blocks, w.inbox
	w.inbox = nil
	w.team.mu.Unlock()

	w.backtrack(0)
	for ; w.blocked < len(blocks); w.blocked++ {
		w.addAtRoot(blocks[w.blocked], permanent)
	}
	for _, t := range inbox {
		w.addAtRoot(t.clause, t.glue)
	}
	return w.blocked
}

// trade sends a good clause to the other workers.
func (w *worker) trade(clause []literal, glue int) {
	if glue > tradedGlue {
		return
	}
	t := traded{slices.Clone(clause), glue}
	w.team.mu.Lock()
	defer w.team.mu.Unlock()
	for i := range w.team.workers {
		if other := &w.team.workers[i]; other != w && len(other.inbox) < maxInbox {
			other.inbox = append(other.inbox, t)
		}
	}
}

// list delivers the solutions of a branch, less the parts that it gives away.
func (w *worker) list(ctx context.Context, branch []step) {
	t := w.team
	w.backtrack(0)
	w.path = branch
	for more := true; more; {
		if ctx.Err() != nil || w.steps >= w.nextPoll() && !w.poll(ctx) {
			return
		}
		switch w.search(w.nextPoll()) {
		case solved:
			t.deliver(w.solver)
			more = w.passSolution()
		case exhausted:
			more = false
		}
		if more && t.idle.Load() > 0 {
			w.donate()
		}
	}
	t.mu.Lock()
	w.left = 0
	t.mu.Unlock()
	if t.unended.Add(-1) == 0 {
		t.finish(engine.Exhausted)
	}
}

// donate gives a branch to an idle worker, unless another has just done so.
func (w *worker) donate() {
	if w.team.idle.Add(-1) >= 0 {
		if branch := w.split(); branch != nil {
			w.team.offer(branch)
			return
		}
	}
	w.team.idle.Add(1)
}

func (w *worker) nextPoll() int64 {
	steps := int64(pollSteps)
	if w.team.job.Work > 0 {
		steps = min(steps, w.team.job.Work)
	}
	if w.alone {
		steps = min(steps, w.team.soloSteps)
	}
	return w.charged + steps
}

// poll does what is due now and then, and reports whether to go on.
func (w *worker) poll(ctx context.Context) bool {
	t := w.team
	if spent := t.steps.Add(w.steps - w.charged); t.job.Work > 0 && spent >= t.job.Work {
		t.finish(engine.OutOfWork)
	}
	w.charged = w.steps
	if t.job.Report != nil {
		t.report(w)
	}
	if w.alone && w.steps >= t.soloSteps {
		w.alone = false
		for id := 1; id < len(t.workers); id++ {
			w.export = w.trade
			t.running.Go(func() { t.workers[id].run(ctx) })
		}
	}
	return ctx.Err() == nil
}

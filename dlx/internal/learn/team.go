package learn

import (
	"context"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
)

// A team is what the threads of one search share.
type team struct {
	formula *formula
	job     engine.Job
	tactics
	workers []worker
	running sync.WaitGroup
	cancel  context.CancelFunc

	count atomic.Uint64 // one at a time, so 64 bits last for centuries
	steps atomic.Int64

	branches chan []step  // parts of the tree that wait for a thread
	unended  atomic.Int32 // parts that wait or are being searched
	idle     atomic.Int32 // threads that wait, less the parts on their way to them

	mu         sync.Mutex
	blocks     [][]literal // a clause against each solution of the hunt
	stop       engine.Stop
	stopped    bool
	work       engine.Counters
	lastReport time.Time
	share      float64
}

// minSpareBytes is the room for learned clauses that makes another thread worth starting.
const minSpareBytes = 1 << 20

func newTeam(f *formula, job engine.Job, how tactics) *team {
	memory := job.Memory - f.bytes()
	threads := max(1, min(int64(job.Threads), memory/(f.solverBytes()+minSpareBytes)))
	t := &team{
		formula: f, job: job, tactics: how, stop: engine.Interrupted, lastReport: time.Now(),
		workers: make([]worker, threads), branches: make(chan []step, threads+1),
	}
	for id := range t.workers {
		t.workers[id] = worker{team: t, id: id, spare: memory/threads - f.solverBytes()}
	}
	t.offer(nil)
	t.idle.Add(-1)
	return t
}

func (t *team) run(ctx context.Context) engine.Outcome {
	ctx, t.cancel = context.WithCancel(ctx)
	defer t.cancel()
	t.workers[0].run(ctx)
	t.running.Wait()
	outcome := engine.Outcome{Snapshot: t.snapshot(), Stop: t.stop, Engine: name, Work: t.work}
	if t.stop == engine.Exhausted {
		outcome.Share = 1
	}
	return outcome
}

func (t *team) snapshot() engine.Snapshot {
	return engine.Snapshot{Count: new(big.Int).SetUint64(t.count.Load()), Share: t.share}
}

// finish ends the search. The first reason stands.
func (t *team) finish(why engine.Stop) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.stopped || why == engine.Limited {
		t.stop, t.stopped = why, true
	}
	t.cancel()
}

// deliver counts the new solution on a solver's trail.
func (t *team) deliver(s *solver) {
	count := t.count.Add(1)
	if t.job.Visit != nil && !t.job.Visit(s.solution()) || count == t.job.Limit {
		t.finish(engine.Limited)
	}
}

// claim reports whether the solution on a solver's trail is new and belongs to
// the hunt. If so, it rules the solution out for all.
func (t *team) claim(s *solver) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.blocks) >= t.hunted {
		return false
	}
	for _, block := range t.blocks {
		if s.falsifies(block) {
			return false
		}
	}
	var block []literal
	for l := range s.decisions {
		block = append(block, l.not())
	}
	t.blocks = append(t.blocks, block)
	return true
}

func (t *team) offer(branch []step) {
	t.unended.Add(1)
	t.branches <- branch
}

// report tells the job of progress, if it is time to.
func (t *team) report(w *worker) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if w.left = w.shareLeft(); time.Since(t.lastReport) < t.job.Every {
		return
	}
	left := 0.0
	for i := range t.workers {
		left += t.workers[i].left
	}
	t.share, t.lastReport = max(t.share, 1-left), time.Now()
	t.job.Report(t.snapshot())
}

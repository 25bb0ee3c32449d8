package bands

import (
	"context"
	"math/big"
	"sync"

	"github.com/dlxkit/dlxkit/dlx"
)

// What a join holds besides its tables, in bytes, with room for garbage.
const (
	fixedBytes  = 8 << 20
	workerBytes = 2 << 20
)

// A join is a count in progress.
type join struct {
	settings dlx.Settings
	stacks   [3]*stack
	tables   [3]*table
	classes  classes
	memory   allowance

	// The tasks are the pairs of an orbit of the first stack and one of the second.
	firsts  []orbit
	seconds [][]orbit // for each of firsts
	tasks   int

	mu          sync.Mutex // guards the rest
	first, next int        // the next task
	finished    int
	total       big.Int
	products    uint64
}

// Count counts the grid's solutions. The settings must have their defaults filled
// in, and their Progress is called very often. The count may pass the limit. It
// is a lower bound if the status is not Exhausted.
func (p *Plan) Count(ctx context.Context, s dlx.Settings) dlx.Result {
	j := &join{settings: s}
	// Rather do without some threads than run out of memory for their sake.
	threads := int(max(1, min(int64(s.Threads), s.MaxMemory/(8*workerBytes))))
	j.memory.left.Store(s.MaxMemory - fixedBytes - int64(threads)*workerBytes)
	if j.prepare(&p.grid) {
		var others sync.WaitGroup
		for range min(threads, j.tasks) - 1 {
			others.Go(func() { j.work(ctx) })
		}
		j.work(ctx)
		others.Wait()
		if j.finished == j.tasks {
			return j.result(dlx.Exhausted, nil)
		}
	}
	switch {
	case j.reachedLimit():
		return j.result(dlx.Limited, nil)
	case ctx.Err() != nil:
		return j.result(dlx.Undecided, context.Cause(ctx))
	}
	return j.result(dlx.Undecided, dlx.ErrMemory)
}

func (j *join) result(status dlx.Status, cause error) dlx.Result {
	return dlx.Result{Count: &j.total, Status: status, Cause: cause, Stats: dlx.Stats{Engine: "bands", Updates: j.products}}
}

// prepare lists the tasks. It reports false if memory has run out.
func (j *join) prepare(g *Grid) bool {
	for i := range j.stacks {
		j.stacks[i] = newStack(g, i)
	}
	for band := range j.tables {
		if j.memory.overdrawn() {
			return false
		}
		j.tables[band] = newTable(g, band, j.stacks[2].live[band], &j.memory)
	}
	j.classes = classesOf(g[:])
	cache := orbitCache{}
	for _, first := range j.stacks[0].orbits(j.classes) {
		if seconds := cache.of(j.stacks[1], j.classes.fixing(theAtlas().triples[first.partition])); len(seconds) > 0 {
			j.firsts, j.seconds = append(j.firsts, first), append(j.seconds, seconds)
			j.tasks += len(seconds)
		}
	}
	return true
}

// work does tasks until there are none left, or there is a reason to stop.
func (j *join) work(ctx context.Context) {
	w := newWorker(j)
	var sum, weight big.Int
	for first, second, ok := j.take(); ok; first, second, ok = j.take() {
		if !w.run(ctx, first.partition, second.partition) {
			return
		}
		sum.SetUint64(w.sum)
		j.finish(sum.Mul(&sum, weight.SetInt64(int64(first.size)*int64(second.size))), w.products)
	}
}

func (j *join) take() (first, second orbit, ok bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.first == len(j.firsts) || j.reachedLimit() {
		return first, second, false
	}
	first, second = j.firsts[j.first], j.seconds[j.first][j.next]
	if j.next++; j.next == len(j.seconds[j.first]) {
		j.first, j.next = j.first+1, 0
	}
	return first, second, true
}

func (j *join) finish(solutions *big.Int, products uint64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.total.Add(&j.total, solutions)
	j.products += products
	j.finished++
	if j.settings.Progress != nil {
		j.settings.Progress(float64(j.finished) / float64(j.tasks))
	}
}

func (j *join) reachedLimit() bool {
	return j.settings.Limit != 0 && (!j.total.IsUint64() || j.total.Uint64() >= j.settings.Limit)
}

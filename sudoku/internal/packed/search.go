package packed

import (
	"context"
	"math"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/dlxkit/dlxkit/dlx"
)

// Name is what the search calls itself in dlx.Stats.
const Name = "packed"

// A Status is how far a search has come.
type Status struct {
	Steps uint64  // work, each about a tenth of a microsecond
	Done  float64 // a guess at the share of the tree that is behind it
	Count uint64  // solutions so far
}

// A Job says what a search is to do.
type Job struct {
	dlx.Settings // with defaults filled in

	// Yield, if set, is given the digits of each solution on the caller's goroutine.
	// After a restart, it is given the first few again.
	Yield func(digits []uint16) bool

	// GiveUp is asked now and then whether to leave the problem to another engine.
	GiveUp func(Status) bool
}

const (
	// A search starts again after this many steps, and each time that they double,
	// until it has done a share of the tree. A higher share wastes more on a long search.
	firstReview = 1 << 13
	enoughDone  = 0.05

	// longestStint is the most steps between looks at the context: a few milliseconds.
	longestStint = 1 << 15

	// FewSolutions is the most solutions that a restart throws away.
	FewSolutions = 8
)

// Search returns false if it gives up, or cannot lay the problem out.
func Search(ctx context.Context, p *Problem, job Job) (dlx.Result, bool) {
	b := newBoard(ctx, p)
	if b == nil {
		return dlx.Result{}, false
	}
	t := &team{Job: job, searchers: []*searcher{newSearcher(b, newGuide(b.cells))}, review: firstReview, reported: time.Now()}
	t.stats.Engine = Name
	t.restart()
	result := dlx.Result{Status: dlx.Exhausted}
	for t.busy() {
		if ctx.Err() != nil {
			result.Status, result.Cause = dlx.Undecided, context.Cause(ctx)
			break
		}
		if job.GiveUp(t.Status) {
			return dlx.Result{}, false
		}
		t.reconsider()
		if t.round(); !t.collect() {
			result.Status = dlx.Limited
			break
		}
		t.report()
	}
	t.stats.Updates = t.Steps
	result.Count, result.Stats = new(big.Int).SetUint64(t.Count), t.stats
	return result, true
}

// A team searches in rounds. A round ends as soon as one searcher pauses, and
// between rounds only the caller's goroutine runs, so nothing needs a lock.
type team struct {
	Job
	Status
	searchers []*searcher
	review    uint64 // the step at which to think of a restart
	stats     dlx.Stats
	reported  time.Time
}

func (t *team) busy() bool {
	return slices.ContainsFunc(t.searchers, func(s *searcher) bool { return !s.idle() })
}

// reconsider starts again if little of the tree is done. The first guesses were
// made blind, and matter most. Each try is twice as long as the last.
func (t *team) reconsider() {
	if t.Steps >= t.review {
		t.review = 2 * t.Steps
		if t.Count <= FewSolutions && t.Done < enoughDone {
			t.restart()
		}
	}
}

func (t *team) restart() {
	for _, s := range t.searchers {
		s.forks, s.busy = s.forks[:0], 0
	}
	t.searchers[0].forks = append(t.searchers[0].forks, t.searchers[0].root())
	t.Count, t.Done = 0, 0
}

func (t *team) round() {
	limit := &stint{steps: min(t.review-t.Steps, longestStint), solutions: math.MaxUint64, list: t.Yield != nil}
	if t.Limit > 0 {
		limit.solutions = t.Limit - t.Count
	}
	if limit.list { // the first solution at once, and later ones in batches
		limit.solutions = min(limit.solutions, 1+min(t.Count, 256))
	}
	if t.Steps >= 2*firstReview {
		t.share()
	}
	working := slices.DeleteFunc(slices.Clone(t.searchers), func(s *searcher) bool { return s.idle() })
	var threads sync.WaitGroup
	for _, s := range working[1:] {
		threads.Go(func() { s.walk(limit) })
	}
	working[0].walk(limit)
	threads.Wait()
}

// share gives each idle thread the largest branch that another can spare.
func (t *team) share() {
	for i := range t.Threads {
		if i < len(t.searchers) && !t.searchers[i].idle() {
			continue
		}
		var giver *searcher
		for _, s := range t.searchers {
			if s.busy != 0 && len(s.forks) > 0 && (giver == nil || s.forks[0].share > giver.forks[0].share) {
				giver = s
			}
		}
		if giver == nil {
			return
		}
		if i == len(t.searchers) {
			t.searchers = append(t.searchers, newSearcher(giver.board, guide{}))
		}
		taker := t.searchers[i]
		taker.guide, taker.forks, taker.unused = giver.clone(), append(taker.forks, giver.forks[0]), nil
		giver.forks = slices.Delete(giver.forks, 0, 1)
	}
}

// collect adds up a round, and reports whether more solutions are wanted.
func (t *team) collect() (more bool) {
	more = true
	for _, s := range t.searchers {
		t.Steps, t.Done = t.Steps+s.steps, t.Done+s.done
		t.stats.Nodes, t.stats.Guesses = t.stats.Nodes+s.nodes, t.stats.Guesses+s.guesses
		if t.Yield == nil {
			t.Count += s.count
		}
		for i := 0; more && i < len(s.solutions); i++ {
			t.Count++
			more = t.Yield(s.solutions[i]) && t.Count != t.Limit
		}
		s.tally = tally{}
	}
	if t.Limit > 0 && t.Count >= t.Limit {
		t.Count, more = t.Limit, false
	}
	return more
}

func (t *team) report() {
	if t.Progress != nil && time.Since(t.reported) > 200*time.Millisecond {
		t.reported = time.Now()
		t.Progress(min(t.Done, 1))
	}
}

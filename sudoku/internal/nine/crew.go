package nine

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// stintNodes is what a walker does between looks at the rest of its crew,
	// some 50 microseconds' worth.
	stintNodes = 512

	// roundStints makes a round last a few milliseconds: long beside the cost of
	// waking threads, short beside the wait for an interrupt.
	roundStints = 128
)

// A crew counts one puzzle with a walker for each thread. It works in rounds,
// between which all stand still, so that they share out work with no lock.
type crew []*walker

func (c crew) total() (t tally) {
	for _, w := range c {
		t.solutions += w.solutions
		t.nodes += w.nodes
		t.guesses += w.guesses
		t.share += w.share
	}
	return t
}

func (c crew) idle() bool {
	return !slices.ContainsFunc(c, func(w *walker) bool { return !w.idle() })
}

// round walks until the round's stints are used up, or a walker runs out of
// work or finds all the solutions that are still wanted (0 for no limit).
func (c crew) round(wanted uint64) {
	c.balance()
	var stints atomic.Int64
	stints.Store(int64(roundStints * len(c)))
	work := func(w *walker) {
		limit := wanted
		if wanted != 0 {
			limit += w.solutions
		}
		for w.walk(stintNodes, limit, nil) && !w.idle() {
			if stints.Add(-1) <= 0 {
				return
			}
		}
		stints.Store(0)
	}
	var others sync.WaitGroup
	for _, w := range c[1:] {
		if !w.idle() {
			others.Go(func() { work(w) })
		}
	}
	work(c[0])
	others.Wait()
}

// balance gives each idle walker half the stack of the one that has most to do.
func (c crew) balance() {
	for _, w := range c {
		if w.idle() {
			if richest := slices.MaxFunc(c, compareBacklogs); richest != w {
				richest.give(w)
			}
		}
	}
}

// compareBacklogs orders walkers by their oldest waiting branch, which is
// usually the largest.
func compareBacklogs(a, b *walker) int {
	oldest := func(w *walker) float64 {
		if len(w.stack) == 0 {
			return 0
		}
		return w.stack[0].share
	}
	return cmp.Compare(oldest(a), oldest(b))
}

package packed

import (
	"slices"
	"sync/atomic"
)

// A searcher walks a part of the tree, depth first, on one thread.
type searcher struct {
	*board
	guide
	forks   []fork   // the branches that are left, shallowest first
	state   []mask   // the present node
	spare   [][]mask // for later nodes
	settled []int32  // cells whose digit has yet to leave their peers
	awake   bitset   // checks to run
	removed float32  // candidates, since the last guess
	tally
	perMean float32

	// Scratch space.
	partialSums     [maxWordTerms]mask
	reached, useful []uint64
}

// A fork is a branch that waits its turn: a node, less one digit of one cell.
type fork struct {
	state []mask
	cell  int32
	digit mask
	share float64 // of the whole tree, if all branches of a node were alike
	half  bool
}

// A tally is what a searcher has done since it was last asked.
type tally struct {
	count          uint64
	solutions      [][]uint16
	done           float64 // share of the tree
	nodes, guesses uint64
	steps          uint64 // each about one check
}

func newSearcher(b *board, g guide) *searcher {
	return &searcher{
		board: b, guide: g, state: slices.Clone(b.start),
		awake:   make(bitset, b.watchers.width),
		reached: make([]uint64, b.nodeWords), useful: make([]uint64, b.nodeWords),
	}
}

// root runs every check on the board's start, and returns the whole tree as a
// fork, unless it is a dead end.
func (s *searcher) root() (fork, bool) {
	for c := range s.checks {
		s.awake.add(int32(c))
	}
	for cell, m := range s.state[:s.cells] {
		if m == 0 {
			return fork{}, false
		} else if m.Single() {
			s.settled = append(s.settled, int32(cell))
		}
	}
	alive := s.propagate()
	return fork{state: slices.Clone(s.state), share: 1}, alive
}

// A stint says when a searcher is to pause.
type stint struct {
	steps, solutions uint64
	list             bool // whether to keep the solutions
	over             atomic.Bool
}

// walk searches until it runs out of forks, or some searcher's stint is over.
func (s *searcher) walk(t *stint) {
	for len(s.forks) > 0 && s.steps < t.steps && s.count < t.solutions {
		f := s.forks[len(s.forks)-1]
		s.forks = s.forks[:len(s.forks)-1]
		s.spare, s.state = append(s.spare, s.state), f.state
		s.removed = 0
		alive := s.try(f.cell, ^f.digit)
		if f.half {
			s.note(f.cell, 0, s.removed, alive, true)
		}
		if s.nodes++; !alive {
			s.done += f.share
		} else if s.dive(f.share) {
			s.record(t.list)
		}
		if t.over.Load() {
			return
		}
	}
	t.over.Store(true)
}

// dive guesses until it reaches a solution or a dead end, and leaves a fork at each guess.
func (s *searcher) dive(share float64) (solved bool) {
	for {
		cell, digit, ways := s.choose(s.board, s.state)
		if cell < 0 {
			s.done += share
			return true
		}
		part := share / float64(max(ways, -ways))
		s.forks = append(s.forks, fork{s.copyOfState(), cell, digit, share - part, ways < 0})
		s.nodes, s.guesses, s.steps, s.removed = s.nodes+1, s.guesses+1, s.steps+4, 0
		alive := s.try(cell, digit)
		s.note(cell, digit, s.removed, alive, ways < 0)
		if share = part; !alive {
			s.done += share
			return false
		}
	}
}

func (s *searcher) copyOfState() (state []mask) {
	if last := len(s.spare) - 1; last >= 0 {
		state, s.spare = s.spare[last], s.spare[:last]
	}
	return append(state[:0], s.state...)
}

func (s *searcher) record(list bool) {
	if s.count++; list {
		digits := make([]uint16, s.cells)
		for cell := range digits {
			digits[cell] = uint16(s.state[cell].Lowest())
		}
		s.solutions = append(s.solutions, digits)
	}
}

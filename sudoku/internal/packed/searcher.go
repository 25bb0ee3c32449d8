package packed

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// A searcher walks a part of the tree on one thread. Each lane goes down one
// path, and leaves the other branches on a stack that all the lanes share.
type searcher struct {
	*board
	guide
	tally
	forks  []fork     // shallowest first, roughly
	unused [][]uint16 // for later nodes

	slots, temps []vector
	outcome
	busy  uint16 // a bit for each lane that has a node
	paths [lanes]path
}

// A fork is a branch that waits its turn.
type fork struct {
	node  []uint16
	size  int     // its bits
	share float64 // of the whole tree, if all branches of a node were alike
}

// A path is what is known of the node in a lane.
type path struct {
	size  int // before the latest sweep
	share float64
	guess guess // that led to it, if it is a first branch
	spare int   // the candidates that had yet to go before that guess
}

// A tally is what a searcher has done since it was last asked.
type tally struct {
	count          uint64
	solutions      [][]uint16
	done           float64 // share of the tree
	nodes, guesses uint64
	steps          uint64
}

// A stint says when a searcher is to pause.
type stint struct {
	steps, solutions uint64
	list             bool // whether to keep the solutions
	over             atomic.Bool
}

func newSearcher(b *board, g guide) *searcher {
	return &searcher{board: b, guide: g, slots: make([]vector, len(b.start)), temps: make([]vector, max(b.scratch, 1))}
}

func (s *searcher) idle() bool { return s.busy == 0 && len(s.forks) == 0 }

// quiet is the most bits that a sweep may take from a lane which then guesses.
// Waiting for no change saves a few guesses, but costs a sweep at each.
const quiet = 10

// walk searches until it runs out of nodes, or some searcher's stint is over.
func (s *searcher) walk(t *stint) {
	for !s.idle() && s.steps < t.steps && s.count < t.solutions && !t.over.Load() {
		for s.busy != 1<<lanes-1 && len(s.forks) > 0 {
			s.load(uint(bits.TrailingZeros16(^s.busy)))
		}
		sweep(s.program, s.slots, s.temps, s.busy, &s.outcome)
		s.steps += s.sweepSteps()
		for busy := s.busy; busy != 0; busy &= busy - 1 {
			s.advance(uint(bits.TrailingZeros16(busy)), t.list)
		}
	}
	t.over.Store(true)
}

// load moves the latest fork into a free lane.
func (s *searcher) load(lane uint) {
	f := s.forks[len(s.forks)-1]
	s.forks, s.unused = s.forks[:len(s.forks)-1], append(s.unused, f.node)
	for i, m := range f.node[:len(s.slots)] {
		s.slots[i].set(lane, m)
	}
	s.paths[lane] = path{size: f.size, share: f.share}
	s.busy |= 1 << lane
	s.nodes++
}

// advance acts on what a sweep did to a lane.
func (s *searcher) advance(lane uint, list bool) {
	p := &s.paths[lane]
	if s.alive.get(lane) == 0 {
		s.noteFailure(p.guess, s.suspects[s.passed.get(lane)])
		s.free(lane)
		return
	}
	lost := p.size - int(s.size.get(lane))
	if p.size -= lost; lost > quiet {
		return
	}
	node := s.read(lane)
	c, spare := s.choose(node[:s.cells], s.houses)
	s.noteSuccess(p.guess, p.spare-spare)
	if c.ways > 0 {
		s.branch(lane, node, c)
		p.spare = spare
		return
	}
	if p.guess = (guess{}); lost == 0 {
		s.record(node[:s.cells], list)
		s.free(lane)
	}
	s.unused = append(s.unused, node)
}

// branch makes a guess in a lane, and leaves its node, less the guess, as a fork.
func (s *searcher) branch(lane uint, node []uint16, c choice) {
	p := &s.paths[lane]
	s.slots[c.cell].set(lane, c.digit)
	node[c.cell] &^= c.digit
	share := p.share / float64(c.ways)
	s.forks = append(s.forks, fork{node, p.size - 1, p.share - share})
	p.size, p.share, p.guess = p.size-bits.OnesCount16(node[c.cell]), share, c.guess
	s.nodes, s.guesses = s.nodes+1, s.guesses+1
}

func (s *searcher) free(lane uint) {
	s.done += s.paths[lane].share
	s.busy &^= 1 << lane
}

// read returns a copy of the node in a lane.
func (s *searcher) read(lane uint) (node []uint16) {
	if last := len(s.unused) - 1; last >= 0 {
		node, s.unused = s.unused[last], s.unused[:last]
	}
	node = slices.Grow(node[:0], len(s.slots))[:len(s.slots)]
	for i := range node {
		node[i] = s.slots[i].get(lane)
	}
	return node
}

func (s *searcher) record(cells []uint16, list bool) {
	if s.count++; list {
		digits := make([]uint16, len(cells))
		for cell, m := range cells {
			digits[cell] = uint16(bits.Len16(m))
		}
		s.solutions = append(s.solutions, digits)
	}
}

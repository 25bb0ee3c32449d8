package nine

import (
	"math/bits"
	"slices"
	"sync"
)

// patience is the number of dead ends in a row after which a walker guesses by
// blame. Proper puzzles seldom reach it (hardest-1106), and are slower by blame.
const patience = 1024

// A branch says where in the search tree a board stands.
type branch struct {
	share   float64 // of the whole tree, if siblings were all of one size
	guessed place   // the cell of the last guess
}

// A node is a board that waits for a lane.
type node struct {
	board Board
	branch
}

// A tally adds up what a search has done.
type tally struct {
	solutions, nodes, guesses uint64
	share                     float64 // of the tree that is finished
}

// A walker searches one puzzle, or a part of it, on one thread. Its lanes share
// a stack, so that they go depth first together.
type walker struct {
	lanes    *lanes // allocated alone, which aligns it to cache lines
	branches [laneCount]branch
	stack    []node
	busy     laneSet

	// usable gains a lane at each dead end or solution. The first descent often
	// reaches the limit by itself, and other lanes would only slow it down.
	usable laneSet

	tally
	deadEnds uint64 // since the last solution
	blame    blame
	digits   Digits // the solution being yielded
}

var walkers = sync.Pool{New: func() any { return &walker{lanes: new(lanes)} }}

// newWalker returns a walker with nothing to do. Put it back in walkers after use.
func newWalker() *walker {
	w := walkers.Get().(*walker)
	*w = walker{lanes: w.lanes, stack: w.stack[:0], usable: 3}
	return w
}

func (w *walker) idle() bool { return w.busy == 0 && len(w.stack) == 0 }

// walk searches about so many more nodes, or until it is idle. It hands each
// solution to yield, unless that is nil. It reports false if yield did, or if
// the walker's solutions have reached the limit.
func (w *walker) walk(nodes, limit uint64, yield func(*Digits) bool) bool {
	for end := w.nodes + nodes; w.nodes < end && !w.idle(); {
		w.fill()
		dead, solved, stuck := sweep(w.lanes, w.busy)
		for ; dead != 0; dead = dead.rest() {
			w.blame[w.branches[dead.first()].guessed%places]++
			w.deadEnds++
			w.finish(dead.first())
		}
		for ; solved != 0; solved = solved.rest() {
			w.solutions++
			w.deadEnds = 0
			w.finish(solved.first())
			if yield != nil {
				w.lanes.solution(solved.first(), &w.digits)
			}
			if yield != nil && !yield(&w.digits) || w.solutions == limit {
				return false
			}
		}
		for ; stuck != 0; stuck = stuck.rest() {
			w.split(stuck.first())
		}
	}
	return true
}

// fill moves nodes from the stack to the free lanes.
func (w *walker) fill() {
	for free := w.usable &^ w.busy; free != 0 && len(w.stack) > 0; free = free.rest() {
		lane, top := free.first(), &w.stack[len(w.stack)-1]
		put(w.lanes, lane, &top.board)
		w.branches[lane] = top.branch
		w.stack = w.stack[:len(w.stack)-1]
		w.busy |= 1 << lane
		w.nodes++
	}
}

// finish frees a lane that is dead or solved.
func (w *walker) finish(lane int) {
	w.share += w.branches[lane].share
	w.busy &^= 1 << lane
	w.usable = w.usable<<1 | 1
}

// split guesses in a stuck lane, and stacks the alternative.
func (w *walker) split(lane int) {
	w.stack = slices.Grow(w.stack, 1)[:len(w.stack)+1]
	rest := &w.stack[len(w.stack)-1]
	var s survey
	take(w.lanes, lane, &rest.board, &s)
	var p place
	if w.deadEnds < patience {
		p = s.choose(&rest.board)
	} else {
		p = s.chooseByBlame(&rest.board, &w.blame)
	}
	whole := w.branches[lane].share
	part := whole / float64(bits.OnesCount32(rest.board.at(p)))
	w.branches[lane], rest.branch = branch{part, p}, branch{whole - part, p}
	w.lanes.guess(lane, &rest.board, p)
	w.nodes++
	w.guesses++
}

// give moves every other node of w's stack to an idle walker, so that each has
// both large branches and small ones.
func (w *walker) give(to *walker) {
	kept := w.stack[:0]
	for i, n := range w.stack {
		if i%2 == 0 {
			to.stack = append(to.stack, n)
		} else {
			kept = append(kept, n)
		}
	}
	w.stack = kept
}

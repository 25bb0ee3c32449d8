package learn

import "math/bits"

// A brancher chooses decisions. Each makes a literal true, since taking an option
// settles far more than refusing one.
type brancher struct {
	heap
	increment float64 // what a conflict adds to an activity; it grows, so old ones fade

	saved      []bool // for each literal, whether it was true when last set
	target     []bool // whether it is true in the assignment that the search aims for
	targetSize int    // how long a trail must be to become the target

	hints    []int32 // options to take before any others, while the search follows a guess
	nextHint int
	hinted   []int // for each level that a hint opened, the number of that hint
}

const (
	// fade is slow beside a SAT solver's. That saves a third of the conflicts in
	// proofs of hard 25x25 puzzles.
	fade = 1 / 0.99

	// shortlist is how many places at the top of the heap a decision looks at.
	shortlist = 64
)

func (s *solver) initBrancher() {
	activity := make([]float64, s.variables)
	for v := range s.variables {
		activity[v] = 1e-3 * s.tightness(v) * (1 + s.rng.Float64()/16)
	}
	s.heap, s.increment = newHeap(activity), 1
	s.saved, s.target = make([]bool, 2*s.variables), make([]bool, 2*s.variables)
}

func (b *brancher) bump(v int32) {
	b.activity[v] += b.increment
	if b.place[v] != absent {
		b.raise(v)
	}
}

func (b *brancher) decay() {
	const ceiling = 1e100
	if b.increment *= fade; b.increment > ceiling {
		b.increment /= ceiling
		for v := range b.activity {
			b.activity[v] /= ceiling
		}
	}
}

// release notes that a true literal has been undone.
func (b *brancher) release(l literal) {
	b.saved[l], b.saved[l.not()] = true, false
	if v := l.variable(); b.place[v] == absent {
		b.push(v)
	}
}

// rewindHints makes the hints above a level due again.
func (b *brancher) rewindHints(level int32) {
	if int(level) < len(b.hinted) {
		b.nextHint, b.hinted = b.hinted[level], b.hinted[:level]
	}
}

// aim makes the trail below the conflict's level the target, if it is the longest.
func (s *solver) aim() {
	if size := int(s.levels[len(s.levels)-1]); size > s.targetSize {
		s.targetSize = size
		for _, l := range s.trail[:size] {
			s.target[l], s.target[l.not()] = true, false
		}
	}
}

// choose returns the next decision. Some variable must be unset.
func (s *solver) choose() literal {
	for ; s.nextHint < len(s.hints); s.nextHint++ {
		if l := positive(s.hints[s.nextHint]); s.values[l] == unknown {
			s.hinted = append(s.hinted, s.nextHint)
			return l
		}
	}
	l := positive(s.mostUrgent())
	if s.stable {
		return s.inPhase(l)
	}
	return l
}

// mostUrgent returns a variable that has been in many recent conflicts, and
// whose groups have few members left.
func (s *solver) mostUrgent() int32 {
	for s.values[positive(s.order[0])] != unknown {
		s.pop()
	}
	best, most := s.order[0], 0.0
	if len(s.seatsOf(positive(best))) == 0 {
		return best
	}
	for _, v := range s.order[:min(len(s.order), shortlist)] {
		if s.values[positive(v)] == unknown {
			if urgency := s.activity[v] * s.tightness(v); urgency > most {
				best, most = v, urgency
			}
		}
	}
	return best
}

// tightness adds up the chance that each of a variable's groups picks it.
func (s *solver) tightness(v int32) (sum float64) {
	for _, at := range s.seatsOf(positive(v)) {
		sum += 1 / float64(bits.OnesCount64(s.alive[at.group()]))
	}
	return sum
}

// inPhase returns l or an unset rival of it: one from the target if it can, or else
// one that was true when last set.
func (s *solver) inPhase(l literal) literal {
	for _, phase := range [...][]bool{s.target, s.saved} {
		for _, at := range s.seatsOf(l) {
			for _, member := range s.group(at.group()) {
				if phase[member] && s.values[member] == unknown {
					return member
				}
			}
		}
	}
	return l
}

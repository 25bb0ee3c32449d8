package learn

// A brancher chooses decisions: the variable that has been in the most recent
// conflicts, with the value that it had when the search last went well.
type brancher struct {
	heap
	increment float64 // what a conflict adds to an activity; it grows, so old ones fade

	saved      []int8 // for each variable, its last value
	target     []int8 // its value in the longest trail with no conflict
	targetSize int
}

const (
	fade = 1 / 0.95
)

func (s *solver) initBrancher() {
	activity := make([]float64, s.variables)
	for v := range s.variables {
		for _, at := range s.seatsOf(positive(v)) {
			size := float64(len(s.group(at.group())))
			activity[v] += 1 / (size * size)
		}
		activity[v] *= 1e-3 * (1 + s.rng.Float64()/16)
	}
	s.heap, s.increment = newHeap(activity), 1
	s.saved, s.target = make([]int8, s.variables), make([]int8, s.variables)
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
	v := l.variable()
	b.saved[v] = 1 - 2*int8(l&1)
	if b.place[v] == absent {
		b.push(v)
	}
}

// aim makes the trail below the conflict's level the target, if it is the longest.
func (s *solver) aim() {
	if size := int(s.levels[len(s.levels)-1]); size > s.targetSize {
		s.targetSize = size
		for _, l := range s.trail[:size] {
			s.target[l.variable()] = 1 - 2*int8(l&1)
		}
	}
}

// mostActive returns an unset variable. There must be one.
func (s *solver) mostActive() int32 {
	for s.values[positive(s.order[0])] != unknown {
		s.pop()
	}
	return s.order[0]
}

// choose returns the next decision.
func (s *solver) choose() literal {
	v := s.mostActive()
	phase := s.saved[v]
	if s.stable && s.target[v] != unknown {
		phase = s.target[v]
	}
	if phase == isFalse {
		return positive(v).not()
	}
	return positive(v)
}

package packed

import (
	"math"
	"math/bits"
	"slices"
)

var measure = tune("M", 0)
var deep = tune("DEEP", 1)
var lg = func() (t [65]float32) {
	for i := 1; i < 65; i++ {
		t[i] = float32(math.Log(float64(i)))
	}
	return
}()
var robin = int32(tune("ROBIN", 1))

// try limits a slot to some bits and follows that through. It reports false at a dead end.
func (s *searcher) try(slot int32, m mask) bool {
	if s.keep(slot, m) && s.propagate() {
		return true
	}
	clear(s.awake)
	s.settled = s.settled[:0]
	return false
}

// propagate runs the checks that are awake, in turn, until none is. Before each,
// the digits of settled cells leave their peers.
func (s *searcher) propagate() bool {
	for c := int32(0); s.spread(); {
		if c = s.awake.next(c * robin); c < 0 {
			if c = s.awake.next(0); c < 0 {
				return true
			}
		}
		if s.steps++; !s.checks[c].run(s) {
			if deep > 0 {
				s.blame(s.suspects[c])
			} else {
				s.blame(s.scopes[c])
			}
			if measure == 2 {
				var sum float32
				for _, w := range s.weights[:s.cells] {
					sum += w + s.unit
				}
				s.perMean = float32(s.cells) / sum
			}
			return false
		}
		// Only a newly settled cell is worth running the same check again.
		if len(s.settled) == 0 {
			s.awake.remove(c)
		}
	}
	return false
}

var spreadBlame = tune("SB", 0)

func (s *searcher) spread() bool {
	for len(s.settled) > 0 {
		cell := s.settled[len(s.settled)-1]
		s.settled = s.settled[:len(s.settled)-1]
		s.steps++
		// Which peers have the digit is hard to predict, so they are gathered with no branch.
		state, digit := s.state, index(s.state[cell])
		for peers := range slices.Chunk(s.peers[cell], 64) {
			var hits mask
			for i, peer := range peers {
				hits |= state[peer] >> digit & 1 << (i % 64)
			}
			for ; hits != 0; hits &= hits - 1 {
				if peer := peers[hits.Lowest()-1]; !s.shrink(peer, ^(1 << digit)) {
					if spreadBlame > 0 {
						s.blame([]int32{cell, peer})
					}
					return false
				}
			}
		}
	}
	return true
}

// keep limits a slot to some bits, and reports false if that is a dead end.
func (s *searcher) keep(slot int32, m mask) bool {
	return s.state[slot]&^m == 0 || s.shrink(slot, m)
}

// shrink is keep for a slot that is known to lose a bit.
func (s *searcher) shrink(slot int32, m mask) bool {
	before := s.state[slot]
	m &= before
	s.state[slot] = m
	awake := s.awake
	for w, watchers := range s.watchers.row(slot)[:len(awake)] {
		awake[w] |= watchers
	}
	if int(slot) >= s.cells {
		return m != 0 || int(slot) < s.digitSlots // a bag may well lack nothing
	}
	switch measure {
	case 0:
		s.removed += float32((before ^ m).Count())
	case 1:
		s.removed += 4 * (lg[before.Count()] - lg[m.Count()])
	case 2:
		s.removed += float32((before ^ m).Count()) * (s.weights[slot] + s.unit) * s.perMean
	}
	if m.Single() {
		s.settled = append(s.settled, slot)
	}
	return m != 0
}

func (s *searcher) keepAll(cells []int32, m mask) bool {
	for _, cell := range cells {
		if !s.keep(cell, m) {
			return false
		}
	}
	return true
}

func (s *searcher) union(cells []int32) (m mask) {
	for _, cell := range cells {
		m |= s.state[cell]
	}
	return m
}

// place puts each of the digits in the only one of the cells that may hold it.
func (s *searcher) place(cells []int32, digits mask) bool {
	for i := 0; digits != 0; i++ {
		if m := s.state[cells[i]] & digits; m != 0 {
			if digits &^= m; !m.Single() || !s.keep(cells[i], m) {
				return false
			}
		}
	}
	return true
}

// claim takes digits that must be among the cells, and removes each from the
// slots that see all its places.
func (s *searcher) claim(cells []int32, digits mask) bool {
	state := s.state
	for ; digits != 0; digits &= digits - 1 {
		digit := index(digits)
		var places mask
		for i, cell := range cells {
			places |= state[cell] >> digit & 1 << (i % 64)
		}
		if places.Single() {
			if places == 0 || !s.keep(cells[index(places)], 1<<digit) {
				return false
			}
			continue
		}
		sees, width := s.sees.words, s.sees.width
		for w := range width {
			common := ^uint64(0)
			for m := places; m != 0; m &= m - 1 {
				common &= sees[int(cells[index(m)])*width+w]
			}
			for ; common != 0; common &= common - 1 {
				if !s.keep(int32(64*w+bits.TrailingZeros64(common)), ^(1 << digit)) {
					return false
				}
			}
		}
	}
	return true
}

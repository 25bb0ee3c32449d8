package fill

import (
	"math/bits"
	"math/rand/v2"
)

// start fills a block by a random matching, which avoids clashes where it can.
func (s *search) start(cells []int32) {
	if len(cells) == 0 {
		return
	}
	holders := s.holders(cells[0])
	for d := range holders {
		holders[d] = nobody
	}
	seen := make([]bool, len(holders))
	for _, i := range s.rng.Perm(len(cells)) {
		clear(seen)
		s.augment(cells[i], holders, seen)
	}
	for d, cell := range holders {
		if cell != nobody {
			s.put(cell, uint16(d))
		}
	}
}

const nobody = -1

// augment finds the cell a digit, moving other cells if it must.
func (s *search) augment(cell int32, holders []int32, seen []bool) bool {
	best := s.newChoice()
	for d := range s.Digits(int(cell)) {
		if holders[d] == nobody {
			best.offer(int32(d), s.load(cell, uint16(d)))
		}
		s.steps += 2
	}
	if best.ties > 0 {
		holders[best.value] = cell
		return true
	}
	for d := range s.Digits(int(cell)) {
		if !seen[d] {
			if seen[d] = true; s.augment(holders[d], holders, seen) {
				holders[d] = cell
				return true
			}
		}
	}
	return false
}

// clashingCell returns a cell of a random clash, if there is one.
func (s *search) clashingCell() (cell int32, ok bool) {
	for len(s.clashes) > 0 {
		i, last := s.rng.IntN(len(s.clashes)), len(s.clashes)-1
		at := s.clashes[i]
		if s.tally[at] < 2 {
			s.listed[at], s.clashes[i] = false, s.clashes[last]
			s.clashes = s.clashes[:last]
			continue
		}
		cells, d := s.lineCells[int(at)/(s.Side+1)], uint16(int(at)%(s.Side+1))
		oldest, anyone := s.newChoice(), s.newChoice()
		for _, cell := range cells {
			if s.digits[cell] == d {
				oldest.offer(cell, int(s.moved[cell]))
				anyone.offer(cell, 0)
			}
		}
		s.steps += int64(len(cells))/2 + 10
		if s.rng.IntN(2) == 0 {
			return anyone.value, true
		}
		return oldest.value, true // which keeps a chain going forward
	}
	return 0, false
}

// mend makes the best swap for a cell. One that adds clashes is made only rarely.
func (s *search) mend(cell int32) {
	d, holders, best := s.digits[cell], s.holders(cell), s.newChoice()
	s.lift(cell)
	before := s.load(cell, d)
	for w, word := range s.Set(int(cell)) {
		s.steps += 4 * int64(bits.OnesCount64(word))
		for ; word != 0; word &= word - 1 {
			e := uint16(64*w + bits.TrailingZeros64(word) + 1)
			if other := holders[e]; e != d && s.Has(int(other), int(d)) {
				s.lift(other)
				best.offer(other, s.load(cell, e)+s.load(other, d)-before-s.load(other, e))
				for _, line := range s.linesOf(other) {
					s.tally[line+int32(e)]++
				}
			}
		}
	}
	s.put(cell, d)
	if best.ties > 0 && (best.cost <= 0 || s.rng.IntN(uphill<<min(4*(best.cost-1), 20)) == 0) {
		s.swap(cell, best.value)
	}
}

// uphill is the odds against a swap that adds one clash. Shorter odds stir up more
// clashes than are mended, and longer ones leave the search stuck.
const uphill = 30

func (s *search) swap(a, b int32) {
	x, y := s.digits[a], s.digits[b]
	s.moves++
	s.lift(a)
	s.lift(b)
	s.put(a, y)
	s.put(b, x)
}

// shake makes some random swaps, so that the search moves on to another solution.
func (s *search) shake() {
	for _, cells := range s.blocks {
		s.steps += 10
		if len(cells) < 2 {
			continue
		}
		a, b := cells[s.rng.IntN(len(cells))], cells[s.rng.IntN(len(cells))]
		if a != b && s.Has(int(a), int(s.digits[b])) && s.Has(int(b), int(s.digits[a])) {
			s.swap(a, b)
		}
	}
}

// A choice keeps the cheapest value offered, and breaks ties at random.
type choice struct {
	value      int32
	cost, ties int
	rng        *rand.Rand
}

func (s *search) newChoice() choice { return choice{rng: s.rng} }

func (c *choice) offer(value int32, cost int) {
	if c.ties == 0 || cost < c.cost {
		c.value, c.cost, c.ties = value, cost, 1
	} else if cost == c.cost {
		if c.ties++; c.rng.IntN(c.ties) == 0 {
			c.value = value
		}
	}
}

package nine

// sweep sweeps the busy lanes until some are dead, solved or stuck.
func sweep(l *lanes, busy laneSet) (dead, solved, stuck laneSet) {
	for {
		alive, resting, placed := sweepOnce(l, busy)
		dead, resting = busy&^alive, busy&alive&resting
		if dead|resting != 0 {
			return dead, resting & placed, resting &^ placed
		}
	}
}

// sweepOnceGo sweeps at least the busy lanes, two at a time in 64-bit words. It returns
// those with no contradiction, those that did not change, and those with no open cell.
func sweepOnceGo(l *lanes, busy laneSet) (alive, resting, placed laneSet) {
	for first := uint(0); busy>>first != 0; first += 2 {
		if busy>>first&3 == 0 {
			continue
		}
		s := duoSweep{filled: duoGuards, present: duoFull, placed: duoFull}
		s.run(l, first)
		alive |= zero(duoGuards&^s.filled|duoFull&^s.present) << first
		resting |= zero(s.changes) << first
		placed |= zero(duoFull&^s.placed) << first
	}
	return alive, resting, placed
}

// A duo holds the same word of two neighbouring lanes.
type duo uint64

const (
	both      duo = 1 | 1<<32
	duoFull       = both * full
	duoGuards     = both * guards
)

// zero returns a bit for each half of d that is zero.
func zero(d duo) (s laneSet) {
	if uint32(d) == 0 {
		s = 1
	}
	if d>>32 == 0 {
		s |= 2
	}
	return s
}

// A duoSweep is what one sweep of two lanes has seen.
type duoSweep struct {
	filled  duo // has every guard bit while no cell is empty
	present duo // the digits that every box can hold
	placed  duo // the digits that every box has placed
	changes duo
}

// A stack is the lanes, from the first word of a stack to its last.
type stack [21][laneCount]uint32

func (k *stack) at(w int, first uint) duo { return duo(k[w][first]) | duo(k[w][first+1])<<32 }

func (k *stack) triad(w int, first uint) duo {
	return k.at(w, first) | k.at(w+1, first) | k.at(w+2, first)
}

// set writes a word, and returns the bits that it changed.
func (k *stack) set(w int, first uint, d duo) duo {
	old := k.at(w, first)
	k[w][first], k[w][first+1] = uint32(d), uint32(d>>32)
	return old ^ d
}

// run sweeps an even lane and the next one.
func (s *duoSweep) run(l *lanes, first uint) {
	first &= laneCount - 2
	left, middle, right := (*stack)(l[0:]), (*stack)(l[3:]), (*stack)(l[6:])
	var a [3]duo
	b := [3]duo{middle.triad(0, first), middle.triad(9, first), middle.triad(18, first)}
	c := [3]duo{right.triad(0, first), right.triad(9, first), right.triad(18, first)}
	s.narrow(left, first, &a, &b, &c)
	s.narrow(middle, first, &b, &c, &a)
	s.narrow(right, first, &c, &a, &b)
}

// narrow sweeps one stack, given the rows' triads in the other two, and leaves
// its own in triads. The cells are written out one by one, since the compiler
// unrolls no loop.
func (s *duoSweep) narrow(k *stack, first uint, triads, a, b *[3]duo) {
	first &= laneCount - 2
	c0, c1, c2 := k.at(0, first), k.at(1, first), k.at(2, first)
	c3, c4, c5 := k.at(9, first), k.at(10, first), k.at(11, first)
	c6, c7, c8 := k.at(18, first), k.at(19, first), k.at(20, first)

	v0, v1, v2 := c0|c3|c6, c1|c4|c7, c2|c5|c8
	col0, col1, col2 := fitting(nextBand(v0), nextBand(v1), nextBand(v2), lastBand(v0), lastBand(v1), lastBand(v2))
	row0, row1, row2 := fitting(a[0], a[1], a[2], b[0], b[1], b[2])
	c0, c1, c2 = c0&row0&col0, c1&row0&col1, c2&row0&col2
	c3, c4, c5 = c3&row1&col0, c4&row1&col1, c5&row1&col2
	c6, c7, c8 = c6&row2&col0, c7&row2&col1, c8&row2&col2

	h0, h1, h2 := c0|c1|c2, c3|c4|c5, c6|c7|c8
	twice := repeated(c0, c1, c2) | repeated(c3, c4, c5) | repeated(c6, c7, c8) | repeated(h0, h1, h2)
	s.present &= h0 | h1 | h2

	var x [9]struct{ candidates, single duo }
	filled, placed := s.filled, duo(0)
	for i, c := range [9]duo{c0, c1, c2, c3, c4, c5, c6, c7, c8} {
		c &^= occupied(c&^twice) & twice
		filled &= c + duoFull
		single := c &^ occupied(c&(c+duoFull))
		x[i].candidates, x[i].single = c, single
		placed |= single
	}
	s.filled = filled
	s.placed &= placed

	for row := range triads {
		x := x[3*row:][:3]
		d0, d1, d2 := x[0].candidates&^placed|x[0].single, x[1].candidates&^placed|x[1].single, x[2].candidates&^placed|x[2].single
		s.changes |= k.set(9*row, first, d0) | k.set(9*row+1, first, d1) | k.set(9*row+2, first, d2)
		triads[row] = d0 | d1 | d2
	}
}

// repeated returns the digits that are in two or more of a, b and c.
func repeated(a, b, c duo) duo { return a&b | (a|b)&c }

// fitting takes the digits of the three parallel triads of two boxes, a and b.
// It returns those that each triad of the third box may hold.
func fitting(a0, a1, a2, b0, b1, b2 duo) (c0, c1, c2 duo) {
	return a1&b2 | a2&b1, a0&b2 | a2&b0, a0&b1 | a1&b0
}

// occupied returns all nine bits of each field that is not empty.
func occupied(d duo) duo {
	g := (d + duoFull) & duoGuards
	return g - g>>9
}

// nextBand gives each field the value of the one below it on the grid, cyclically.
func nextBand(d duo) duo {
	const bottom = both * anyDigit << (2 * fieldBits)
	return d>>fieldBits&(duoFull&^bottom) | d<<(2*fieldBits)&bottom
}

// lastBand is the inverse of nextBand.
func lastBand(d duo) duo {
	const top = both * anyDigit
	return d<<fieldBits&(duoFull&^top) | d>>(2*fieldBits)&top
}

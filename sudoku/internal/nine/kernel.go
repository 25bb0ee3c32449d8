package nine

// The kernels in Go. The assembly does the same, bit for bit.

// loadGo sets b to the givens, and reports whether all are at most 9.
func loadGo(b *Board, givens *Digits) bool {
	candidates := [16]uint32{anyDigit, 1, 2, 4, 8, 16, 32, 64, 128, 256}
	var highest uint16
	for w := range words {
		top, middle, bottom := givens[w], givens[words+w], givens[2*words+w]
		highest = max(highest, top, middle, bottom)
		b[w] = candidates[top%16] | candidates[middle%16]<<fieldBits | candidates[bottom%16]<<(2*fieldBits)
	}
	return highest <= 9
}

// putGo copies b into a lane.
func putGo(l *lanes, lane int, b *Board) {
	for w, word := range b {
		l[w][uint(lane)%laneCount] = word
	}
}

// A survey sorts the cells of a board by how many candidates they have.
type survey struct {
	open  placeSet // two or more
	pairs placeSet // exactly two
}

// takeGo copies a lane into b, and surveys it.
func takeGo(l *lanes, lane int, b *Board, s *survey) {
	// Multiplying by this lines up the three guard bits, at bits 29 to 31.
	const gather = 1<<20 | 1<<11 | 1<<2
	*s = survey{}
	for w := range uint(words) {
		word := l[w][uint(lane)%laneCount]
		b[w] = word
		second := word & (word + full)
		third := second & (second + full)
		open := (second + full) & guards
		pairs := open &^ (third + full)
		s.open[w/16] |= uint64(open*gather>>29) << ((4*w + 1) % 64)
		s.pairs[w/16] |= uint64(pairs*gather>>29) << ((4*w + 1) % 64)
	}
}

// sweepGo sweeps the busy lanes until some are dead, solved or stuck.
func sweepGo(l *lanes, busy laneSet) (dead, solved, stuck laneSet) {
	for dead|solved|stuck == 0 {
		for first := uint(0); first < laneCount; first += 2 {
			if busy>>first&3 == 0 {
				continue
			}
			faults, changes, open := sweepTwo(l, first)
			isDead := nonZero(faults) << first & busy
			atRest := 3 << first & busy &^ (nonZero(changes)<<first | isDead)
			isOpen := nonZero(open) << first
			dead, solved, stuck = dead|isDead, solved|atRest&^isOpen, stuck|atRest&isOpen
		}
	}
	return dead, solved, stuck
}

// A duo holds the same word of two neighbouring lanes.
type duo uint64

const (
	both      duo = 1 | 1<<32
	duoFull       = both * full
	duoGuards     = both * guards
)

// nonZero returns a bit for each half of d that is not zero.
func nonZero(d duo) (s laneSet) {
	if uint32(d) != 0 {
		s = 1
	}
	if d>>32 != 0 {
		s |= 2
	}
	return s
}

// sweepTwo sweeps an even lane and the next one, once. Each result is zero in a
// lane that has none.
func sweepTwo(l *lanes, first uint) (faults, changes, open duo) {
	first &= laneCount - 2
	var x [words]duo
	for w := range x {
		x[w] = duo(l[w][first]) | duo(l[w][first+1])<<32
	}
	filled, present := duoGuards, duoFull
	for s := uint(0); s < 9; s += 3 {
		next, last := (s+3)%9, (s+6)%9
		row0, row1, row2 := fitting(
			triad(&x, next), triad(&x, next+9), triad(&x, next+18),
			triad(&x, last), triad(&x, last+9), triad(&x, last+18))
		v0, v1, v2 := x[s]|x[s+9]|x[s+18], x[s+1]|x[s+10]|x[s+19], x[s+2]|x[s+11]|x[s+20]
		col0, col1, col2 := fitting(
			nextBand(v0), nextBand(v1), nextBand(v2),
			lastBand(v0), lastBand(v1), lastBand(v2))
		box := [9]duo{
			x[s] & row0 & col0, x[s+1] & row0 & col1, x[s+2] & row0 & col2,
			x[s+9] & row1 & col0, x[s+10] & row1 & col1, x[s+11] & row1 & col2,
			x[s+18] & row2 & col0, x[s+19] & row2 & col1, x[s+20] & row2 & col2,
		}

		var once, twice, placed duo
		for _, c := range &box {
			once, twice = once|c, twice|once&c
		}
		present &= once
		var singles [9]duo
		for i, c := range &box {
			hidden := c &^ twice
			c = c&^occupied(hidden) | hidden
			second := c & (c + duoFull)
			filled &= c + duoFull
			open |= second
			box[i], singles[i] = c, c&^occupied(second)
			placed |= singles[i]
		}
		for i, w := range &[9]uint{0, 1, 2, 9, 10, 11, 18, 19, 20} {
			c := box[i]&^placed | singles[i]
			changes |= c ^ x[s+w]
			x[s+w] = c
			l[s+w][first], l[s+w][first+1] = uint32(c), uint32(c>>32)
		}
	}
	return duoGuards&^filled | duoFull&^present, changes, open
}

func triad(x *[words]duo, w uint) duo { return x[w] | x[w+1] | x[w+2] }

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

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

package nine

import "math/bits"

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

// takeGo copies a lane into b. It returns the cell with two candidates that has
// the most open neighbours, or nowhere.
func takeGo(l *lanes, lane int, b *Board) place {
	// Multiplying by this lines up the three guard bits, at bits 29 to 31.
	const gather = 1<<20 | 1<<11 | 1<<2
	var open, pairs placeSet
	for w := range uint(words) {
		word := l[w][uint(lane)%laneCount]
		b[w] = word
		second := word & (word + full)
		third := second & (second + full)
		isOpen := (second + full) & guards
		isPair := isOpen &^ (third + full)
		open[w/16] |= uint64(isOpen*gather>>29) << ((4*w + 1) % 64)
		pairs[w/16] |= uint64(isPair*gather>>29) << ((4*w + 1) % 64)
	}
	best := int(nowhere)
	for half, left := range pairs {
		for ; left != 0; left &= left - 1 {
			p := (half*64 + bits.TrailingZeros64(left)) & (places - 1)
			score := bits.OnesCount64(open[0]&neighbours[p][0]) + bits.OnesCount64(open[1]&neighbours[p][1])
			best = max(best, score*places+p)
		}
	}
	return place(best & (places - 1))
}

// solutionGo writes out the digits of a solved lane.
func solutionGo(l *lanes, lane int, digits *Digits) {
	for w := range words {
		word := l[w][lane%laneCount]
		digits[w] = uint16(bits.TrailingZeros32(word) + 1)
		digits[words+w] = uint16(bits.TrailingZeros32(word>>fieldBits) + 1)
		digits[2*words+w] = uint16(bits.TrailingZeros32(word>>(2*fieldBits)) + 1)
	}
}

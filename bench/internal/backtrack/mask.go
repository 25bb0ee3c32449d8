package backtrack

import (
	"math/bits"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A mask is a set of small numbers. The compiler makes a copy of the search for
// each length, so a small grid pays nothing for the giants.
type mask interface{ narrow | wide | widest }

type (
	narrow [1]uint64
	wide   [3]uint64
	widest [(sudoku.MaxSide + 63) / 64]uint64
)

func or[M mask](a, b M) M {
	if len(a) == 1 { // the compiler keeps even a loop of one turn
		a[0] |= b[0]
		return a
	}
	for i := range len(a) {
		a[i] |= b[i]
	}
	return a
}

func and[M mask](a, b M) M {
	if len(a) == 1 {
		a[0] &= b[0]
		return a
	}
	for i := range len(a) {
		a[i] &= b[i]
	}
	return a
}

func without[M mask](a, b M) M {
	if len(a) == 1 {
		a[0] &^= b[0]
		return a
	}
	for i := range len(a) {
		a[i] &^= b[i]
	}
	return a
}

func size[M mask](m M) (n int) {
	if len(m) == 1 {
		return bits.OnesCount64(m[0])
	}
	for i := range len(m) {
		n += bits.OnesCount64(m[i])
	}
	return n
}

func empty[M mask](m M) bool {
	var none M
	return m == none
}

// only returns the set of n alone.
func only[M mask](n int) (m M) {
	if len(m) == 1 {
		m[0] = 1 << (n & 63)
		return m
	}
	m[n>>6] = 1 << (n & 63)
	return m
}

// lowest returns the least member of m, which must have one.
func lowest[M mask](m M) int {
	if len(m) == 1 {
		return bits.TrailingZeros64(m[0])
	}
	i := 0
	for m[i] == 0 {
		i++
	}
	return i<<6 + bits.TrailingZeros64(m[i])
}

// rest returns m without its least member.
func rest[M mask](m M) M {
	if len(m) == 1 {
		m[0] &= m[0] - 1
		return m
	}
	i := 0
	for m[i] == 0 {
		i++
	}
	m[i] &= m[i] - 1
	return m
}

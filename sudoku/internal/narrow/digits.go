package narrow

import (
	"math/bits"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
)

// digits is a set in the form of a candidate.Table's. Here digits count from 0.
type digits []uint64

const none = -1

func newDigits(t *candidate.Table) digits { return make(digits, len(t.Set(0))) }

func (s digits) has(d int) bool { return s[d>>6]>>(d&63)&1 != 0 }
func (s digits) add(d int)      { s[d>>6] |= 1 << (d & 63) }
func (s digits) remove(d int)   { s[d>>6] &^= 1 << (d & 63) }

func (s digits) unite(other digits) {
	for w, word := range other {
		s[w] |= word
	}
}

// intersect keeps only the digits of other, and reports whether any were lost.
func (s digits) intersect(other digits) bool {
	var lost uint64
	for w, word := range other {
		lost |= s[w] &^ word
		s[w] &= word
	}
	return lost != 0
}

func (s digits) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// firstShared returns the lowest digit in both sets, or none.
func (s digits) firstShared(other digits) int {
	for w, word := range other {
		if shared := s[w] & word; shared != 0 {
			return w<<6 + bits.TrailingZeros64(shared)
		}
	}
	return none
}

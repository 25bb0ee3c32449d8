// Package masks keeps a set of up to 64 digits in one word.
package masks

import (
	"iter"
	"math/bits"
)

// A Mask is a set of digits, with digit d as bit d-1.
type Mask uint64

// MaxDigit is the highest digit that a Mask can have.
const MaxDigit = 64

// Bit returns the mask of one digit.
func Bit(digit int) Mask { return 1 << (uint(digit-1) % MaxDigit) }

// Count returns how many digits m has.
func (m Mask) Count() int { return bits.OnesCount64(uint64(m)) }

// Single reports whether m has one digit, or none.
func (m Mask) Single() bool { return m&(m-1) == 0 }

// Lowest returns the lowest digit of m, which must have one.
func (m Mask) Lowest() int { return bits.TrailingZeros64(uint64(m)) + 1 }

// Highest returns the highest digit of m, or 0.
func (m Mask) Highest() int { return bits.Len64(uint64(m)) }

// Digits returns the digits of m in rising order.
func (m Mask) Digits() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; m != 0 && yield(m.Lowest()); m &= m - 1 {
		}
	}
}

// Sum adds up the digits of m.
func (m Mask) Sum() (sum int) {
	for d := range m.Digits() {
		sum += d
	}
	return sum
}

// Shares reports whether singles leave a way to share the digits of m among as
// many cells, whose candidates are held. If so, it adds what is left of each cell
// to supported. It is exact once every cell has one candidate.
func (m Mask) Shares(held, supported []Mask) bool {
	var settled, once, twice Mask
	for _, own := range held {
		if own &= m; own.Single() {
			if own&^settled == 0 {
				return false
			}
			settled |= own
		}
		once, twice = once|own, twice|once&own
	}
	if once != m {
		return false
	}
	for i, own := range held {
		if own &= m; !own.Single() {
			own &^= settled
		}
		if own&^twice != 0 {
			own &^= twice
		}
		supported[i] |= own
	}
	return true
}

package relation

import (
	"iter"
	"math/bits"
)

// A mask is a set of digits, with digit d as bit d-1. Only the forms that make
// the search faster use masks, so a larger grid does without them.
type mask uint64

const maxMaskSide = 64

func bit(digit int) mask { return 1 << (digit - 1) }

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

func (m mask) lowest() int { return bits.TrailingZeros64(uint64(m)) + 1 }

func (m mask) highest() int { return bits.Len64(uint64(m)) }

func (m mask) digits() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; m != 0 && yield(m.lowest()); m &= m - 1 {
		}
	}
}

func (m mask) sum() (sum int) {
	for d := range m.digits() {
		sum += d
	}
	return sum
}

// mask returns the digits that any of the cells may hold.
func (n *network) mask(cells ...int32) (m mask) {
	for _, cell := range cells {
		m |= mask(n.candidates.Set(int(cell))[0])
	}
	return m
}

// keep limits a cell to the digits of m.
func (n *network) keep(cell int32, m mask) {
	for d := range (n.mask(cell) &^ m).digits() {
		n.remove(cell, d)
	}
}

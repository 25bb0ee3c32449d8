package narrow

import (
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
)

// A locker finds locked candidates: if a group must hold a digit, and all its
// places for that digit lie in a second group, the rest of the second lacks it.
type locker struct {
	first  []int32  // for each digit, its first place in the group
	common []uint64 // which of that cell's first 64 groups hold all places so far
	seen   digits
}

func newLocker(t *candidate.Table) *locker {
	return &locker{make([]int32, t.Side), make([]uint64, t.Side), newDigits(t)}
}

// lock applies the rule to the digits that group g must hold. It spoils locked.
func (l *locker) lock(n *narrower, g int32, locked digits) {
	clear(l.seen)
	for _, cell := range n.open[g] {
		for w, word := range n.digits(cell) {
			for word &= locked[w]; word != 0; word &= word - 1 {
				if d := w<<6 + bits.TrailingZeros64(word); !l.addPlace(n, g, d, cell) {
					locked.remove(d)
				}
			}
		}
	}
	for d := locked.firstShared(l.seen); d != none; d = locked.firstShared(l.seen) {
		locked.remove(d)
		for common := l.common[d]; common != 0; common &= common - 1 {
			other := n.groupsOf(l.first[d])[bits.TrailingZeros64(common)]
			for _, cell := range n.open[other] {
				if set := n.digits(cell); set.has(d) && !slices.Contains(n.groupsOf(cell), g) {
					set.remove(d)
					n.changed(cell)
				}
			}
		}
	}
}

// addPlace notes a place for d, and reports whether d may still be locked.
func (l *locker) addPlace(n *narrower, g int32, d int, cell int32) bool {
	groups := n.groupsOf(cell)
	if !l.seen.has(d) {
		l.seen.add(d)
		l.first[d], l.common[d] = cell, (1<<len(groups)-1)&^(1<<slices.Index(groups, g))
		return l.common[d] != 0
	}
	firsts := n.groupsOf(l.first[d])
	for rest := l.common[d]; rest != 0; rest &= rest - 1 {
		if i := bits.TrailingZeros64(rest); !slices.Contains(groups, firsts[i]) {
			l.common[d] &^= 1 << i
		}
	}
	return l.common[d] != 0
}

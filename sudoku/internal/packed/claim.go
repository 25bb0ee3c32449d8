package packed

import (
	"iter"
	"math/bits"
	"slices"
)

// A claim's worth is the cells that it locks a digit into, times its targets, of
// which a bag counts as three. Claims worth less than this seldom repay their time.
const (
	minHouseClaim = 7
	minBagClaim   = 3
)

// addClaims adds the locked candidates of a house or, given its slot of lacking
// digits, a bag. A digit that it must have, and that its other cells cannot hold,
// is among the cells that some slots see, so those slots lose it.
//
//	opClaim, the digits, a list of slots that excuse a digit, a list of the targets
func (b *builder) addClaims(cells []int32, lacks ...int32) {
	cells, digits := b.open(cells)
	least := minBagClaim
	if len(lacks) == 0 {
		least = minHouseClaim
	}
	for part, targets := range b.onlookers(cells, lacks) {
		excuses := slices.Clone(lacks)
		for i, cell := range cells {
			if part>>i&1 == 0 {
				excuses = append(excuses, cell)
			}
		}
		weight := len(targets)
		if int(slices.Max(targets)) >= b.cells {
			weight += 2
		}
		if len(excuses) > 0 && weight*bits.OnesCount16(part) >= least {
			b.program.add(opClaim, constant(digits))
			b.program.addSlots(excuses)
			b.program.addSlots(targets)
		}
	}
}

// onlookers returns each set of two or more of the cells, as bits, with the other
// slots that see just those.
func (b *builder) onlookers(cells, except []int32) iter.Seq2[uint16, []int32] {
	seen := make([]uint16, len(b.sees))
	for i, cell := range cells {
		for _, other := range b.sees[cell] {
			seen[other] |= 1 << i
		}
	}
	for _, own := range slices.Concat(cells, except) {
		seen[own] = 0
	}
	return func(yield func(uint16, []int32) bool) {
		for first, part := range seen {
			var slots []int32
			for other := first; other < len(seen) && part&(part-1) != 0; other++ {
				if seen[other] == part {
					slots, seen[other] = append(slots, int32(other)), 0
				}
			}
			if slots != nil && !yield(part, slots) {
				return
			}
		}
	}
}

func (q *quarter) claim(p program) (rest program) {
	claimed := spread(p[0])
	excuses, rest := p[1:].list(1)
	targets, rest := rest.list(1)
	for _, excuse := range excuses {
		claimed &^= *q.at(excuse)
	}
	if claimed != 0 {
		for _, target := range targets {
			*q.at(target) &^= claimed
		}
	}
	return rest
}

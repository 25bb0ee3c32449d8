package packed

import (
	"math/bits"
	"slices"
)

// A sumCheck is a diagramCheck for a sum whose weights are 1 and -1. Each value is
// counted from the least that its term can add, so that a set of partial sums is
// a word, and adding a value is a shift.
type sumCheck struct {
	terms []wordTerm // the two with most values at the ends, where they cost least
	total int
}

type wordTerm struct {
	slot     int32
	shift    uint8 // that brings the least value to bit 0
	reversed bool  // for a weight of -1
}

const maxWordTerms = 32

// newSumCheck returns nil if the diagram is not such a sum, or does not fit a word.
func (b *board) newSumCheck(d Diagram, variables []variable) *sumCheck {
	if len(d.Weights) == 0 || len(d.Weights) > maxWordTerms {
		return nil
	}
	c := &sumCheck{total: d.Total}
	for i, weight := range d.Weights {
		switch values := b.start[variables[i].slot]; weight {
		case 1:
			c.terms = append(c.terms, wordTerm{variables[i].slot, uint8(values.Lowest() - 1), false})
			c.total -= variables[i].least + values.Lowest() - 1
		case -1:
			c.terms = append(c.terms, wordTerm{variables[i].slot, uint8(64 - values.Highest()), true})
			c.total += variables[i].least + values.Highest() - 1
		default:
			return nil
		}
	}
	if c.total < 0 || c.total >= 64 {
		return nil
	}
	slices.SortStableFunc(c.terms, func(x, y wordTerm) int { return b.start[x.slot].Count() - b.start[y.slot].Count() })
	last := len(c.terms) - 1
	c.terms[0], c.terms[last-1] = c.terms[last-1], c.terms[0]
	return c
}

func reversed(m mask) mask { return mask(bits.Reverse64(uint64(m))) }

func (t wordTerm) values(s *searcher) mask {
	if t.reversed {
		return reversed(s.state[t.slot]) >> (t.shift % 64)
	}
	return s.state[t.slot] >> (t.shift % 64)
}

func (t wordTerm) keep(s *searcher, values mask) bool {
	if values <<= t.shift % 64; t.reversed {
		values = reversed(values)
	}
	return s.keep(t.slot, values)
}

func (c *sumCheck) run(s *searcher) bool {
	last, before := len(c.terms)-1, &s.partialSums
	sums := c.terms[0].values(s)
	for i := 1; i < last; i++ {
		before[i], sums = sums, 0
		for m := c.terms[i].values(s); m != 0; m &= m - 1 {
			sums |= before[i] * (m & -m)
		}
	}
	complement := uint(63-c.total) % 64
	needed := sums & (reversed(c.terms[last].values(s)) >> complement)
	if !c.terms[last].keep(s, reversed(needed)>>complement) {
		return false
	}
	for i := last - 1; i > 0; i-- {
		var used, earlier mask
		for m := c.terms[i].values(s); m != 0; m &= m - 1 {
			from := needed >> (uint(m.Lowest()-1) % 64) & before[i]
			if earlier |= from; from != 0 {
				used |= m & -m
			}
		}
		needed = earlier
		c.terms[i].keep(s, used) // some value is left, since the last term had one
	}
	return c.terms[0].keep(s, needed)
}

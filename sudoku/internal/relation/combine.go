package relation

import (
	"cmp"
	"slices"
)

// Sums that run side by side through the same houses say more together than
// apart. If several little killers are high, they compete for each box's high digits.

// A combination is worth its diagram if it is this far from chance, and that many
// times further than its sums were alone.
const (
	minStrain = 16
	minGain   = 1.5
)

// A combination is some sums with no cell in common, added up.
type combination struct {
	Sum
	strain, apart float64 // of the whole, and of its sums added up
}

// strain tells how hard a sum of cells is to meet: the square of its distance from
// the mean, in standard deviations. It takes the digits in each row, or each
// column, or each box, for a random set.
func (n *network) strain(s Sum) float64 {
	var spreads [3]int
	taken := make([]int, len(n.groups))
	for _, t := range s.Terms {
		groups := n.groupsOf[t.Cell]
		for kind := range spreads {
			if kind < len(groups) {
				spreads[kind] -= 2 * taken[groups[kind]]
				taken[groups[kind]]++
			}
			spreads[kind] += n.side - 1
		}
	}
	variance := float64(max(slices.Min(spreads[:]), 1)*(n.side+1)) / 12
	distance := float64(s.Total) - float64(len(s.Terms)*(n.side+1))/2
	return distance * distance / variance
}

// combinedSums grows a combination from each long sum, and returns the best few.
func (n *network) combinedSums(stated []Sum) (best []Sum) {
	var long []combination
	for _, s := range stated {
		plain := !slices.ContainsFunc(s.Terms, func(t Term) bool { return t.Weight != 1 })
		if plain && 2*len(s.Terms) > n.side && len(long) < 4*n.side && len(n.parts(s.Terms)) > 1 {
			long = append(long, combination{s, n.strain(s), n.strain(s)})
		}
	}
	var found []combination
	each(n, long, func(seed combination) {
		if c := n.grow(seed, long); c.strain >= max(minStrain, minGain*c.apart) {
			slices.SortFunc(c.Terms, compareTerms)
			found = append(found, c)
		}
	})
	slices.SortFunc(found, func(a, b combination) int { return cmp.Or(cmp.Compare(b.strain, a.strain), compareSums(a.Sum, b.Sum)) })
	found = slices.CompactFunc(found, func(a, b combination) bool { return compareSums(a.Sum, b.Sum) == 0 })
	for _, c := range found[:min(len(found), 2)] {
		best = append(best, c.Sum)
	}
	return best
}

// grow adds the sum that gives most strain, for as long as that rises.
func (n *network) grow(c combination, sums []combination) combination {
	best := c
	for _, s := range sums {
		if !slices.ContainsFunc(s.Terms, func(t Term) bool { return slices.Contains(c.Terms, t) }) {
			both := Sum{slices.Concat(c.Terms, s.Terms), c.Total + s.Total}
			if next := (combination{both, n.strain(both), c.apart + s.apart}); next.strain-next.apart > best.strain-best.apart {
				best = next
			}
		}
	}
	if len(best.Terms) == len(c.Terms) {
		return c
	}
	return n.grow(best, sums)
}

package packed

import "slices"

// addLeftover adds a check for each side of a leftover: it has only digits that
// the other side may hold, and all those that are settled there.
//
//	opLeftover, a list of the other side's cells, a list of its own
func (b *builder) addLeftover(l Leftover) {
	for _, sides := range [...][2][]int32{{l.In, l.Out}, {l.Out, l.In}} {
		b.begin(opLeftover, slices.Concat(l.In, l.Out))
		b.program.addSlots(sides[0])
		b.program.addSlots(sides[1])
	}
}

func (q *quarter) leftover(p program) (failed word, rest program) {
	others, rest := p.list(1)
	cells, rest := rest.list(1)
	other, own := q.census(others), q.census(cells)
	alone := other.settled &^ own.twice
	for _, cell := range cells {
		m := q.at(cell)
		*m = m.preferring(alone) & other.once
		failed |= m.isZero()
	}
	return failed | ^(other.settled &^ own.once).isZero(), rest
}

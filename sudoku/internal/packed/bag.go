package packed

import "slices"

// maxFitted is the most sets that are each fitted to a bag's cells. Fitting
// halves the guesses on hard killers, but few of a long list of sets fail it.
const maxFitted = 200

// addBag adds a check that keeps the sets that a bag's cells can hold, and then
// the candidates and sums that those sets have. Its claims follow.
//
//	opBag, its lacking digits, whether to fit the sets, a list of the cells,
//	a list of {a slot of sums, a list of {a set, the bit of its sum}}
func (b *builder) addBag(i int) {
	bag, lacks, sum := b.Bags[i], b.lacks(i), b.variables[b.lacks(i)]
	var fit uint32
	if len(bag.Sets) <= maxFitted {
		fit = 1
	}
	b.begin(opBag, bag.Cells)
	b.program.add(slot(lacks), fit)
	b.program.addSlots(bag.Cells)
	runs := runsOf(slices.Clone(bag.Sets), func(set mask) int64 { return int64(sum.slotOf(set.Sum())) })
	b.program.add(uint32(len(runs)))
	for _, sets := range runs {
		b.program.add(slot(sum.slotOf(sets[0].Sum())), uint32(len(sets)))
		for _, set := range sets {
			b.program.add(constant(set), constant(sum.bitOf(set.Sum())))
		}
	}
	b.scratch = max(b.scratch, len(bag.Sets))
	b.addClaims(bag.Cells, lacks)
}

func (q *quarter) bag(p program) (failed word, rest program) {
	lacks, fit := q.at(p[0]), p[1] != 0
	cells, sums := p[2:].list(1)
	c := q.census(cells)
	live := q.liveSets(sums, c.once, ^*lacks|c.settled)
	if fit {
		q.dropMisfits(live, cells)
	}
	some, every, rest := q.summarise(live, sums)
	*lacks &^= every
	for _, cell := range cells {
		m, keep := q.at(cell), some
		if fit {
			keep = q.supported(live, *m&^c.twice) | some&^c.twice
		}
		*m &= keep
	}
	return some.isZero(), rest
}

// liveSets returns a vector for each set. A lane has the set's digits if they are
// all available, include the needed ones and have a possible sum, and else none.
func (q *quarter) liveSets(p program, available, needed word) []vector {
	live, slots, p := q.scratch[:0], p[0], p[1:]
	for range slots {
		sums := *q.at(p[0])
		sets, rest := p[1:].list(2)
		for p = rest; len(sets) >= 2; sets = sets[2:] {
			set := spread(sets[0])
			live = live[:len(live)+1]
			live[len(live)-1][q.index%4] = set & (set&^available | needed&^set | spread(sets[1])&^sums).isZero()
		}
	}
	return live
}

// dropMisfits drops the sets that leave a cell with no digit.
func (q *quarter) dropMisfits(live []vector, cells program) {
	for i := range live {
		set := &live[i][q.index%4]
		for k := 0; k < len(cells) && *set != 0; k++ {
			*set &^= (*set & *q.at(cells[k])).isZero()
		}
	}
}

// summarise keeps the sums of the live sets, and returns the digits that some of them have, and that all do.
func (q *quarter) summarise(live []vector, p program) (some, every word, rest program) {
	every, slots, p := ^word(0), p[0], p[1:]
	for range slots {
		sums := q.at(p[0])
		sets, rest := p[1:].list(2)
		for *sums, p = 0, rest; len(sets) >= 2; sets, live = sets[2:], live[1:] {
			set := live[0][q.index%4]
			dead := set.isZero()
			some, every = some|set, every&(set|dead)
			*sums |= spread(sets[1]) &^ dead
		}
	}
	return some, every, p
}

// supported returns the digits of the live sets that have none of a cell's own
// digits, which no other cell may hold. The rest put one of those in the cell.
func (q *quarter) supported(live []vector, own word) (digits word) {
	for i := range live {
		set := live[i][q.index%4]
		digits |= set & (set & own).isZero()
	}
	return digits
}

package logic

import "slices"

// An alternating chain supposes that a candidate is false and finds that another is
// then true. One of the two holds, so whatever clashes with both is false.
//
// Sudoku Explainer rates a chain by the links that it needs, and lower if its two
// ends clash with each other, which closes it into a cycle.
type alternation struct {
	chainStyle
	cycle, open rating // added to the technique's rating
}

const (
	// maxChainCandidates bounds the boards on which chains are sought, since the time
	// grows with the square. A hard 36x36 has about 5,000.
	maxChainCandidates = 10_000

	never = searchRating
)

// chains finds the simplest chain on one digit, or of any digits.
func chains(oneDigit bool) findFunc {
	kinds := []alternation{{chainStyle{weak: groupUnits, strong: houseUnit}, 0, 1}}
	if !oneDigit {
		kinds = []alternation{
			{chainStyle{weak: allUnits, strong: cellUnit}, 0, never},
			{chainStyle{weak: allUnits, strong: exactUnits}, 5, 5},
		}
	}
	return func(f *finder, r rating) {
		if !f.chains.prepare(f, chainStyle{}, maxChainCandidates) {
			return
		}
		for _, kind := range kinds {
			kind.cycle, kind.open = r+kind.cycle, r+kind.open
			for n := range int32(len(f.chains.nodes)) {
				if f.stopped() {
					return
				}
				f.chainsFrom(n, kind)
			}
		}
	}
}

func (f *finder) chainsFrom(start int32, kind alternation) {
	t := &f.chains
	tr := &t.trace
	t.follow(tr, isFalse(start), kind.chainStyle, int32(largestSize(f.best-kind.cycle)))
	if len(tr.trues) == 0 {
		return
	}
	if size := int(tr.marks[isTrue(start)].depth); size > 0 {
		f.fill(t.nodes[start].candidate)
		if f.offerSized(kind.open+sizeSurcharge(size), size) {
			s := story{finder: f}
			s.chain(tr, isTrue(start))
			s.say("That contradicts itself.")
			s.end()
		}
	}
	for _, u := range t.nodes[start].units {
		for _, n := range t.units[u].nodes {
			if n == start || t.units[u].kind&kind.weak == 0 {
				continue
			}
			if size := int(tr.marks[isTrue(n)].depth); size >= 4 && t.units[u].kind != cellUnit {
				f.useChain(n, groupUnits, kind.cycle, size)
			}
			if m := tr.marks[isFalse(n)]; m.depth > 0 && m.cause != start {
				f.useChain(m.cause, kind.weak, kind.open, int(m.depth)+1)
			}
		}
	}
}

// useChain strikes what clashes, in the given units, with both ends of the traced chain.
func (f *finder) useChain(end int32, units unitKind, base rating, size int) {
	r := base + sizeSurcharge(size)
	if !f.wants(r) {
		return
	}
	t := &f.chains
	start := t.trace.root.node()
	holdsEnd := func(u int32) bool { return t.units[u].kind&units != 0 && slices.Contains(t.units[u].nodes, end) }
	for _, u := range t.nodes[start].units {
		for _, n := range t.units[u].nodes {
			if n != start && n != end && t.units[u].kind&units != 0 && slices.ContainsFunc(t.nodes[n].units, holdsEnd) {
				f.strike(t.nodes[n].candidate)
			}
		}
	}
	if f.offerSized(r, size) {
		s := story{finder: f}
		s.chain(&t.trace, isTrue(end))
		s.say("So %s, or %s.", s.claimText(isTrue(start)), s.claimText(isTrue(end)))
		s.end()
	}
}

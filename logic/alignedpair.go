package logic

import "slices"

// alignedPair tries every two digits for two cells. A choice fails if the cells
// see each other and the digits are equal, or if it empties a cell of two
// candidates that sees both. A candidate that is in no good choice is removed.
func alignedPair(f *finder, r rating) {
	var watchers, partners, shared []int32
	for cell, list := range f.eachCell(2, f.Side) {
		watchers = f.neighbours(watchers[:0], cell, 2)
		if len(watchers) < 2 {
			continue
		}
		partners = partners[:0]
		for _, watcher := range watchers {
			partners = f.neighbours(partners, watcher, len(watchers)+1)
		}
		for _, partner := range partners {
			shared = slices.DeleteFunc(append(shared[:0], watchers...), func(w int32) bool { return !f.sees(w, partner) })
			if partner == cell || len(shared) < 2 {
				continue
			}
			for _, c := range list {
				if !slices.ContainsFunc(f.in(partner), func(other id) bool { return f.goTogether(c, other, shared) }) {
					f.strike(c)
				}
			}
			if f.offer(r) {
				f.because(append([]int32{cell, partner}, shared...),
					"If %s is %s, then whichever digit %s takes, there is a clash or nothing is left for %s.",
					f.cellName(cell), f.digitNames(f.digitsOf(f.kept.removed), "or"), f.cellName(partner), f.cellNames(shared, "or"))
			}
		}
	}
}

// neighbours adds to a set the cells that see a cell and have from two to most candidates.
func (b *board) neighbours(set []int32, cell int32, most int) []int32 {
	for _, g := range b.groupsOf[cell] {
		for _, other := range b.groups[g].cells {
			if n := len(b.in(other)); 2 <= n && n <= most && other != cell && !slices.Contains(set, other) {
				set = append(set, other)
			}
		}
	}
	return set
}

func (b *board) goTogether(x, y id, watchers []int32) bool {
	if b.digit(x) == b.digit(y) {
		return !b.sees(b.cell(x), b.cell(y))
	}
	low, high := min(b.digit(x), b.digit(y)), max(b.digit(x), b.digit(y))
	return !slices.ContainsFunc(watchers, func(w int32) bool {
		return b.digit(b.in(w)[0]) == low && b.digit(b.in(w)[1]) == high
	})
}

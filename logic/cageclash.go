package logic

import "slices"

// A way to fill a cage may reach its sum and still be wrong, because it leaves
// nothing for something nearby: a cell, a digit of a house, or another cage.

// cageBlocker removes the candidates of a cage that can only be used in ways that
// leave a cell no digit, or a house no place for one.
func cageBlocker(f *finder, r rating) {
	s := &f.filler
	f.eachSmallCage(func(cage *sum) {
		for _, item := range f.itemsAtRisk(s.cells) {
			list := f.lists[item]
			f.strikeUnless(func() bool {
				return slices.ContainsFunc(list, func(c id) bool { return f.goesWith(c, s.chosen) })
			})
			if f.offerSized(r, len(s.cells)+len(list)) {
				f.because(slices.Concat(cage.cells, f.cellsOf(list)), "%s If %s, then every way to make that leaves %s.",
					f.sumText(cage), f.oneOf(f.kept.removed), f.emptiedText(item))
			}
		}
	})
}

// cagePair removes the candidates of a cage that can only be used in ways that
// leave a second cage unable to reach its sum.
func cagePair(f *finder, r rating) {
	s, rival := &f.filler, &f.rival
	f.eachSmallCage(func(cage *sum) {
		for i := range f.cages {
			other := &f.cages[i]
			if rival.begin(other); len(rival.cells) > maxSumBlanks || !f.face(s.cells, rival.cells) {
				continue
			}
			f.strikeUnless(func() bool {
				rival.chosen = append(rival.chosen[:0], s.chosen...)
				possible := rival.search(-1, 0, rival.missing)
				s.work += rival.work
				return possible
			})
			if f.offerSized(r, len(s.cells)+len(rival.cells)) {
				f.because(slices.Concat(cage.cells, other.cells), "%s If %s, then every way to make that leaves no way to fill %s.",
					f.sumText(cage), f.oneOf(f.kept.removed), other.name)
			}
		}
	})
}

// eachSmallCage sets the filler to each cage that a player would combine.
func (f *finder) eachSmallCage(visit func(*sum)) {
	for i := 0; i < len(f.cages) && !f.stopped(); i++ {
		if f.filler.begin(&f.cages[i]); 2 <= len(f.filler.cells) && len(f.filler.cells) <= maxSumBlanks {
			visit(&f.cages[i])
		}
	}
}

// strikeUnless strikes the filler's candidates that are in no filling that is accepted.
func (f *finder) strikeUnless(accept func() bool) {
	f.filler.accept = accept
	f.strikeUnusable()
	f.filler.accept = nil
}

// itemsAtRisk returns the items that filling some cells might empty: a cell with no
// more candidates than it sees of them, and a digit that a house can have only in them.
func (b *board) itemsAtRisk(cells []int32) (items []int32) {
	outside := func(c id) bool { return !slices.Contains(cells, b.cell(c)) }
	for _, cell := range cells {
		for _, g := range b.groupsOf[cell] {
			for _, other := range b.groups[g].cells {
				if n := len(b.in(other)); 0 < n && n <= b.countSeen(other, cells) && !slices.Contains(cells, other) {
					items = append(items, other)
				}
			}
			for _, c := range b.in(cell) {
				if b.groups[g].kind != partial && !slices.ContainsFunc(b.places(g, b.digit(c)), outside) {
					items = append(items, b.item(g, b.digit(c)))
				}
			}
		}
	}
	return sortedSet(items)
}

func (l *layout) countSeen(from int32, cells []int32) (n int) {
	for _, cell := range cells {
		if l.sees(from, cell) {
			n++
		}
	}
	return n
}

// face reports whether two lists have no cell in common, and some cell of one sees
// some cell of the other.
func (l *layout) face(a, b []int32) bool {
	return !slices.ContainsFunc(a, func(cell int32) bool { return slices.Contains(b, cell) }) &&
		slices.ContainsFunc(a, func(cell int32) bool { return l.countSeen(cell, b) > 0 })
}

// goesWith reports whether a candidate can be true together with all in a list.
func (b *board) goesWith(c id, list []id) bool {
	sameCell := func(other id) bool { return b.cell(other) == b.cell(c) }
	return slices.Contains(list, c) || !slices.ContainsFunc(list, sameCell) && !b.clashes(c, list)
}

func (f *finder) emptiedText(item int32) string {
	if f.isCell(item) {
		return "no digit for " + f.cellName(item) + ", which must be " + f.digitNames(f.digitsOf(f.in(item)), "or")
	}
	house, digit := f.groupAndDigit(item)
	return "no place for " + f.digitName(digit) + " in " + f.groupName(house)
}

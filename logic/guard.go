package logic

import "slices"

// A guarded pattern would give the puzzle two solutions, or none, without its
// guards. So one of them is true. This file draws the conclusions from that.
type guarded struct {
	guards []id // those of a cell are side by side
	cells  []int32
	rating rating
	threat func() string // says what the guards prevent
}

// maxGuardSubset is the size of the largest subset that guards may be part of.
const maxGuardSubset = 5

func (b *board) oneDigit(list []id) bool {
	return !slices.ContainsFunc(list, func(c id) bool { return b.digit(c) != b.digit(list[0]) })
}

// cellCount counts the cells of a list in which those of a cell are side by side.
func (b *board) cellCount(list []id) int {
	n := 0
	for i, c := range list {
		if i == 0 || b.cell(c) != b.cell(list[i-1]) {
			n++
		}
	}
	return n
}

func (f *finder) guardedText(p guarded) string {
	return p.threat() + " So " + f.oneOf(p.guards) + "."
}

// guardsInOneCell is known as type 1.
func (f *finder) guardsInOneCell(p guarded) {
	for _, c := range f.in(f.cell(p.guards[0])) {
		if !slices.Contains(p.guards, c) {
			f.strike(c)
		}
	}
	if f.offer(p.rating) {
		f.because(p.cells, "%s", f.guardedText(p))
	}
}

// guardsOfOneDigit is known as type 2.
func (f *finder) guardsOfOneDigit(p guarded) {
	f.strikeSeeing(p.guards)
	if f.offer(p.rating) {
		f.because(p.cells, "%s", f.guardedText(p))
	}
}

// guardsInSubset is known as type 3. Guards that share a group act as one cell,
// which may be part of a naked subset.
func (f *finder) guardsInSubset(p guarded) {
	s := &f.cover
	for _, g := range f.groupsOf[f.cell(p.guards[0])] {
		if !f.allIn(p.guards, g) {
			continue
		}
		roof := f.cellsOf(p.guards)
		for n := 2; n <= maxGuardSubset && f.wants(p.rating+rating(n-1)); n++ {
			s.amongCells(f.groups[g].cells, n)
			s.exclude(func(c id) bool { return slices.Contains(roof, f.cell(c)) })
			s.required = p.guards
			s.each(n-1, n, func() {
				f.strikeOutside(g, s.union, slices.Concat(roof, s.chosen))
				if f.offer(p.rating + rating(n-1)) {
					f.because(slices.Concat(p.cells, s.chosen), "%s With %s, that uses up %s in %s.",
						f.guardedText(p), f.cellNames(s.chosen, "and"), f.digitNames(s.union, "and"), f.groupName(g))
				}
			})
		}
	}
}

// guardsInLockedPair is known as type 4. The guards are in two cells, and a house
// needs one of those for another digit. The second must then hold a guard.
func (f *finder) guardsInLockedPair(p guarded, roof [2]int32) {
	isGuard := func(c id) bool { return slices.Contains(p.guards, c) }
	for _, locked := range f.in(roof[0]) {
		for _, h := range f.groupsOf[roof[0]] {
			places := f.places(h, f.digit(locked))
			if f.groups[h].kind == partial || len(places) != 2 || f.cell(places[0]+places[1]-locked) != roof[1] ||
				slices.ContainsFunc(places, isGuard) {
				continue
			}
			for _, c := range slices.Concat(f.in(roof[0]), f.in(roof[1])) {
				if !isGuard(c) && !slices.Contains(places, c) {
					f.strike(c)
				}
			}
			if f.offer(p.rating) {
				f.because(p.cells, "%s One of those two cells is also needed for %s, which has no other place in %s.",
					f.guardedText(p), f.digitName(f.digit(locked)), f.groupName(h))
			}
		}
	}
}

package logic

import "slices"

// bug looks for a bivalue universal grave: a grid in which, but for a few guards,
// every blank has two candidates and every missing digit has two places in each
// house. A solution without a guard would have a twin that takes every other choice.
func bug(f *finder, r rating) {
	guards := f.graveGuards()
	if len(guards) == 0 {
		return
	}
	p := guarded{guards: guards, cells: f.cellsOf(guards), rating: r, threat: func() string {
		return "If every empty cell had two candidates, and every missing digit two places in each house, " +
			"solutions would come in pairs. Only a few candidates prevent that."
	}}
	if f.cellCount(guards) == 1 {
		f.guardsInOneCell(p)
		return
	}
	p.rating++
	if f.oneDigit(guards) {
		f.guardsOfOneDigit(p)
	} else {
		f.guardsInSubset(p)
	}
	if f.cellCount(guards) == 2 {
		f.guardsInLockedPair(p, [2]int32{p.cells[0], p.cells[len(guards)-1]})
	}
}

// allowsGraves reports whether the argument holds. The puzzle must be nothing but
// houses: a cage, say, need not have the same digits in the twin.
func allowsGraves(f *finder) bool {
	return allowsSwaps(f) && len(f.boxes)+len(f.lines) == len(f.groups)
}

// graveGuards returns the candidates that keep the board from being a grave, or
// nil if it is not close to one.
func (b *board) graveGuards() (guards []id) {
	bivalue := func(c id) bool { return len(b.in(b.cell(c))) == 2 }
	for _, places := range b.lists[b.cells:] {
		if len(places) > 2 {
			if c, ok := loneSurvivor(places, bivalue); ok {
				guards = append(guards, c)
			}
		}
	}
	guards = sortedSet(guards)
	for _, list := range b.lists {
		left := len(list)
		for _, c := range list {
			if _, isGuard := slices.BinarySearch(guards, c); isGuard {
				left--
			}
		}
		if len(list) > 0 && left != 2 {
			return nil
		}
	}
	return guards
}

package logic

import (
	"fmt"
	"slices"
)

// Every house has the same total, 45 in a 9x9. Take away the cages that lie wholly
// inside some houses, and the rest of their cells, the innies, have a known sum. If
// cages cover the houses, so have the cells that stick out, the outies.

const (
	maxSumHouses = 5  // rows or columns side by side
	maxSumCells  = 12 // in a derived sum; larger ones are of use too late to matter
	maxSumBlanks = 5  // the most that a player would combine
)

// houseSum fills the last blank among some innies or outies.
func houseSum(f *finder, r rating) { f.combine(f.houseSums, 1, 1, r) }

// houseCombination treats innies or outies as a cage.
func houseCombination(f *finder, r rating) {
	f.combine(f.houseSums, 2, maxSumBlanks, r)
	if f.kept.none() {
		f.lockSums(f.houseSums, maxSumBlanks, r)
	}
}

// deriveHouseSums looks at each house, each run of lines, and each two boxes that touch.
func (l *layout) deriveHouseSums() {
	cageOf := l.disjointCages()
	for h, house := range l.groups {
		if house.kind == partial || len(cageOf) == 0 {
			continue
		}
		houses := []int32{int32(h)}
		l.deriveFrom(houses, cageOf)
		for next := h + 1; next < len(l.groups); next++ {
			switch other := l.groups[next]; {
			case other.kind != house.kind:
			case house.kind == box && l.touch(house.cells, other.cells):
				l.deriveFrom([]int32{int32(h), int32(next)}, cageOf)
			case house.kind <= column && len(houses) < maxSumHouses:
				houses = append(houses, int32(next))
				l.deriveFrom(slices.Clone(houses), cageOf)
			}
		}
	}
}

// disjointCages maps cells to cages, and leaves out any that overlaps an earlier one.
func (l *layout) disjointCages() map[int32]*sum {
	cageOf := map[int32]*sum{}
	for i, cage := range l.cages {
		if !slices.ContainsFunc(cage.cells, func(cell int32) bool { return cageOf[cell] != nil }) {
			for _, cell := range cage.cells {
				cageOf[cell] = &l.cages[i]
			}
		}
	}
	return cageOf
}

// touch reports whether two sorted lists of cells share an edge, but no cell.
func (l *layout) touch(a, b []int32) (touching bool) {
	side := l.side
	for _, cell := range a {
		if holds(b, cell) {
			return false
		}
		touching = touching || holds(b, cell-side) || holds(b, cell+side) ||
			cell%side > 0 && holds(b, cell-1) || cell%side < side-1 && holds(b, cell+1)
	}
	return touching
}

func holds(sorted []int32, x int32) bool {
	_, found := slices.BinarySearch(sorted, x)
	return found
}

// deriveFrom adds the innies and the outies of houses that do not overlap.
func (l *layout) deriveFrom(houses []int32, cageOf map[int32]*sum) {
	outside := func(cell int32) bool {
		return !slices.ContainsFunc(houses, func(h int32) bool { return l.inGroup(cell, h) })
	}
	var innies, outies []int32
	var within, crossing int // totals of cages
	covered, met := true, map[*sum]bool{}
	for _, h := range houses {
		for _, cell := range l.groups[h].cells {
			cage := cageOf[cell]
			switch {
			case cage == nil:
				innies, covered = append(innies, cell), false
			case met[cage]:
			case slices.ContainsFunc(cage.cells, outside):
				crossing += cage.total
				innies = append(innies, slices.DeleteFunc(slices.Clone(cage.cells), outside)...)
				outies = append(outies, slices.DeleteFunc(slices.Clone(cage.cells), func(c int32) bool { return !outside(c) })...)
			default:
				within += cage.total
			}
			met[cage] = true
		}
	}
	total := len(houses) * l.Side * (l.Side + 1) / 2
	add := func(cells []int32, theirs, cages int, format string) {
		if 0 < len(cells) && len(cells) <= maxSumCells && cages > 0 {
			l.houseSums = append(l.houseSums, sum{cells: cells, total: theirs, proof: func() string {
				return fmt.Sprintf("The digits of %s add up to %d. "+format, l.groupNames(houses), total, cages, theirs, l.cellNames(cells, "and"))
			}})
		}
	}
	add(innies, total-within, within, "The cages wholly inside make %d, which leaves %d for %s.")
	if covered {
		add(outies, within+crossing-total, within+crossing, "The cages that cover them make %d, so the extra %d is in %s.")
	}
}

package logic

import (
	"fmt"
	"slices"
	"strings"
)

// cageCombinations removes the candidates that are in no way of reaching the sum
// of a cage with from least to most blank cells.
func cageCombinations(least, most int) findFunc {
	return func(f *finder, r rating) { f.combine(f.cages, least, most, r) }
}

func (f *finder) combine(sums []sum, least, most int, r rating) {
	s := &f.filler
	for i := 0; i < len(sums) && !f.stopped(); i++ {
		of := &sums[i]
		if s.begin(of); len(s.cells) < least || len(s.cells) > most || s.live == of.combinedAt {
			continue
		}
		if len(s.cells) == 1 {
			c, _ := f.lookUp(s.cells[0], int32(s.missing*s.sign(s.cells[0])))
			f.fill(c)
		} else {
			f.strikeUnusable()
		}
		if f.draft.none() && !f.stopped() {
			of.combinedAt = s.live
		} else if f.offerSized(r, len(s.cells)) {
			f.because(of.cells, "%s%s", f.sumText(of), f.combinationText())
		}
	}
}

func (f *finder) strikeUnusable() {
	s := &f.filler
	var usable []id
	for _, cell := range s.cells {
		for _, c := range f.in(cell) {
			switch {
			case slices.Contains(usable, c) || f.stopped():
			case s.canUse(c):
				usable = append(usable, s.chosen...)
			default:
				f.strike(c)
			}
		}
	}
}

// sumText says what the filler's cells must add up to.
func (f *finder) sumText(of *sum) string {
	s := &f.filler
	switch {
	case of.proof == nil:
		return fmt.Sprintf("%s needs %d from %s.", capitalized(of.name), s.missing, f.cellNames(s.cells, "and"))
	case len(s.cells) < len(of.cells):
		return of.proof() + " With the digits already there, " + f.equation(s.cells, of.less, s.missing) + "."
	}
	return of.proof()
}

// equation writes a sum as in "r1c1 + r1c2 - r2c4 = 5".
func (l *layout) equation(cells, less []int32, total int) string {
	var added, taken []string
	for _, cell := range sortedSet(cells) {
		if slices.Contains(less, cell) {
			taken = append(taken, l.cellName(cell))
		} else {
			added = append(added, l.cellName(cell))
		}
	}
	if len(added) == 0 || total < 0 {
		added, taken, total = taken, added, -total
	}
	return fmt.Sprintf("%s = %d", strings.Join(slices.Insert(taken, 0, strings.Join(added, " + ")), " - "), total)
}

func (f *finder) combinationText() string {
	if len(f.filler.cells) == 1 {
		return ""
	}
	const mostToList = 6
	sets := f.filler.combinations(mostToList)
	if sets == nil || f.filler.of.less != nil {
		return " Trying every way to make that leaves some candidates unused."
	}
	written := func(set []int32) string { return strings.Join(mapped(set, f.digitName), "+") }
	text := " Their candidates can make that only as " + series(mapped(sets, written), "or")
	if slices.ContainsFunc(f.kept.removed, func(c id) bool { return slices.Contains(slices.Concat(sets...), f.digit(c)) }) {
		return text + ", and only in some orders."
	}
	return text + "."
}

// cageLock finds a digit that is in every way of reaching a cage's sum. No cell
// that sees all its places in the cage can hold it.
func cageLock(f *finder, r rating) { f.lockSums(f.cages, f.Side, r) }

func (f *finder) lockSums(sums []sum, most int, r rating) {
	s := &f.filler
	var places []id
	for i := 0; i < len(sums) && !f.stopped(); i++ {
		of := &sums[i]
		if s.begin(of); len(s.cells) < 2 || len(s.cells) > most || s.live == of.lockedAt {
			continue
		}
		found := false
		for d := range f.eachDigit() {
			places = places[:0]
			for _, cell := range s.cells {
				if c, ok := f.lookUp(cell, d); ok {
					places = append(places, c)
				}
			}
			if len(places) == 0 {
				continue
			}
			if f.strikeSeeing(places); f.draft.none() || s.canAvoid(d) {
				f.draft.reset()
				continue
			}
			found = true
			if f.offer(r) {
				f.because(of.cells, "%s Every way of making that has %s in %s.", f.sumText(of), f.digitName(d), f.cellNames(f.cellsOf(places), "or"))
			}
		}
		if !found && !f.stopped() {
			of.lockedAt = s.live
		}
	}
}

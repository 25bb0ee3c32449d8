package logic

import "slices"

// fish finds n rows in which a digit is confined to n columns, or the reverse.
// Those rows supply the digit to all n columns. With n from 2 to 4 this is the
// X-wing, the swordfish and the jellyfish.
func fish(n int) findFunc {
	return func(f *finder, r rating) {
		for d := range f.changedDigits() {
			if f.missing[d] >= f.fewestOpen(n, n) {
				f.fishFrom(0, n, d, r)
			}
			if f.missing[d] >= f.fewestOpen(n, n+1) {
				f.fishFrom(1, n, d, r)
			}
		}
	}
}

// fishFrom takes rows as the base if axis is 0, and columns if it is 1.
func (f *finder) fishFrom(axis, n int, digit int32, r rating) {
	s := &f.cover
	s.amongItems(f.item(int32(axis)*f.side, digit), f.side, f.lineOf[1-axis], n)
	s.each(n, n, func() {
		base := mapped(s.chosen, func(item int32) int32 { return f.lineOf[axis][f.lists[item][0]] })
		for _, line := range s.union {
			for _, c := range f.places(line, digit) {
				if !slices.Contains(base, f.lineOf[axis][c]) {
					f.strike(c)
				}
			}
		}
		if f.offer(r) {
			var cells []int32
			for _, line := range base {
				cells = append(cells, f.cellsOf(f.places(line, digit))...)
			}
			f.because(cells, "In %s, the digit %s fits only in %s, so it can go nowhere else in those %s.",
				f.groupNames(base), f.digitName(digit), f.groupNames(s.union), [...]string{"columns", "rows"}[axis])
		}
	})
}

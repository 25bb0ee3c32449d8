package logic

import "math/bits"

// smallWing finds a pivot cell that sees two pincers, which hold x or z and y or z.
// The pivot holds x or y in an XY-wing, and x, y or z in an XYZ-wing. Either way
// one of the cells is z, so no cell that sees all their z's can be.
func smallWing(pivotSize int) findFunc {
	return func(f *finder, r rating) {
		var pincers []int32
		for pivot := range f.eachCell(pivotSize, pivotSize) {
			pincers = pincers[:0]
			for _, g := range f.groupsOf[pivot] {
				for _, cell := range f.groups[g].cells {
					// The pivot and a pincer have three digits between them.
					if bits.OnesCount64(f.masks[cell]|f.masks[pivot]) <= 3 && len(f.in(cell)) == 2 && cell != pivot {
						pincers = append(pincers, cell)
					}
				}
			}
			for i, one := range pincers {
				for _, other := range pincers[:i] {
					if one != other && bits.OnesCount64(f.masks[one]|f.masks[other]|f.masks[pivot]) <= 3 {
						f.tryPincers(pivot, f.in(one), f.in(other), r)
					}
				}
			}
		}
	}
}

func (f *finder) tryPincers(pivot int32, one, other []id, r rating) {
	for i, z := range one {
		for j, twin := range other {
			x, y := f.digit(one[1-i]), f.digit(other[1-j])
			if f.digit(z) != f.digit(twin) || x == y {
				continue
			}
			_, hasX := f.lookUp(pivot, x)
			_, hasY := f.lookUp(pivot, y)
			own, hasZ := f.lookUp(pivot, f.digit(z))
			zs := []id{z, twin, own}[:len(f.in(pivot))]
			if !hasX || !hasY || hasZ != (len(zs) == 3) {
				continue
			}
			f.strikeSeeing(zs)
			if f.offer(r) {
				f.because(append(f.cellsOf(zs), pivot),
					"%s is %s. If it is %s then %s is %s, and if it is %s then %s is %[5]s. So %[8]s is %[5]s.",
					f.cellName(pivot), f.digitNames(f.digitsOf(f.in(pivot)), "or"),
					f.digitName(x), f.cellName(f.cell(z)), f.digitName(f.digit(z)),
					f.digitName(y), f.cellName(f.cell(twin)), f.cellNames(f.cellsOf(zs), "or"))
			}
		}
	}
}

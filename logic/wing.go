package logic

import "slices"

// smallWing finds a pivot cell that sees two pincers, which hold x or z and y or z.
// The pivot holds x or y in an XY-wing, and x, y or z in an XYZ-wing. Either way
// one of the cells is z, so no cell that sees all their z's can be.
func smallWing(pivotSize int) findFunc {
	return func(f *finder, r rating) {
		var xs, ys []pincer
		for pivot, list := range f.eachCell(pivotSize, pivotSize) {
			for i, x := range list {
				xs = f.appendPincers(xs[:0], x)
				for j := i + 1; j < len(list) && len(xs) > 0; j++ {
					ys = f.appendPincers(ys[:0], list[j])
					f.closePincers(pivot, xs, ys, r)
				}
			}
		}
	}
}

// A pincer is a cell of two candidates, one of which clashes with the pivot.
type pincer struct{ near, far id }

// appendPincers appends the cells of two candidates that c would settle.
func (b *board) appendPincers(pincers []pincer, c id) []pincer {
	for _, g := range b.groupsOf[b.cell(c)] {
		for _, near := range b.places(g, b.digit(c)) {
			if pair := b.in(b.cell(near)); len(pair) == 2 && near != c {
				pincers = append(pincers, pincer{near, pair[0] + pair[1] - near})
			}
		}
	}
	return pincers
}

func (f *finder) closePincers(pivot int32, xs, ys []pincer, r rating) {
	for _, x := range xs {
		for _, y := range ys {
			z := f.digit(x.far)
			if f.digit(y.far) != z {
				continue
			}
			own, hasZ := f.lookUp(pivot, z)
			zs := []id{x.far, y.far, own}[:len(f.in(pivot))]
			if hasZ != (len(zs) == 3) {
				continue
			}
			f.strikeSeeing(zs)
			if f.offer(r) {
				f.because(append(f.cellsOf(zs), pivot), "%s is %s. If it is %s then %s is %s, and if it is %s then %s is %[5]s. So %[8]s is %[5]s.",
					f.cellName(pivot), f.digitNames(f.digitsOf(f.in(pivot)), "or"),
					f.digitName(f.digit(x.near)), f.cellName(f.cell(x.far)), f.digitName(z),
					f.digitName(f.digit(y.near)), f.cellName(f.cell(y.far)), f.cellNames(f.cellsOf(zs), "or"))
			}
		}
	}
}

// largeWing finds n-1 cells of a group with n digits between them (the body), and
// a cell of two of those digits (the tip). If the tip sees every x of the body,
// then either the tip holds its other digit z, or the body loses x and must hold
// all the rest, z among them. The WXYZ-wing has n = 4.
func largeWing(n int) findFunc {
	return func(f *finder, r rating) {
		s := &f.cover
		var w wingBody
		for g, group := range f.eachGroup() {
			f.coverCells(group.cells, n)
			s.each(n-1, n, func() {
				w.group, w.cells, w.digits = g, s.chosen, s.union
				w.rating = r + f.wingSurcharge(w.cells)
				if f.wants(w.rating) && !f.stopped() {
					f.tryTips(&w)
				}
			})
		}
	}
}

type wingBody struct {
	group         int32
	cells, digits []int32
	rating        rating
	xs, zs        []id // scratch
	tips          []pincer
}

// wingSurcharge follows Sudoku Explainer, which finds a wing of four or five cells
// hardest to see when its fullest cell has three candidates.
func (b *board) wingSurcharge(body []int32) rating {
	if len(body) > 4 {
		return 0
	}
	fullest := 0
	for _, cell := range body {
		fullest = max(fullest, len(b.in(cell)))
	}
	return rating(len(body) - 2 - max(fullest-3, 3-fullest))
}

// appendInBody appends the body's candidates for a digit.
func (b *board) appendInBody(list []id, w *wingBody, digit int32) []id {
	for _, c := range b.places(w.group, digit) {
		if slices.Contains(w.cells, b.cell(c)) {
			list = append(list, c)
		}
	}
	return list
}

func (f *finder) tryTips(w *wingBody) {
	for _, x := range w.digits {
		w.xs = f.appendInBody(w.xs[:0], w, x)
		w.tips = f.appendPincers(w.tips[:0], w.xs[0])
		for _, tip := range w.tips {
			if slices.Contains(w.digits, f.digit(tip.far)) && f.seesAll(f.cell(tip.near), w.xs) {
				f.useWing(w, tip)
			}
		}
	}
}

func (f *finder) useWing(w *wingBody, tip pincer) {
	cell, x, z := f.cell(tip.near), f.digit(tip.near), f.digit(tip.far)
	w.zs = f.appendInBody(w.zs[:0], w, z)
	if f.seesAll(cell, w.zs) {
		f.useClosedWing(w, cell)
		return
	}
	w.zs = append(w.zs, tip.far)
	f.strikeSeeing(w.zs)
	if f.offer(w.rating) {
		f.because(append([]int32{cell}, w.cells...), "%s is %s or %s. If it is %[2]s, then %[4]s have only %s between them, and need them all. So %s is %[3]s.",
			f.cellName(cell), f.digitName(x), f.digitName(z), f.cellNames(w.cells, "and"),
			f.digitNames(without(w.digits, x), "and"), f.cellNames(f.cellsOf(w.zs), "or"))
	}
}

// useClosedWing is for a tip that sees both its digits wherever the body has them.
// No digit can then appear twice in the wing, so each appears once.
func (f *finder) useClosedWing(w *wingBody, tip int32) {
	for _, d := range w.digits {
		w.zs = f.appendInBody(w.zs[:0], w, d)
		if c, ok := f.lookUp(tip, d); ok {
			w.zs = append(w.zs, c)
		}
		f.strikeSeeing(w.zs)
	}
	if f.offer(w.rating) {
		cells := append([]int32{tip}, w.cells...)
		f.because(cells, "%s can hold only %s, and none of them twice, so each of those digits is in one of these cells.",
			f.cellNames(cells, "and"), f.digitNames(w.digits, "and"))
	}
}

func without(list []int32, x int32) []int32 {
	return slices.DeleteFunc(slices.Clone(list), func(y int32) bool { return y == x })
}

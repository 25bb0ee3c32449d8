package logic

import "slices"

// largeWing finds n-1 cells of a group with n digits between them (the body), and
// a cell of two of those digits (the tip). If the tip sees every x of the body,
// then either the tip holds its other digit z, or the body loses x and must hold
// all the rest, z among them. The WXYZ-wing has n = 4.
func largeWing(n int) findFunc {
	return func(f *finder, r rating) {
		s := &f.cover
		var w wingBody
		for g, group := range f.eachGroup() {
			s.amongCells(group.cells, n)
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

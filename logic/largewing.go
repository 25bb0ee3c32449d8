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
		var tips []int32
		pairs := f.bivalueCells()
		for g, group := range f.eachGroup() {
			if f.blanksIn[g] < n-1 {
				continue
			}
			tips = slices.DeleteFunc(append(tips[:0], pairs...), func(cell int32) bool { return f.inGroup(cell, g) })
			s.amongCells(group.cells, n)
			s.each(n-1, n, func() {
				w.group, w.cells, w.digits = g, s.chosen, s.union
				w.rating = r + f.wingSurcharge(w.cells)
				if f.wants(w.rating) && !f.stopped() {
					f.tryTips(&w, tips)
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

// tryTips tries the tips whose digits are both among the body's. A tip in the body's
// own group would only make a naked subset.
func (f *finder) tryTips(w *wingBody, tips []int32) {
	var digits uint64
	for _, d := range w.digits {
		digits |= bit(d)
	}
	for _, tip := range tips {
		if f.masks[tip]&^digits != 0 {
			continue
		}
		pair := f.in(tip)
		for i, near := range pair {
			w.xs = f.appendInBody(w.xs[:0], w, f.digit(near))
			if len(w.xs) > 0 && f.seesAll(tip, w.xs) && slices.Contains(w.digits, f.digit(pair[1-i])) {
				f.useWing(w, tip, f.digit(near), pair[1-i])
			}
		}
	}
}

func (f *finder) useWing(w *wingBody, cell, x int32, far id) {
	z := f.digit(far)
	w.zs = f.appendInBody(w.zs[:0], w, z)
	if f.seesAll(cell, w.zs) {
		f.useClosedWing(w, cell)
		return
	}
	w.zs = append(w.zs, far)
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

func (f *finder) bivalueCells() (cells []int32) {
	for cell := range f.eachCell(2, 2) {
		cells = append(cells, cell)
	}
	return cells
}

package variants

import "github.com/dlxkit/dlxkit/sudoku"

// This file has what the rules' Allows methods share. None of it allocates.

// A digitSet is a set of digits.
type digitSet [sudoku.MaxSide/64 + 1]uint64

func (s *digitSet) has(d int) bool { return d <= sudoku.MaxSide && s[d/64]>>(d%64)&1 != 0 }

// add puts in a digit, and reports whether it is new. A blank always is.
func (s *digitSet) add(d int) bool {
	if s.has(d) {
		return false
	}
	if d != 0 && d <= sudoku.MaxSide {
		s[d/64] |= 1 << (d % 64)
	}
	return true
}

// differ reports whether no digit repeats in the cells.
func differ(g sudoku.Grid, cells []sudoku.Cell) bool { return sudoku.Group{Cells: cells}.Allows(g) }

// sumRange returns the least and the most that the cells can add up to, if digits may repeat.
func sumRange(g sudoku.Grid, cells ...sudoku.Cell) (least, most int) {
	for _, cell := range cells {
		if d := g.At(cell); d != 0 {
			least, most = least+d, most+d
		} else {
			least, most = least+1, most+g.Side
		}
	}
	return least, most
}

// anyPair reports whether two filled cells, one of the steps apart, are broken.
func anyPair(g sudoku.Grid, steps []sudoku.Cell, broken func(a, b sudoku.Cell, x, y int) bool) bool {
	for row := range g.Side {
		for col := range g.Side {
			a := sudoku.Cell{Row: row, Col: col}
			x := g.At(a)
			if x == 0 {
				continue
			}
			for _, step := range steps {
				b := moved(a, step)
				if y := g.At(b); y != 0 && broken(a, b, x, y) {
					return true
				}
			}
		}
	}
	return false
}

// agree reports whether two cells hold the same digit, or one is blank.
func agree(g sudoku.Grid, a, b sudoku.Cell) bool {
	x, y := g.At(a), g.At(b)
	return x == 0 || y == 0 || x == y
}

package relation

import "github.com/dlxkit/dlxkit/sudoku/internal/masks"

// Only the forms that make the search faster use masks, so a grid whose digits
// do not fit one does without them.
type mask = masks.Mask

const maxMaskSide = masks.MaxDigit

func bit(digit int) mask { return masks.Bit(digit) }

// mask returns the digits that any of the cells may hold.
func (n *network) mask(cells ...int32) (m mask) {
	for _, cell := range cells {
		m |= mask(n.candidates.Set(int(cell))[0])
	}
	return m
}

// keep limits a cell to the digits of m.
func (n *network) keep(cell int32, m mask) {
	for d := range (n.mask(cell) &^ m).Digits() {
		n.remove(cell, d)
	}
}

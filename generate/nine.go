package generate

import "math/bits"

// nine is what a maker keeps for its short cuts on classic 9x9 puzzles.
type nine struct {
	rows, columns, boxes [9]uint16 // the digits placed, while filling
}

// fillNine fills the solution from a cell on, row by row. On this grid dead ends
// are so shallow that looking ahead would cost more than it saves.
func (m *maker) fillNine(cell int) bool {
	if cell == 81 {
		return true
	}
	row, column, box := &m.nine.rows[cell/9], &m.nine.columns[cell%9], &m.nine.boxes[cell/27*3+cell%9/3]
	for free := 0x1ff &^ (*row | *column | *box); free != 0; {
		digit := free
		if n := bits.OnesCount16(free); n > 1 {
			for range m.random.IntN(n) {
				digit &= digit - 1
			}
		}
		digit &= -digit
		free ^= digit
		*row, *column, *box = *row^digit, *column^digit, *box^digit
		filled := m.fillNine(cell + 1)
		*row, *column, *box = *row^digit, *column^digit, *box^digit
		if filled {
			m.solution[cell] = uint16(bits.Len16(digit))
			return true
		}
	}
	return false
}

// nineStaysUnique is staysUnique for a classic 9x9.
func (m *maker) nineStaysUnique(o orbit) bool {
	if m.ask != nil {
		if tally := m.ask(m.clues.grid); tally.Settled {
			return tally.Count == 1
		}
	}
	return !m.engineFindsRival(o)
}

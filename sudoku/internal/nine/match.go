package nine

import "math/bits"

// matchHouses removes each candidate that is in no way of filling one of its
// houses, which covers naked and hidden subsets of every size. It reports false
// if a house cannot be filled at all.
func (b *Board) matchHouses() bool {
	for _, house := range &houses {
		var m matching
		for i, p := range house {
			m.candidates[i] = uint16(b.at(p))
		}
		if !m.complete() {
			return false
		}
		for d, usable := range m.exchanges() {
			p := house[m.holder[d]]
			b[p.word()] &^= uint32(anyDigit&^usable) << p.shift()
		}
	}
	return true
}

// matchDigits does the same for the rows and columns of each digit, which covers
// the X-wing and the larger fish. Rows stand for cells, and columns for digits.
func (b *Board) matchDigits() bool {
	for digit := range 9 {
		var m matching
		for row, house := range houses[:9] {
			for col, p := range house {
				m.candidates[row] |= uint16(b.at(p)>>digit&1) << col
			}
		}
		if !m.complete() {
			return false
		}
		for held, usable := range m.exchanges() {
			for col, p := range houses[m.holder[held]] {
				b[p.word()] &^= uint32(^usable>>col&1) << digit << p.shift()
			}
		}
	}
	return true
}

// A matching gives the cells of a house different digits.
type matching struct {
	candidates [9]uint16 // of each cell
	holder     [9]int    // the cell of each digit that is taken
	taken      uint16
	tried      uint16 // the digits that the current search for room has been through
}

// complete reports whether every cell could be given a digit.
func (m *matching) complete() bool {
	for cell := range m.candidates {
		if m.tried = 0; !m.seat(cell) {
			return false
		}
	}
	return true
}

// seat gives a cell a digit, moving other cells on if it must.
func (m *matching) seat(cell int) bool {
	if free := m.candidates[cell] &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.holder[bits.TrailingZeros16(free)] = cell
		return true
	}
	for m.candidates[cell]&^m.tried != 0 {
		d := bits.TrailingZeros16(m.candidates[cell] &^ m.tried)
		m.tried |= 1 << d
		if m.seat(m.holder[d]) {
			m.holder[d] = cell
			return true
		}
	}
	return false
}

// exchanges returns, for each digit, those that its holder can reach by a cycle
// of cells that each take the next one's digit.
func (m *matching) exchanges() (cycles [9]uint16) {
	var reach [9]uint16
	for d, cell := range m.holder {
		reach[d] = m.candidates[cell]
	}
	for via := range reach {
		for d := range reach {
			reach[d] |= reach[via] & -(reach[d] >> via & 1)
		}
	}
	// Digits on one cycle reach just the same digits.
	for d := range reach {
		for e := range reach {
			if reach[d] == reach[e] {
				cycles[d] |= 1 << e
			}
		}
	}
	return cycles
}

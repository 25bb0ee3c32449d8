package nine

import "math/bits"

const (
	cells     = 81
	words     = 27
	laneCount = 16

	fieldBits = 10 // nine candidates and a guard
	anyDigit  = 1<<9 - 1

	ones   = 1 | 1<<fieldBits | 1<<(2*fieldBits) // the lowest bit of each field
	full   = ones * anyDigit
	guards = ones << 9
)

// Digits is a grid, row by row, with 0 for a blank.
type Digits = [cells]uint16

// A Board holds the candidates of every cell.
type Board [words]uint32

// lanes holds sixteen boards, word by word.
type lanes [words][laneCount]uint32

// A laneSet has a bit for each lane.
type laneSet uint16

func (s laneSet) first() int    { return bits.TrailingZeros16(uint16(s)) % laneCount }
func (s laneSet) rest() laneSet { return s & (s - 1) }

// A place names a cell by the byte of a Board that holds its guard bit, so that
// a set of places is one vector instruction away from a board.
type place uint8

const (
	places        = 128 // more than any place
	nowhere place = 64  // the first byte of a word, which has no guard
)

func placeOf(cell int) place { return place(cell%words*4 + cell/words + 1) }

func (p place) word() int   { return int(p / 4) }
func (p place) shift() uint { return uint(p%4-1) * fieldBits % 32 }

// A placeSet has a bit for each place.
type placeSet = [2]uint64

// Load sets b to the givens. It reports false if one of them is above 9.
func (b *Board) Load(givens *Digits) bool { return load(b, givens) }

// Keep limits a cell to the candidates given, with bit 0 for the digit 1.
func (b *Board) Keep(cell int, candidates uint16) {
	p := placeOf(cell)
	b[p.word()] &^= uint32(anyDigit&^candidates) << p.shift()
}

func (b *Board) at(p place) uint32 { return b[p.word()] >> p.shift() & anyDigit }

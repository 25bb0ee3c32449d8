package packed

import "github.com/dlxkit/dlxkit/sudoku/internal/masks"

// addPair adds a check that keeps the digits of each cell that have a partner in the other.
//
//	opPair, cell A, cell B, a list of {a digit of A, its partners in B}
func (b *builder) addPair(p Pair) {
	b.begin(opPair, []int32{p.A, p.B})
	b.program.add(slot(p.A), slot(p.B), uint32(b.Candidates[p.A].Count()))
	for x := range b.Candidates[p.A].Digits() {
		var partners mask
		for y := range b.Candidates[p.B].Digits() {
			if p.Allowed(x, y) {
				partners |= masks.Bit(y)
			}
		}
		b.program.add(constant(masks.Bit(x)), constant(partners))
	}
}

func (q *quarter) pair(p program) (failed word, rest program) {
	a, b := q.at(p[0]), q.at(p[1])
	var keepA, keepB word
	digits, rest := p[2:].list(2)
	for ; len(digits) >= 2; digits = digits[2:] {
		digit, partners := *a&spread(digits[0]), *b&spread(digits[1])
		keepA |= digit &^ partners.isZero()
		keepB |= partners &^ digit.isZero()
	}
	*a, *b = keepA, keepB
	return keepA.isZero(), rest
}

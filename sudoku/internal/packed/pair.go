package packed

// A pairCheck keeps the digits of each cell that have a partner in the other.
type pairCheck struct {
	cells    [2]int32
	partners [2]lookup
}

// A lookup maps a set of digits to the union of their images, four digits at a time.
type lookup [MaxSide / 4][16]uint16

func newLookup(images *[MaxSide]mask) (t lookup) {
	for i := range t {
		for m := mask(1); m < 16; m++ {
			t[i][m] = t[i][m&(m-1)] | uint16(images[4*i+m.Lowest()-1])
		}
	}
	return t
}

func (t *lookup) of(m mask) mask {
	return mask(t[0][m&15] | t[1][m>>4&15] | t[2][m>>8&15] | t[3][m>>12&15])
}

func (b *board) addPair(p Pair) {
	var ofA, ofB [MaxSide]mask
	for x := range b.start[p.A].Digits() {
		for y := range b.start[p.B].Digits() {
			if p.Allowed(x, y) {
				ofA[x-1] |= 1 << (y - 1)
				ofB[y-1] |= 1 << (x - 1)
			}
		}
	}
	c := &pairCheck{[2]int32{p.A, p.B}, [2]lookup{newLookup(&ofA), newLookup(&ofB)}}
	b.add(c, c.cells[:])
}

var pairClaims = tune("PAIRCLAIMS", 1)

func (c *pairCheck) run(s *searcher) bool {
	a, b := s.state[c.cells[0]], s.state[c.cells[1]]
	a, b = a&c.partners[1].of(b), b&c.partners[0].of(a)
	if !s.keep(c.cells[0], a) || !s.keep(c.cells[1], b) {
		return false
	}
	if a.Single() || b.Single() || pairClaims == 0 {
		return true
	}
	// A digit that every choice has is in this one.
	x := a & -a
	y := c.partners[0].of(x) & b
	var needed mask
	for _, digit := range [...]mask{x, y & -y} {
		if c.partners[0].of(a&^digit)&b&^digit == 0 {
			needed |= digit
		}
	}
	return needed == 0 || s.claim(c.cells[:], needed)
}

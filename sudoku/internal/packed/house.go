package packed

import "slices"

// A houseCheck looks at the digits that have few places left in a house.
type houseCheck struct {
	cells   []int32 // those that are open at the start
	digits  mask    // and what they must hold
	claimed int32   // two slots: the digits that were claimed with two places, and with three
}

var claims = tune("CLAIMS", 3)

func (b *board) addHouse(cells []int32) {
	h := &houseCheck{digits: b.digits, claimed: b.newSlots(0)}
	h.cells = slices.DeleteFunc(slices.Clone(cells), func(cell int32) bool {
		if b.start[cell].Single() {
			h.digits &^= b.start[cell]
		}
		return b.start[cell].Single()
	})
	b.houses = append(b.houses, h)
	b.add(h, h.cells)
}

func (h *houseCheck) run(s *searcher) bool {
	var c census
	var settled mask
	state := s.state
	for _, cell := range h.cells {
		c, settled = c.with(state[cell]), settled|ifSingle(state[cell])
	}
	if c.once != h.digits {
		return false
	}
	if alone := c.once &^ c.twice &^ settled; alone != 0 {
		return s.place(h.cells, alone)
	}
	fresh := c.fresh(c.twice, &state[h.claimed], claims)
	return fresh == 0 || s.claim(h.cells, fresh)
}

// A census has the digits that are in at least one of some cells, in at least two, and so on.
type census struct{ once, twice, thrice, often mask }

func (c census) with(m mask) census {
	return census{c.once | m, c.twice | c.once&m, c.thrice | c.twice&m, c.often | c.thrice&m}
}

// fresh returns those of the digits that have fewer places than when they were
// last claimed, and notes that they are now.
func (c census) fresh(digits mask, claimed *mask, most int) mask {
	now := digits&^c.twice | digits&^c.thrice<<16 | digits&^c.often<<32 | digits<<48
	now &= 1<<(16*most) - 1
	fresh := now &^ *claimed
	*claimed = now
	fresh |= fresh >> 32
	return (fresh | fresh>>16) & (1<<MaxSide - 1)
}

// ifSingle returns m if it has one digit, and else nothing. It needs no branch.
func ifSingle(m mask) mask { return m & mask((int64(m&(m-1))-1)>>63) }

func (l *Leftover) run(s *searcher) bool {
	return s.keepAll(l.In, s.union(l.Out)) && s.keepAll(l.Out, s.union(l.In))
}

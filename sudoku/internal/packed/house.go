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
	h := &houseCheck{digits: b.digits, claimed: b.newSlots(0, 0)}
	h.cells = slices.DeleteFunc(slices.Clone(cells), func(cell int32) bool {
		if b.start[cell].Single() {
			h.digits &^= b.start[cell]
		}
		return b.start[cell].Single()
	})
	b.add(h, h.cells)
}

func (h *houseCheck) run(s *searcher) bool {
	var once, twice, thrice, often, settled mask
	state := s.state
	for _, cell := range h.cells {
		m := state[cell]
		once, twice, thrice, often = once|m, twice|once&m, thrice|twice&m, often|thrice&m
		settled |= ifSingle(m)
	}
	if once != h.digits {
		return false
	}
	if alone := once &^ twice &^ settled; alone != 0 {
		return s.place(h.cells, alone)
	}
	claimed := state[h.claimed:][:2]
	two, three := twice&^thrice, thrice&^often
	if claims < 3 {
		three = 0
	}
	if claims < 2 {
		two = 0
	}
	fresh := two&^claimed[0] | three&^claimed[1]
	claimed[0], claimed[1] = two, three
	return fresh == 0 || s.claim(h.cells, fresh)
}

// ifSingle returns m if it has one digit, and else nothing. It needs no branch.
func ifSingle(m mask) mask { return m & mask((int64(m&(m-1))-1)>>63) }

func (l *Leftover) run(s *searcher) bool {
	return s.keepAll(l.In, s.union(l.Out)) && s.keepAll(l.Out, s.union(l.In))
}

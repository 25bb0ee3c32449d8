package backtrack

// propagate deduces all that the strategy can, cheapest first. It reports false
// at a contradiction, or if the search is stopped.
func (b *board[M]) propagate() bool {
	for b.filled < len(b.order) {
		filled := b.filled
		if !b.poll() || !b.nakedSingles() {
			return false
		}
		if b.filled > filled {
			continue
		}
		if !b.countPlaces() || !b.hiddenSingles() {
			return false
		}
		if b.filled == filled && (b.strategy != Techniques || !b.applyTechniques()) {
			break
		}
	}
	return !b.stopped
}

// nakedSingles fills each cell that has one candidate, and notes those of the others.
func (b *board[M]) nakedSingles() bool {
	// A placement swaps the cell with one that the loop has passed.
	for _, i := range b.order[b.filled:] {
		c := &b.cells[i]
		digits := b.inHouses(c)
		if b.extra != nil {
			digits = b.candidates(i)
		}
		c.live = digits
		if empty(digits) || empty(rest(digits)) && !b.place(i, lowest(digits)) {
			return false
		}
	}
	return true
}

// countPlaces leaves in once the digits that have just one place in a full
// group, and reports whether every digit has some place.
func (b *board[M]) countPlaces() bool {
	var none M
	once, twice := b.once, b.twice
	clear(once)
	clear(twice)
	note := func(g int32, live M) { once[g], twice[g] = or(once[g], live), or(twice[g], and(once[g], live)) }
	for _, i := range b.order[b.filled:] {
		c := &b.cells[i]
		note(c.row, c.live)
		note(c.col, c.live)
		if c.box != c.row {
			note(c.box, c.live)
		}
		for _, g := range b.extraGroups(i) {
			note(g, c.live)
		}
	}
	for g, members := range b.members {
		if len(members) < b.grid.Side {
			once[g] = none
		} else if or(once[g], b.used[g]) != b.all {
			return false
		}
		once[g] = without(once[g], twice[g])
	}
	return true
}

// hiddenSingles puts each digit that has one place in a group in that place.
func (b *board[M]) hiddenSingles() bool {
	for g, lone := range b.once {
		if empty(lone) {
			continue
		}
		for _, i := range b.members[g] {
			// An earlier placement may have taken the digit; the next round finds that out.
			if digits := and(lone, b.cells[i].live); !empty(digits) {
				if digits = and(digits, b.candidates(i)); !empty(digits) && !b.place(i, lowest(digits)) {
					return false
				}
			}
		}
	}
	return true
}

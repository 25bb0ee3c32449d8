package backtrack

// Naked subsets, hidden subsets and fish are one argument. Some claimants each
// need a different thing: cells a digit, digits a place in a group, rows a column
// for one digit. If k of them have only k things to pick from, the others can
// have none of those.

// scratch is the working space of the techniques.
type scratch[M mask] struct {
	sets, transposed []M   // what each claimant can pick from, and who can pick each thing
	small            []int // the claimants with two or three choices
}

func newScratch[M mask](side int) scratch[M] {
	return scratch[M]{make([]M, side), make([]M, side), make([]int, 0, side)}
}

// applyTechniques reports whether it struck any candidate. No single may be left.
func (b *board[M]) applyTechniques() bool {
	removed := len(b.trail)
	for g, members := range b.members {
		if len(members) == b.grid.Side && b.used[g] != b.all && b.poll() {
			b.reduceGroup(int32(g), members)
		}
	}
	for digit := 0; digit < b.grid.Side && len(b.trail) == removed && b.poll(); digit++ {
		b.fish(digit)
	}
	return len(b.trail) > removed
}

// reduceGroup applies locked candidates and subsets to a full group.
func (b *board[M]) reduceGroup(g int32, members []int32) {
	for place, i := range members {
		b.sets[place] = b.cells[i].live
	}
	b.transpose()
	for digit, places := range b.transposed {
		if !empty(places) {
			b.lockCandidates(g, digit, places)
		}
	}
	b.subsets(b.sets, func(place, digit int) { b.strikeIfLive(members[place], digit) })
	b.subsets(b.transposed, func(digit, place int) { b.strikeIfLive(members[place], digit) })
}

// fish applies X-wings and swordfish to a digit.
func (b *board[M]) fish(digit int) {
	side, bit := b.grid.Side, only[M](digit)
	clear(b.sets)
	for _, i := range b.order[b.filled:] {
		if c := &b.cells[i]; !empty(and(c.live, bit)) {
			b.sets[c.row] = or(b.sets[c.row], only[M](int(c.col)-side))
		}
	}
	b.transpose()
	b.subsets(b.sets, func(row, col int) { b.strikeIfLive(int32(row*side+col), digit) })
	b.subsets(b.transposed, func(col, row int) { b.strikeIfLive(int32(row*side+col), digit) })
}

func (b *board[M]) transpose() {
	clear(b.transposed)
	for k, set := range b.sets {
		for bit := only[M](k); !empty(set); set = rest(set) {
			to := &b.transposed[lowest(set)]
			*to = or(*to, bit)
		}
	}
}

// lockCandidates looks for other groups that hold all of a digit's places in g.
func (b *board[M]) lockCandidates(g int32, digit int, places M) {
	first := b.members[g][lowest(places)]
	c := &b.cells[first]
	for _, groups := range [...][]int32{{c.row, c.col, c.box}, b.extraGroups(first)} {
		for _, other := range groups {
			if other == g || !b.allIn(other, b.members[g], rest(places)) {
				continue
			}
			for _, i := range b.members[other] {
				if !b.inGroup(i, g) {
					b.strikeIfLive(i, digit)
				}
			}
		}
	}
}

// allIn reports whether the cells at those places are all in group g.
func (b *board[M]) allIn(g int32, cells []int32, places M) bool {
	for ; !empty(places); places = rest(places) {
		if !b.inGroup(cells[lowest(places)], g) {
			return false
		}
	}
	return true
}

// subsets finds two or three claimants that use up their choices, and denies those to the rest.
func (b *board[M]) subsets(sets []M, deny func(claimant, thing int)) {
	small := b.small[:0]
	for k, set := range sets {
		if n := size(set); n == 2 || n == 3 {
			small = append(small, k)
		}
	}
	for x, i := range small {
		for y, j := range small[x+1:] {
			switch union := or(sets[i], sets[j]); size(union) {
			case 2:
				reserve(sets, union, [3]int{i, j, j}, deny)
			case 3:
				for _, k := range small[x+y+2:] {
					if empty(without(sets[k], union)) {
						reserve(sets, union, [3]int{i, j, k}, deny)
					}
				}
			}
		}
	}
}

func reserve[M mask](sets []M, things M, owners [3]int, deny func(claimant, thing int)) {
	for k, set := range sets {
		if k == owners[0] || k == owners[1] || k == owners[2] {
			continue
		}
		for set = and(set, things); !empty(set); set = rest(set) {
			deny(k, lowest(set))
		}
	}
}

func (b *board[M]) strikeIfLive(i int32, digit int) {
	if !empty(and(b.cells[i].live, only[M](digit))) {
		b.strike(i, digit)
	}
}

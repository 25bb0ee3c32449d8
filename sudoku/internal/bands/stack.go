package bands

// A stack holds the ways in which three boxes can share out their columns.
type stack struct {
	live         [3][]partition      // those of each box that are in some split
	splits       [partitions][]split // for each partition of the top box
	size         int                 // the number of splits in all
	columnOrders [][3]int            // the permutations of columns that change no candidate
}

func newStack(g *Grid, index int) *stack {
	a, s := theAtlas(), new(stack)
	var allowed [3]triple
	for band := range allowed {
		b := g.box(band, index)
		allowed[band] = b.columns(fullTriple)
	}
	var used [3][partitions]bool
	var all []split
	for p, t := range a.triples {
		if !t.within(allowed[0]) {
			continue
		}
		start := len(all)
		for _, below := range a.splits[p] {
			if a.triples[below.first].within(allowed[1]) && a.triples[below.second].within(allowed[2]) {
				all = append(all, below)
				used[0][p], used[1][below.first], used[2][below.second] = true, true, true
			}
		}
		s.splits[p] = all[start:]
	}
	s.size = len(all)
	for band := range used {
		for p, isUsed := range used[band] {
			if isUsed {
				s.live[band] = append(s.live[band], partition(p))
			}
		}
	}
	s.columnOrders = columnOrders(g, index)
	return s
}

func columnOrders(g *Grid, stack int) (list [][3]int) {
	t := g.transposed()
	column := func(i int) [9]digitSet { return [9]digitSet(t[9*(3*stack+i):]) }
	for _, o := range orders {
		if column(o[0]) == column(0) && column(o[1]) == column(1) {
			list = append(list, o)
		}
	}
	return list
}

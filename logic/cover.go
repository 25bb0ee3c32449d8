package logic

// A coverSearch looks among small sets of numbers for n sets with few members
// between them. That is the heart of subsets (n cells with n digits, or n digits
// with n cells), of fish (n rows with n columns) and of wings (n cells with n+1 digits).
type coverSearch struct {
	sets    []labelledSet
	members []int32 // of all the sets, end to end

	// During a visit: the labels of the chosen sets, and their union.
	chosen, union []int32
	inUnion       []bool
}

type labelledSet struct{ label, start, end int32 }

// begin forgets the sets. The members of the next ones are all below the bound.
func (s *coverSearch) begin(bound int) {
	s.shrink(0)
	s.sets, s.members = s.sets[:0], s.members[:0]
	if len(s.inUnion) < bound {
		s.inUnion = make([]bool, bound)
	}
}

// add makes a set with a member for each candidate of a list, unless the list is
// a single or is longer than most.
func (s *coverSearch) add(label int32, list []id, most int, member func(id) int32) {
	if len(list) < 2 || len(list) > most {
		return
	}
	start := len(s.members)
	for _, c := range list {
		s.members = append(s.members, member(c))
	}
	s.sets = append(s.sets, labelledSet{label, int32(start), int32(len(s.members))})
}

// require puts a member for each candidate of a list in every union.
func (s *coverSearch) require(list []id, member func(id) int32) {
	for _, c := range list {
		s.join([]int32{member(c)}, len(s.inUnion))
	}
}

// each visits every choice of n sets whose union has exactly size members.
func (s *coverSearch) each(n, size int, visit func()) {
	switch {
	case n == 0 && len(s.union) == size:
		visit()
	case n > 0 && len(s.union) <= size:
		s.extend(s.sets, n, size, visit)
	}
}

func (s *coverSearch) extend(sets []labelledSet, n, size int, visit func()) {
	before := len(s.union)
	for i := 0; i+n <= len(sets); i++ {
		if s.join(s.members[sets[i].start:sets[i].end], size) {
			s.chosen = append(s.chosen, sets[i].label)
			if n > 1 {
				s.extend(sets[i+1:], n-1, size, visit)
			} else if len(s.union) == size {
				visit()
			}
			s.chosen = s.chosen[:len(s.chosen)-1]
		}
		s.shrink(before)
	}
}

// join adds members to the union, and reports whether it stays within the size.
func (s *coverSearch) join(members []int32, size int) bool {
	for _, m := range members {
		if !s.inUnion[m] {
			if len(s.union) == size {
				return false
			}
			s.inUnion[m] = true
			s.union = append(s.union, m)
		}
	}
	return true
}

// shrink undoes joins, back to a union of the given size.
func (s *coverSearch) shrink(size int) {
	for _, m := range s.union[size:] {
		s.inUnion[m] = false
	}
	s.union = s.union[:size]
}

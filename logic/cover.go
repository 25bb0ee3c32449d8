package logic

import (
	"math/bits"
	"slices"
)

// A coverSearch looks among small sets of numbers for n sets with few members
// between them. That is the heart of subsets (n cells with n digits, or n digits
// with n cells), of fish (n rows with n columns) and of wings (n cells with n+1 digits).
//
// A set is a list of candidates, and its members are their digits, cells or lines.
// The search itself runs on masks, in which members that are equal modulo 64 share a
// bit. A mask can thus only understate a union, and a choice that passes is then
// checked on the lists.
type coverSearch struct {
	member   []int32 // by candidate
	sets     []labelledSet
	required labelledSet // part of every union
	path     []*labelledSet

	// During a visit: the labels of the chosen sets, and their union.
	chosen, union []int32
}

type labelledSet struct {
	mask  uint64
	list  []id
	label int32
}

// begin forgets the sets, and says what the members of the next ones are.
func (s *coverSearch) begin(member []int32) {
	s.member, s.sets, s.required = member, s.sets[:0], labelledSet{}
}

func (s *coverSearch) maskOf(list []id) (mask uint64) {
	for _, c := range list {
		mask |= 1 << (uint(s.member[c]) % 64)
	}
	return mask
}

// add adds a set, unless it is a single or has more than most members.
func (s *coverSearch) add(label int32, list []id, most int) {
	if 2 <= len(list) && len(list) <= most {
		s.sets = append(s.sets, labelledSet{s.maskOf(list), list, label})
	}
}

// require makes a set part of every union.
func (s *coverSearch) require(list []id) { s.required = labelledSet{mask: s.maskOf(list), list: list} }

// each visits every choice of n sets whose union has exactly size members.
func (s *coverSearch) each(n, size int, visit func()) {
	s.extend(s.sets, s.required.mask, n, size, visit)
}

func (s *coverSearch) extend(sets []labelledSet, mask uint64, n, size int, visit func()) {
	if n == 0 {
		if s.unite(); len(s.union) == size {
			visit()
		}
		return
	}
	for i := 0; i+n <= len(sets); i++ {
		if wider := mask | sets[i].mask; bits.OnesCount64(wider) <= size {
			s.path = append(s.path, &sets[i])
			s.extend(sets[i+1:], wider, n-1, size, visit)
			s.path = s.path[:len(s.path)-1]
		}
	}
}

// unite sets chosen and union from the path.
func (s *coverSearch) unite() {
	s.chosen, s.union = s.chosen[:0], s.union[:0]
	s.join(s.required.list)
	for _, set := range s.path {
		s.chosen = append(s.chosen, set.label)
		s.join(set.list)
	}
}

func (s *coverSearch) join(list []id) {
	for _, c := range list {
		if !slices.Contains(s.union, s.member[c]) {
			s.union = append(s.union, s.member[c])
		}
	}
}

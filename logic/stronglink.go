package logic

import (
	"fmt"
	"slices"
	"strings"
)

// A strongLink splits the places of a digit in a house into two ends: if the digit
// is not at one, it is at the other. An end of several cells is grouped, and must
// lie within a second group.
type strongLink struct {
	house    int32
	from, to []id
}

// maxGrouped is the most places that a house may have and still be split into a
// link. A 9x9 has none above six; the limit keeps giants quick.
const maxGrouped = 10

// strongLinks finds a chain of n links on one digit, where the far end of each
// link sees the near end of the next. The digit is then at one end of the chain or
// the other. Two links make a skyscraper, a kite or an empty rectangle.
func strongLinks(n int) findFunc {
	return func(f *finder, r rating) {
		s := &f.links
		for d := range f.eachDigit() {
			s.collect(&f.board, d)
			for _, first := range s.all {
				s.chain = append(s.chain[:0], first)
				f.extendLinks(n, r)
			}
		}
	}
}

// A linkSearch holds the strong links of one digit, each in both directions.
type linkSearch struct {
	all      []strongLink
	starting [][]int32 // for each group, the links whose near end lies in it
	chain    []strongLink
	storage  []id
	ends     []id
}

func (s *linkSearch) collect(b *board, digit int32) {
	s.all, s.storage = s.all[:0], s.storage[:0]
	s.starting = slices.Grow(s.starting[:0], len(b.groups))[:len(b.groups)]
	for g := range s.starting {
		s.starting[g] = s.starting[g][:0]
	}
	for h := range int32(len(b.groups)) {
		switch places := b.places(h, digit); {
		case b.groups[h].kind == partial:
		case len(places) == 2:
			s.add(b, h, places[:1], places[1:])
		case len(places) <= maxGrouped:
			s.addGrouped(b, h, places)
		}
	}
}

// addGrouped tries each group that crosses the house as the home of one end.
func (s *linkSearch) addGrouped(b *board, house int32, places []id) {
	for i, first := range places {
		for _, g := range b.groupsOf[b.cell(first)] {
			inside := func(c id) bool { return b.inGroup(b.cell(c), g) }
			if g == house || !slices.ContainsFunc(places[i+1:], inside) || slices.ContainsFunc(places[:i], inside) {
				continue
			}
			near, far := s.store(places, inside, true), s.store(places, inside, false)
			holdsFar := func(other int32) bool { return other != house && b.allIn(far, other) }
			if len(far) > 0 && slices.ContainsFunc(b.groupsOf[b.cell(far[0])], holdsFar) {
				s.add(b, house, near, far)
			}
		}
	}
}

// store returns the candidates for which the test gives the wanted answer.
func (s *linkSearch) store(list []id, test func(id) bool, want bool) []id {
	start := len(s.storage)
	for _, c := range list {
		if test(c) == want {
			s.storage = append(s.storage, c)
		}
	}
	return s.storage[start:]
}

func (s *linkSearch) add(b *board, house int32, one, other []id) {
	for _, link := range [...]strongLink{{house, one, other}, {house, other, one}} {
		for _, g := range b.groupsOf[b.cell(link.from[0])] {
			if g != house && b.allIn(link.from[1:], g) {
				s.starting[g] = append(s.starting[g], int32(len(s.all)))
			}
		}
		s.all = append(s.all, link)
	}
}

func (f *finder) extendLinks(n int, r rating) {
	s := &f.links
	last := s.chain[len(s.chain)-1]
	if len(s.chain) == n {
		if s.chain[0].house < last.house { // the same chain is also met backwards
			f.useLinks(r + f.linkSurcharge(s.chain))
		}
		return
	}
	for _, g := range f.groupsOf[f.cell(last.to[0])] {
		if g == last.house || !f.allIn(last.to[1:], g) {
			continue
		}
		for _, next := range s.starting[g] {
			if link := &s.all[next]; !s.overlaps(link) {
				s.chain = append(s.chain, *link)
				f.extendLinks(n, r)
				s.chain = s.chain[:len(s.chain)-1]
			}
		}
	}
}

// overlaps reports whether a link has a candidate that the chain has already.
func (s *linkSearch) overlaps(link *strongLink) bool {
	for i := range s.chain {
		for _, end := range [...][]id{s.chain[i].from, s.chain[i].to} {
			for _, c := range end {
				if slices.Contains(link.from, c) || slices.Contains(link.to, c) {
					return true
				}
			}
		}
	}
	return false
}

// linkSurcharge follows Sudoku Explainer: parallel lines are the easiest to see,
// each further kind of house adds a tenth, and grouped ends are the hardest.
func (b *board) linkSurcharge(chain []strongLink) rating {
	var has [scattered + 1]rating
	for _, link := range chain {
		kind := b.groups[link.house].kind
		if len(link.from)+len(link.to) > 2 || kind == scattered {
			return 3
		}
		has[kind] = 1
	}
	return has[box] + has[row]*has[column]
}

func (f *finder) useLinks(r rating) {
	if !f.wants(r) {
		return
	}
	s := &f.links
	s.ends = append(append(s.ends[:0], s.chain[0].from...), s.chain[len(s.chain)-1].to...)
	f.strikeSeeing(s.ends)
	if !f.offer(r) {
		return
	}
	where := func(end []id) string { return f.cellNames(f.cellsOf(end), "or") }
	var cells []int32
	var hops []string
	for _, link := range s.chain {
		cells = append(cells, f.cellsOf(slices.Concat(link.from, link.to))...)
		hops = append(hops, fmt.Sprintf("not in %s, so %s has it in %s", where(link.from), f.groupName(link.house), where(link.to)))
	}
	f.because(cells, "Suppose that %s is %s. Either way, %[1]s is in %[3]s.",
		f.digitName(f.digit(s.ends[0])), strings.Join(hops, "; then it is "), where(s.ends))
}

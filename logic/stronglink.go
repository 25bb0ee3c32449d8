package logic

import (
	"fmt"
	"strings"
)

// A strongLink splits the places of a digit in a house into two ends: if the digit
// is not at one, it is at the other. An end of several cells is grouped, and must
// lie within a second group.
type strongLink struct {
	from, to       placeSet
	seeFrom, seeTo placeSet // the places outside the house that see all of an end
	next           int32    // in the list of those that start at the same place
	house          int32
}

// strongLinks finds a chain of n links on one digit, where the far end of each
// link sees the near end of the next. The digit is then at one end of the chain or
// the other. Two links make a skyscraper, a kite or an empty rectangle.
func strongLinks(n int) findFunc {
	return func(f *finder, r rating) {
		s := &f.links
		for d := range f.changedDigits() {
			// The links lie in n houses that lack the digit, and their victim in one more.
			if f.missing[d] <= n || !s.load(&f.board, d) {
				continue
			}
			s.collect(&f.board, f.wants(r+groupedSurcharge))
			for i := range s.all {
				first := &s.all[i]
				s.chain = append(s.chain[:0], first)
				f.extendLinks(n-1, first.from.or(first.to), r)
			}
		}
	}
}

// A linkSearch holds the strong links of one digit, each in both directions.
type linkSearch struct {
	digitMap
	all      []strongLink
	starting [maxPlaces]int32 // by the first place of the near end: the last such link, or -1
	chain    []*strongLink
}

func (s *linkSearch) collect(b *board, grouped bool) {
	s.all = s.all[:0]
	for i := range s.places {
		s.starting[i] = -1
	}
	for h, places := range s.inside {
		switch {
		case places.none() || b.groups[h].kind == partial:
		case places.count() == 2:
			s.add(int32(h), onePlace(places.first()))
		case grouped:
			s.addGrouped(b, int32(h))
		}
	}
}

// addGrouped tries each group that crosses the house as the home of one end.
func (s *linkSearch) addGrouped(b *board, house int32) {
	places := s.inside[house]
	for _, x := range b.groups[house].crossings {
		if end := places.and(s.inside[x.group]); end.count() > 1 && end != places {
			s.add(house, end)
		}
	}
}

// add adds the link between an end and the rest of the house, if both reach outside it.
func (s *linkSearch) add(house int32, end placeSet) {
	places := s.inside[house]
	rest := places.without(end)
	seeRest := s.seeingAll(rest).without(places)
	if seeRest.none() {
		return
	}
	if seeEnd := s.seeingAll(end).without(places); !seeEnd.none() {
		n, i, j := int32(len(s.all)), end.first(), rest.first()
		s.all = append(s.all,
			strongLink{end, rest, seeEnd, seeRest, s.starting[i], house},
			strongLink{rest, end, seeRest, seeEnd, s.starting[j], house})
		s.starting[i], s.starting[j] = n, n+1
	}
}

// extendLinks adds more links to the chain, none on a place that it has used.
func (f *finder) extendLinks(more int, used placeSet, r rating) {
	s := &f.links
	first, reach := s.chain[0], s.chain[len(s.chain)-1].seeTo.without(used)
	for place := range reach.each() {
		for i := s.starting[place]; i >= 0; i = s.all[i].next {
			link := &s.all[i]
			struck := first.seeFrom.and(link.seeTo)
			if more == 1 && struck.none() || !link.from.without(reach).none() || !link.to.and(used).none() {
				continue
			}
			s.chain = append(s.chain, link)
			if more == 1 {
				f.useLinks(struck, r)
			} else if !f.stopped() {
				f.extendLinks(more-1, used.or(link.from).or(link.to), r)
			}
			s.chain = s.chain[:len(s.chain)-1]
		}
	}
}

const groupedSurcharge = 3

// linkSurcharge follows Sudoku Explainer: parallel lines are the easiest to see,
// each further kind of house adds a tenth, and grouped ends are the hardest.
func (b *board) linkSurcharge(chain []*strongLink) rating {
	var has [scattered + 1]rating
	for _, link := range chain {
		kind := b.groups[link.house].kind
		if link.from.or(link.to).count() > 2 || kind == scattered {
			return groupedSurcharge
		}
		has[kind] = 1
	}
	return has[box] + has[row]*has[column]
}

func (f *finder) useLinks(struck placeSet, r rating) {
	s := &f.links
	for i := range struck.each() {
		f.strike(s.places[i])
	}
	if !f.offer(r + f.linkSurcharge(s.chain)) {
		return
	}
	where := func(end placeSet) string { return f.cellNames(f.cellsOf(s.candidates(end)), "or") }
	var pattern placeSet
	var hops []string
	for _, link := range s.chain {
		pattern = pattern.or(link.from).or(link.to)
		hops = append(hops, fmt.Sprintf("not in %s, so %s has it in %s", where(link.from), f.groupName(link.house), where(link.to)))
	}
	f.because(f.cellsOf(s.candidates(pattern)), "Suppose that %s is %s. So %[1]s is in %[3]s.",
		f.digitName(f.digit(s.places[0])), strings.Join(hops, ". Then it is "), where(s.chain[0].from.or(s.chain[len(s.chain)-1].to)))
}

package bands

import (
	"math/bits"
	"sync"
)

// A digitSet has bit 0 for the digit 1.
type digitSet = uint16

const anyDigit = 1<<9 - 1

// A triple is three digit sets, one for each row or column of a box.
type triple uint32

const fullTriple triple = 1<<27 - 1

func tripleOf(a, b, c digitSet) triple { return triple(a) | triple(b)<<9 | triple(c)<<18 }

func (t triple) part(i int) digitSet { return digitSet(t >> (9 * i) & anyDigit) }

func (t triple) within(other triple) bool { return t&^other == 0 }

// A partition is the number of a triple that has three digits in each part, and
// no digit twice.
type partition uint16

const partitions = 1680

// A split is the partitions of two boxes which, with a third, give every digit
// to every line once.
type split struct{ first, second partition }

// An atlas holds the facts about partitions that no puzzle changes.
type atlas struct {
	triples [partitions]triple
	splits  [partitions][56]split

	// crossing lists the partitions that have one digit of each of this one's
	// parts in each of theirs. Such a pair, as rows and columns, fills a box.
	crossing [partitions][216]partition

	firstRank  [anyDigit + 1]uint8
	secondRank [84][anyDigit + 1]uint8
}

// theAtlas takes a few milliseconds to draw, so it waits until it is wanted.
var theAtlas = sync.OnceValue(func() *atlas {
	a := new(atlas)
	for i, first := range subsets(anyDigit, 3) {
		a.firstRank[first] = uint8(i)
		for j, second := range subsets(anyDigit&^first, 3) {
			a.secondRank[i][second] = uint8(j)
			a.triples[20*i+j] = tripleOf(first, second, anyDigit&^first&^second)
		}
	}
	for p, t := range a.triples {
		a.findSplits(t, a.splits[p][:0])
		a.findCrossing(t, a.crossing[p][:0])
	}
	return a
})

func (a *atlas) number(t triple) partition {
	first := a.firstRank[t.part(0)]
	return 20*partition(first) + partition(a.secondRank[first][t.part(1)])
}

// findSplits fills the room in list. In the second box each digit moves one line
// forward or back, and the sizes stay right if every line sends as many forward.
func (a *atlas) findSplits(t triple, list []split) {
	p0, p1, p2 := t.part(0), t.part(1), t.part(2)
	for forward := range 4 {
		from0, from1, from2 := subsets(p0, forward), subsets(p1, forward), subsets(p2, forward)
		for _, f0 := range from0 {
			for _, f1 := range from1 {
				for _, f2 := range from2 {
					q := tripleOf(f2|p1&^f1, f0|p2&^f2, f1|p0&^f0)
					list = append(list, split{a.number(q), a.number(fullTriple &^ t &^ q)})
				}
			}
		}
	}
}

// findCrossing fills the room in list.
func (a *atlas) findCrossing(t triple, list []partition) {
	var deals [3][len(orders)]triple // each part's digits, one to a line
	for i := range deals {
		digits := subsets(t.part(i), 1)
		for k, o := range orders {
			deals[i][k] = tripleOf(digits[o[0]], digits[o[1]], digits[o[2]])
		}
	}
	for _, d0 := range deals[0] {
		for _, d1 := range deals[1] {
			for _, d2 := range deals[2] {
				list = append(list, a.number(d0|d1|d2))
			}
		}
	}
}

// orders lists the permutations of three things.
var orders = [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// subsets returns the subsets of a given size.
func subsets(of digitSet, size int) (list []digitSet) {
	for s := of; ; s = (s - 1) & of {
		if bits.OnesCount16(s) == size {
			list = append(list, s)
		}
		if s == 0 {
			return list
		}
	}
}

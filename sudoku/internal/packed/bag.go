package packed

import (
	"math"
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/masks"
)

// A bagCheck keeps the sets that a bag's cells can hold, and the candidates that those sets have.
type bagCheck struct {
	cells []int32
	sets  []set
	words []setWord
	lacks int32 // the slot of the digits that the bag may lack
	own   int32 // the first of the slots below
}

// A bag's own slots. The summary is of the sets that were live after the last run.
const (
	sumsSlot    = iota // the sums that the bag may have
	someSlot           // summary: the digits that some set has
	everySlot          // those that every set has
	summedSlot         // and their sums
	claimedSlot        // for census.fresh
	liveSlots          // the live sets, 64 to a slot
)

type set struct{ digits, sum mask }

// A setWord tells which of 64 sets have each digit, and each sum.
type setWord struct {
	with   [MaxSide]mask
	adding []mask
}

// addBags returns the problem's variables, or nil if a bag's sums are needed and span more than a word.
func (b *board) addBags(p *Problem) []variable {
	variables := make([]variable, b.cells+len(p.Bags))
	for cell := range b.cells {
		variables[cell] = variable{int32(cell), 1}
	}
	summed := make([]bool, len(variables))
	for _, d := range p.Diagrams {
		for _, l := range d.Layers {
			summed[l.Variable] = true
		}
	}
	for i, bag := range p.Bags {
		if len(bag.Cells) == 2 && !summed[b.cells+i] {
			b.addPair(Pair{bag.Cells[0], bag.Cells[1], func(x, y int) bool { return slices.Contains(bag.Sets, masks.Bit(x)|masks.Bit(y)) }})
			continue
		}
		v, sum := b.cells+i, func(mask) int { return 0 }
		if summed[v] {
			sum = mask.Sum
		}
		least, most := math.MaxInt, 0
		for _, digits := range bag.Sets {
			least, most = min(least, sum(digits)), max(most, sum(digits))
		}
		if most-least >= masks.MaxDigit {
			return nil
		}
		variables[v] = variable{int32(len(b.start)) + sumsSlot, least}
		sets := make([]set, len(bag.Sets))
		for k, digits := range bag.Sets {
			sets[k] = set{digits, variables[v].bit(sum(digits))}
		}
		b.addBag(&bagCheck{cells: bag.Cells, sets: sets, lacks: int32(v)}, most-least+1)
	}
	return variables
}

func (b *board) addBag(c *bagCheck, span int) {
	c.own = int32(len(b.start))
	own := make([]mask, liveSlots+(len(c.sets)+63)/64)
	for i, set := range c.sets {
		if i%64 == 0 {
			c.words = append(c.words, setWord{adding: make([]mask, span)})
		}
		word, bit := &c.words[i/64], mask(1)<<(i%64)
		for d := range set.digits.Digits() {
			word.with[d-1] |= bit
		}
		word.adding[set.sum.Lowest()-1] |= bit
		own[sumsSlot] |= set.sum
		own[liveSlots+i/64] |= bit
	}
	c.summarise(own, nil)
	b.newSlots(own...)
	b.add(c, slices.Concat(c.cells, []int32{c.lacks, c.own + sumsSlot}))
	b.under[c.own+sumsSlot] = c.cells
}

// fewSets is the most live sets that are each fitted to the cells.
var fewSets = tune("FIT", 30)

var bagClaims = tune("BC", 4)
var useLacks = tune("LACKS", 1)

func (c *bagCheck) run(s *searcher) bool {
	var n census
	var settled mask
	state := s.state
	for _, cell := range c.cells {
		n, settled = n.with(state[cell]), settled|ifSingle(state[cell])
	}
	own := state[c.own:][:liveSlots+len(c.words)]
	left, changed := c.filter(own, n.once, s.digits&^state[c.lacks]|settled)
	switch {
	case left == 0:
		return false
	case left == 1 || left*(len(c.cells)-settled.Count()) <= fewSets:
		if !c.fit(s, own, settled) {
			return false
		}
	case changed:
		c.summarise(own, nil)
		if !s.keepAll(c.cells, own[someSlot]) {
			return false
		}
	}
	fresh := n.fresh(own[everySlot]&^settled, &own[claimedSlot], bagClaims)
	return s.keep(c.own+sumsSlot, own[summedSlot]) && (fresh == 0 || s.claim(c.cells, fresh))
}

func (c *bagCheck) fit(s *searcher, own []mask, settled mask) bool {
	var held, supported [MaxSide]mask
	n := 0
	for _, cell := range c.cells {
		if m := s.state[cell]; !m.Single() {
			held[n%MaxSide] = m
			n++
		}
	}
	c.summarise(own, func(digits mask) bool { return (digits ^ settled).Shares(held[:n], supported[:n]) })
	n = 0
	for _, cell := range c.cells {
		if !s.state[cell].Single() {
			if !s.keep(cell, supported[n%MaxSide]) {
				return false
			}
			n++
		}
	}
	return true
}

// filter drops the sets that have a digit outside all, lack a needed one, or
// have a sum that has gone. It looks only at what is new since the summary.
func (c *bagCheck) filter(own []mask, all, needed mask) (left int, changed bool) {
	for w := range c.words {
		word, live := &c.words[w], own[liveSlots+w]
		for m := own[someSlot] &^ all; m != 0; m &= m - 1 {
			live &^= word.with[index(m)]
		}
		for m := needed &^ own[everySlot]; m != 0; m &= m - 1 {
			live &= word.with[index(m)]
		}
		for m := own[summedSlot] &^ own[sumsSlot]; m != 0; m &= m - 1 {
			live &^= word.adding[m.Lowest()-1]
		}
		changed = changed || live != own[liveSlots+w]
		own[liveSlots+w], left = live, left+live.Count()
	}
	return left, changed
}

// summarise drops the live sets that do not fit, unless that is nil, and sums up the rest.
func (c *bagCheck) summarise(own []mask, fits func(digits mask) bool) {
	some, every, sums := mask(0), ^mask(0), mask(0)
	for w, live := range own[liveSlots:] {
		for ; live != 0; live &= live - 1 {
			if set := c.sets[64*w+live.Lowest()-1]; fits == nil || fits(set.digits) {
				some, every, sums = some|set.digits, every&set.digits, sums|set.sum
			} else {
				own[liveSlots+w] &^= live & -live
			}
		}
	}
	own[someSlot], own[everySlot], own[summedSlot] = some, every, sums
}

// index returns the place of the lowest digit of m in an array of MaxSide.
func index(m mask) uint { return uint(bits.TrailingZeros64(uint64(m))) % MaxSide }

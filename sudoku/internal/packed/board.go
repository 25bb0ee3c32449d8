package packed

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/masks"
)

// A board is a Problem laid out for the search, and never changes.
//
// A node of the search is one slice of masks, whose places are called slots:
//
//	| each cell's candidates | the digits that each bag may lack | the checks' own |
//	 \______________________ digit slots _______________________/
//
// "The bag lacks a 5" clashes with a 5 in any of its cells, just as a 5 in a peer
// does. So each cell has a set of digit slots that it sees.
type board struct {
	cells      int
	digitSlots int
	digits     mask
	start      []mask
	sees       table     // for each cell, a set of digit slots
	peers      [][]int32 // the same, as a list
	houses     []*houseCheck
	suspects   [][]int32
	under      map[int32][]int32
	summed     []int32
	unders     [][]int32
	checks     []check   // cheap ones first
	scopes     [][]int32 // for each check, the slots whose changes wake it
	watchers   table     // for each slot, a set of checks
	nodeWords  int       // words enough for the nodes of any diagram
}

// A check removes the options that one constraint rules out.
type check interface {
	// run reports false at a dead end. It is exact once its cells are settled.
	run(s *searcher) bool
}

// newBoard returns nil if some part of the problem does not fit in words.
func newBoard(p *Problem) *board {
	b := &board{cells: len(p.Candidates), digitSlots: len(p.Candidates) + len(p.Bags), digits: 1<<p.Side - 1}
	b.start = slices.Concat(p.Candidates, slices.Repeat([]mask{b.digits}, len(p.Bags)))
	b.findPeers(p)
	b.under = map[int32][]int32{}
	for _, pair := range p.Pairs {
		b.addPair(pair)
	}
	for _, group := range p.Groups {
		if len(group) == p.Side {
			b.addHouse(group)
		}
	}
	variables := b.addBags(p)
	if variables == nil {
		return nil
	}
	for _, l := range p.Leftovers {
		b.add(&l, slices.Concat(l.In, l.Out))
	}
	for _, d := range p.Diagrams {
		b.addDiagram(d, variables)
	}
	b.unders = make([][]int32, len(b.start))
	for slot := range int32(len(b.start)) {
		if b.unders[slot] = b.under[slot]; b.under[slot] != nil && !b.start[slot].Single() {
			b.summed = append(b.summed, slot)
		}
	}
	b.watchers = newTable(len(b.start), len(b.checks))
	for c, scope := range b.scopes {
		for _, slot := range scope {
			b.watchers.row(slot).add(int32(c))
		}
	}
	return b
}

func (b *board) add(c check, scope []int32) {
	var cells []int32
	for _, slot := range scope {
		if int(slot) < b.cells {
			cells = append(cells, slot)
		}
		cells = append(cells, b.under[slot]...)
	}
	b.suspects = append(b.suspects, cells)
	b.checks, b.scopes = append(b.checks, c), append(b.scopes, scope)
}

// newSlots adds slots with these masks, and returns the first.
func (b *board) newSlots(start ...mask) int32 {
	b.start = append(b.start, start...)
	return int32(len(b.start) - len(start))
}

func (b *board) findPeers(p *Problem) {
	b.sees = newTable(b.cells, len(b.start))
	for _, group := range p.Groups {
		for _, cell := range group {
			for _, other := range group {
				if other != cell && b.start[other]&b.start[cell] != 0 {
					b.sees.row(cell).add(other)
				}
			}
		}
	}
	for i, bag := range p.Bags {
		for _, cell := range bag.Cells[:len(bag.Cells)*useLacks] {
			b.sees.row(cell).add(int32(b.cells + i))
		}
	}
	b.peers = make([][]int32, b.cells)
	for cell := range int32(b.cells) {
		b.peers[cell] = slices.AppendSeq(make([]int32, 0, 3*p.Side), b.sees.row(cell).all())
	}
}

// A variable is a slot whose bits stand for numbers: the lowest for least, and so on up.
type variable struct {
	slot  int32
	least int
}

func (v variable) bit(value int) mask { return masks.Bit(value - v.least + 1) }

// A bitset is a set of small numbers.
type bitset []uint64

func (s bitset) add(i int32)    { s[uint32(i)/64] |= 1 << (uint32(i) % 64) }
func (s bitset) remove(i int32) { s[uint32(i)/64] &^= 1 << (uint32(i) % 64) }

func (s bitset) all() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(int32(64*w + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// next returns the lowest member from i up, or -1.
func (s bitset) next(i int32) int32 {
	for w, skip := int(uint32(i)/64), uint32(i)%64; w < len(s); w, skip = w+1, 0 {
		if word := s[w] >> skip << skip; word != 0 {
			return int32(64*w + bits.TrailingZeros64(word))
		}
	}
	return -1
}

// A table is a list of bitsets of one length.
type table struct {
	words []uint64
	width int
}

func newTable(rows, members int) table {
	width := members/64 + 1
	return table{make([]uint64, rows*width), width}
}

func (t *table) row(i int32) bitset { return t.words[int(i)*t.width:][:t.width] }

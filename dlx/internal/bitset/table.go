// Package bitset searches with the live options held in a bit vector.
//
// A state is two vectors side by side: the options that are still live, and the
// primary items that are still open. Each option has a row of the same shape,
// with the options that it rules out and the items that it covers:
//
//	            live options       open items
//	state      1 1 0 1 1 0 1 1     1 1 1 0 1
//	row        1 0 1 1 0 0 0 1     1 0 1 0 0
//	child      0 1 0 0 1 0 1 0     0 1 0 0 1
//
// Taking an option is one AND-NOT into a fresh state, so there is nothing to
// undo, and colours cost nothing once they are in the rows. The work lies in
// finding the open item with the fewest live options, which takes a pass over
// every item's column. Three things make that cheap:
//
//   - The words of a column are folded together with OR before their bits are
//     counted. Two options may fall on one bit, but an item with none is always
//     seen, and small sizes, which are the ones that matter, are seldom off.
//   - Where a subtree is expected to repay it, the live options and open items
//     are renumbered into a smaller table, so that vectors shrink with depth.
//   - Small subtrees, where nearly all nodes are, are counted breadth first, in
//     batches whose nodes do not wait for each other. See flood.
package bitset

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

const (
	block = 8 // items whose columns are interleaved, so that one word of each fills a cache line
	chunk = 4 // words in a vector register; states are padded to a multiple
)

// A shape is the size of a table.
type shape struct {
	words  int // of live options
	blocks int // of items
	stride int // words in a state or a row
}

func shapeOf(options, items int) shape {
	words := max(1, ceilDiv(options, 64))
	return shape{words, max(1, ceilDiv(items, block)), chunk * ceilDiv(words+max(1, ceilDiv(items, 64)), chunk)}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// nodeCycles is about how many processor cycles a node takes.
func (s shape) nodeCycles() int { return s.blocks*(2*s.words+8) + 3*s.words + 30 }

// A table is the matrix, or what is left of it at some node, as bit vectors.
type table struct {
	shape
	columns []uint64 // by block, then word, then item

	// Rows are made on first use. Offset 0 holds a row that changes nothing.
	rowAt []int32
	rows  []uint64

	// The root table is made from a matrix.
	matrix *matrix.Matrix
	uses   [][]matrix.Use
	place  []int32 // the table's number for each primary item

	// Any other is made from a state of its parent.
	parent *table
	kept   []uint64 // that state
	option []int32  // the parent's number for each option
	child  *table   // only one is in use at a time, so its memory is used again

	item    []int32  // the matrix's number for each item
	counted []uint64 // the items that have a counter; nil without bounds
}

func newTable(m *matrix.Matrix) *table {
	t := &table{matrix: m, item: rankItems(m), place: make([]int32, m.Primary)}
	t.reset(m.Options(), m.Primary)
	for i, item := range t.item {
		t.place[item] = int32(i)
	}
	for o := range int32(m.Options()) {
		for _, e := range m.Option(o) {
			if m.IsPrimary(e.Item) {
				t.column(int(t.place[e.Item]))[block*int(o>>6)] |= 1 << (o & 63)
			}
		}
	}
	if m.Items > m.Primary {
		t.uses = m.Columns()
	}
	return t
}

// rankItems returns the primary items, those whose options rule out most first. Of
// two items with equally few options the search takes the first, so this leads it to
// the middle of a board of queens, however the items were listed.
func rankItems(m *matrix.Matrix) []int32 {
	sizes, rivals := make([]int64, m.Items), make([]int64, m.Items)
	for _, e := range m.Entries {
		sizes[e.Item]++
	}
	for o := range int32(m.Options()) {
		var sum int64
		for _, e := range m.Option(o) {
			sum += sizes[e.Item]
		}
		for _, e := range m.Option(o) {
			rivals[e.Item] += sum
		}
	}
	items := make([]int32, m.Primary)
	for i := range items {
		items[i], rivals[i] = int32(i), 16*rivals[i]/max(sizes[i], 1)
	}
	slices.SortFunc(items, func(a, b int32) int { return cmp.Or(cmp.Compare(rivals[b], rivals[a]), cmp.Compare(a, b)) })
	return items
}

func (t *table) reset(options, items int) {
	t.shape = shapeOf(options, items)
	t.columns = extend(t.columns[:0], block*t.blocks*t.words)
	t.rowAt = extend(t.rowAt[:0], options)
	t.rows = extend(t.rows[:0], t.stride)
}

// column returns a slice in which word w of the item's column is at block*w.
func (t *table) column(item int) []uint64 {
	return t.columns[int(uint(item)/block)*block*t.words+int(uint(item)%block):]
}

// size returns how many live options an item has.
func (t *table) size(state []uint64, item int) (n int) {
	column := t.column(item)
	for w, live := range state[:t.words] {
		n += bits.OnesCount64(live & column[block*w])
	}
	return n
}

// fill makes every option of the table live in an empty state, and every item open.
func (t *table) fill(state []uint64) {
	setFirst(state, len(t.rowAt))
	setFirst(state[t.words:], len(t.item))
}

// row returns the row of option o.
func (t *table) row(o int32) []uint64 {
	at := t.rowOffset(o)
	return t.rows[at:][:t.stride]
}

func (t *table) rowOffset(o int32) int32 {
	if at := t.rowAt[o]; at != 0 {
		return at
	}
	return t.makeRow(o)
}

func (t *table) makeRow(o int32) int32 {
	at := len(t.rows)
	t.rowAt[o] = int32(at)
	if at+t.stride > cap(t.rows) { // append's slow growth would copy every row five times
		t.rows = slices.Grow(t.rows, max(t.stride, min(at, len(t.rowAt)*t.stride-at)))
	}
	t.rows = extend(t.rows, t.stride)
	row := t.rows[at:]
	if p := t.parent; p != nil {
		wide := p.row(t.option[o])
		squeeze(row, wide, t.kept[:p.words], 1)
		squeeze(row[t.words:], wide[p.words:], t.kept[p.words:], 1)
	} else {
		t.compileRow(row, o)
	}
	return int32(at)
}

// compileRow works out a row of the root table.
func (t *table) compileRow(row []uint64, o int32) {
	set(row, o)
	for _, e := range t.matrix.Option(o) {
		if !t.matrix.IsPrimary(e.Item) {
			for _, u := range t.uses[e.Item] {
				if e.Colour == 0 || u.Colour != e.Colour {
					set(row, u.Option)
				}
			}
			continue
		}
		set(row[t.words:], t.place[e.Item])
		if t.matrix.Bound(e.Item).Max == 1 {
			column := t.column(int(t.place[e.Item]))
			for w := range t.words {
				row[w] |= column[block*w]
			}
		}
	}
}

// narrow returns a table of just the live options and open items of a state.
// It stays valid until the next call.
func (t *table) narrow(state []uint64) *table {
	if t.child == nil {
		t.child = &table{parent: t}
	}
	c := t.child
	c.kept = append(c.kept[:0], state...)
	live, open := c.kept[:t.words], c.kept[t.words:]
	c.option = c.option[:0]
	for o := range members(live) {
		c.option = append(c.option, int32(o))
	}
	c.reset(len(c.option), count(open))
	c.item = c.item[:0]
	for i := range members(open) {
		squeeze(c.column(len(c.item)), t.column(i), live, block)
		c.item = append(c.item, t.item[i])
	}
	if t.counted != nil {
		c.counted = extend(c.counted[:0], c.stride-c.words)
		squeeze(c.counted, t.counted, open, 1)
	}
	return c
}

// origin returns the matrix's number for option o.
func (t *table) origin(o int32) int32 {
	for ; t.parent != nil; t = t.parent {
		o = t.option[o]
	}
	return o
}

// extend appends n zeros to s.
func extend[T any](s []T, n int) []T {
	s = slices.Grow(s, n)[:len(s)+n]
	clear(s[len(s)-n:])
	return s
}

func set(v []uint64, i int32)   { v[i>>6] |= 1 << (i & 63) }
func unset(v []uint64, i int32) { v[i>>6] &^= 1 << (i & 63) }

func setFirst(v []uint64, n int) {
	for w := range ceilDiv(n, 64) {
		v[w] = 1<<min(n-64*w, 64) - 1
	}
}

func count(v []uint64) (n int) {
	for _, word := range v {
		n += bits.OnesCount64(word)
	}
	return n
}

// members yields the positions of the bits that are set.
func members(v []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range v {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

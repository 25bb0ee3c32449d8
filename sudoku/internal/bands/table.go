package bands

import "sync/atomic"

// A table counts the ways to fill one band, given the partitions of its boxes
// into columns. It is filled on demand, by any number of goroutines. Two of them
// may work out the same entry, which wastes a little and harms nothing.
type table struct {
	*atlas
	classes classes
	memory  *allowance

	// The fillings of a band are found by its boxes' partitions into rows.
	rowsFor [2][partitions][]partition // in the first two boxes, for given columns
	splits  [partitions][]split        // those of the other boxes, for the first one's rows
	slotsOf [partitions][]uint16       // the last box's columns, for given rows

	slot  [partitions]uint16 // where in a row the last box's columns are counted
	slots int

	wanted []partition // the last box's columns that the join asks about
	views  [partitions]atomic.Pointer[view]
	sheets [partitions]atomic.Pointer[sheet]
}

// A sheet holds the rows of a table for one sorted partition of the first box.
type sheet [partitions]atomic.Pointer[[]uint16]

// A view reads a sheet for a partition that may not be sorted.
type view struct {
	first   partition // sorted
	sorting relabelling
	sheet   *sheet
	slots   []uint16 // one for each partition that is wanted
}

// A row counts the fillings of a band with given columns in two boxes, for each
// partition that is wanted of the third. Its counts are nil if they are all 0.
type row struct{ counts, slots []uint16 }

func newTable(g *Grid, band int, wanted []partition, memory *allowance) *table {
	relaxed := g.relaxed(band)
	t := &table{atlas: theAtlas(), classes: classesOf(relaxed[27*band:][:27]), memory: memory, wanted: wanted}
	var boxes, turned [3]box
	for i := range boxes {
		boxes[i] = relaxed.box(band, i)
		turned[i] = boxes[i].transposed()
	}
	for p, columns := range t.triples {
		if columns.within(boxes[2].columns(fullTriple)) {
			t.slot[p] = uint16(t.slots)
			t.slots++
		}
	}
	for p := range partition(partitions) {
		t.rowsFor[0][p], t.rowsFor[1][p] = t.fitting(&turned[0], p), t.fitting(&turned[1], p)
		for _, columns := range t.fitting(&boxes[2], p) {
			t.slotsOf[p] = append(t.slotsOf[p], t.slot[columns])
		}
		memory.spend(2 * (cap(t.rowsFor[0][p]) + cap(t.rowsFor[1][p]) + cap(t.slotsOf[p])))
	}
	t.findSplits(turned[0].columns(fullTriple), turned[1].columns(fullTriple))
	return t
}

// fitting returns the partitions into columns that fill a box, given its rows.
func (a *atlas) fitting(b *box, rows partition) []partition {
	allowed := b.columns(a.triples[rows])
	if allowed.part(0)|allowed.part(1)|allowed.part(2) != anyDigit {
		return nil
	}
	var room [len(a.crossing[0])]partition
	list := room[:0]
	for _, columns := range &a.crossing[rows] {
		if a.triples[columns].within(allowed) {
			list = append(list, columns)
		}
	}
	return append([]partition(nil), list...)
}

// findSplits takes what the rows of the first two boxes can hold.
func (t *table) findSplits(first, second triple) {
	for p, rows := range t.triples {
		if !rows.within(first) {
			continue
		}
		for _, s := range &t.atlas.splits[p] {
			if t.triples[s.first].within(second) && t.slotsOf[s.second] != nil {
				t.splits[p] = append(t.splits[p], s)
			}
		}
		t.memory.spend(4 * cap(t.splits[p]))
	}
}

func (t *table) row(first, second partition) row {
	v := cached(&t.views[first], func() *view { return t.newView(first) })
	second = t.number(v.sorting.of(t.triples[second]))
	counts := cached(&v.sheet[second], func() *[]uint16 { return t.count(v.first, second) })
	return row{*counts, v.slots}
}

func cached[T any](p *atomic.Pointer[T], create func() *T) *T {
	if p.Load() == nil {
		p.CompareAndSwap(nil, create())
	}
	return p.Load()
}

func (t *table) newView(first partition) *view {
	v := &view{sorting: t.classes.sorting(t.triples[first]), slots: make([]uint16, len(t.wanted))}
	v.first = t.number(v.sorting.of(t.triples[first]))
	v.sheet = cached(&t.sheets[v.first], func() *sheet {
		t.memory.spend(8 * partitions)
		return new(sheet)
	})
	for i, p := range t.wanted {
		v.slots[i] = t.slot[t.number(v.sorting.of(t.triples[p]))]
	}
	t.memory.spend(2 * len(v.slots))
	return v
}

// count works out a row. No count is above 1728.
func (t *table) count(first, second partition) *[]uint16 {
	var fits, ways [partitions]uint8 // by the rows of the second box, and of the last
	for _, rows := range t.rowsFor[1][second] {
		fits[rows] = 1
	}
	var room [partitions]partition
	reached := room[:0]
	for _, rows := range t.rowsFor[0][first] {
		for _, s := range t.splits[rows] {
			if fits[s.first] > ways[s.second] {
				reached = append(reached, s.second)
			}
			ways[s.second] += fits[s.first]
		}
	}
	var counts []uint16
	if len(reached) > 0 {
		counts = make([]uint16, t.slots)
	}
	for _, rows := range reached {
		n := uint16(ways[rows])
		for _, slot := range t.slotsOf[rows] {
			counts[slot] += n
		}
	}
	t.memory.spend(24 + 2*len(counts))
	return &counts
}

// An allowance is the memory that is left, in bytes.
type allowance struct{ left atomic.Int64 }

func (a *allowance) spend(bytes int) { a.left.Add(-int64(bytes)) }
func (a *allowance) overdrawn() bool { return a.left.Load() < 0 }

package packed

import "slices"

// A move is all the edges of one value that go the same distance between the same
// two words of nodes. In a sum, each value has only a few.
type move struct {
	slot     int32 // with the value's bit
	bit      mask
	from, to int32 // words
	sources  mask
	shift    int32
}

// A node is a bit of a word. Each layer's nodes start a new word.
type node struct{ word, bit int32 }

// addDiagram adds a check that keeps the values that lie on a path through a
// diagram. It marks the nodes that the start reaches, then goes back from the end.
//
//	opDiagram, the last word, a list of {a slot, a block},
//	a list of {a slot, a list of blocks}
//
// A block is two words, and a list of {a value's bit, sources, left shift, right shift}.
// Word w is two vectors of scratch space: the nodes reached, and those also useful.
func (b *builder) addDiagram(d Diagram) {
	var cells []int32
	var blocks [][]move
	nodes, words := map[int32]node{0: {}}, int32(1)
	for i, l := range d.Layers {
		cells = append(cells, b.cellsOf(l.Variable)...)
		first := words
		words += number(l.Edges, nodes, first)
		moves := make([]move, len(l.Edges))
		for k, e := range l.Edges {
			v, from, to := b.variables[l.Variable], nodes[e.From], nodes[e.To]
			if i == len(d.Layers)-1 {
				to.bit = from.bit // any bit will do for the end
			}
			moves[k] = move{v.slotOf(int(e.Value)), v.bitOf(int(e.Value)), from.word, to.word, 1 << from.bit, to.bit - from.bit}
		}
		for _, block := range runsOf(moves, func(m move) int64 { return int64(m.slot)<<40 | int64(m.from)<<20 | int64(m.to) }) {
			blocks = append(blocks, merged(block))
		}
	}
	b.scratch = max(b.scratch, int(2*words))
	b.begin(opDiagram, cells)
	b.program.add(slot(2*(words-1)), uint32(len(blocks)))
	for _, block := range blocks {
		b.program.add(slot(block[0].slot))
		b.program.addBlock(block)
	}
	slices.Reverse(blocks)
	columns := split(blocks, func(block []move) int64 { return int64(block[0].slot) })
	b.program.add(uint32(len(columns)))
	for _, column := range columns {
		b.program.add(slot(column[0][0].slot), uint32(len(column)))
		for _, block := range column {
			b.program.addBlock(block)
		}
	}
}

// number gives a bit to each node that the edges lead to, in order, from the
// first word on. It returns how many words they take.
func number(edges []Edge, nodes map[int32]node, first int32) (words int32) {
	ends := make([]int32, len(edges))
	for i, e := range edges {
		ends[i] = e.To
	}
	slices.Sort(ends)
	ends = slices.Compact(ends)
	// Gaps keep a sum's edges parallel, and are worth keeping unless they are most of the layer.
	sparse := int(ends[len(ends)-1]-ends[0]) >= max(16, 2*len(ends))
	for i, end := range ends {
		at := end - ends[0]
		if sparse {
			at = int32(i)
		}
		nodes[end], words = node{first + at/16, at % 16}, at/16+1
	}
	return words
}

// merged joins the moves of a block that differ only in their sources.
func merged(block []move) (moves []move) {
	for _, alike := range runsOf(block, func(m move) int64 { return int64(m.bit)<<8 + int64(m.shift) }) {
		for _, m := range alike[1:] {
			alike[0].sources |= m.sources
		}
		moves = append(moves, alike[0])
	}
	return moves
}

func (p *program) addBlock(block []move) {
	p.add(slot(2*block[0].from), slot(2*block[0].to), uint32(len(block)))
	for _, m := range block {
		p.add(constant(m.bit), constant(m.sources), uint32(max(m.shift, 0)), uint32(max(-m.shift, 0)))
	}
}

// useful is the distance from a word's reached nodes to its useful ones.
const useful = vectorBytes

func (q *quarter) diagram(p program) (failed word, rest program) {
	end := p[0]
	for w := uint32(0); w <= end; w += vectorBytes {
		*q.temp(w) = 0
	}
	*q.temp(0), *q.temp(end + useful) = lowBits, ^word(0)
	blocks, p := p[1], p[2:]
	for range blocks {
		p = q.forward(*q.at(p[0]), p[1:])
	}
	columns, p := p[0], p[1:]
	for range columns {
		values, blocks := q.at(p[0]), p[1]
		var all, used word
		for p = p[2:]; blocks > 0; blocks-- {
			used, p = q.backward(*values, p)
			all |= used
		}
		*values = all
	}
	return q.temp(end).isZero(), p
}

// forward marks the nodes that a block reaches.
func (q *quarter) forward(values word, p program) (rest program) {
	from, to := *q.temp(p[0]), q.temp(p[1])
	moves, rest := p[2:].list(4)
	for m := moves; from != 0 && len(m) >= 4; m = m[4:] {
		sources := from & spread(m[1]) &^ (values & spread(m[0])).isZero()
		*to |= sources << (m[2] % 16) >> (m[3] % 16)
	}
	return rest
}

// backward marks the nodes from which a block leads to a useful one, and returns the values that do so.
func (q *quarter) backward(values word, p program) (used word, rest program) {
	from, to := *q.temp(p[0]), *q.temp(p[1] + useful)
	moves, rest := p[2:].list(4)
	for m := moves; from != 0 && to != 0 && len(m) >= 4; m = m[4:] {
		value := values & spread(m[0])
		sources := to << (m[3] % 16) >> (m[2] % 16) & from & spread(m[1]) &^ value.isZero()
		*q.temp(p[0] + useful) |= sources
		used |= value &^ sources.isZero()
	}
	return used, rest
}

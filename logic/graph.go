package logic

import (
	"cmp"
	"slices"
)

// A graph is the live part of the board, numbered afresh for the chain techniques:
// a node for each candidate, and a unit for each item that has any.
type graph struct {
	nodes []node
	units []unit

	nodeOf  []int32 // by candidate
	storage []int32
}

type node struct {
	candidate id
	units     []int32
	key       uint64
}

type unit struct {
	item  int32
	nodes []int32
	kind  unitKind
	key   uint64
}

// Kinds of unit are bits, so that they can form sets.
type unitKind uint8

const (
	cellUnit    unitKind = 1 << iota // exactly one node is true
	houseUnit                        // exactly one
	partialUnit                      // at most one

	groupUnits = houseUnit | partialUnit
	exactUnits = cellUnit | houseUnit
	allUnits   = cellUnit | groupUnits
)

// build copies the board, unless it has more than most candidates.
func (g *graph) build(b *board, most int) bool {
	g.nodes, g.units = g.nodes[:0], g.units[:0]
	for c, alive := range b.alive {
		if alive {
			if len(g.nodes) == most {
				return false
			}
			g.nodes = append(g.nodes, node{candidate: id(c)})
		}
	}
	for item, list := range b.lists {
		if len(list) > 0 {
			g.units = append(g.units, unit{item: int32(item), kind: b.unitKind(int32(item))})
		}
	}
	g.connect(b)
	return true
}

func (b *board) unitKind(item int32) unitKind {
	if b.isCell(item) {
		return cellUnit
	}
	if g, _ := b.groupAndDigit(item); b.groups[g].kind == partial {
		return partialUnit
	}
	return houseUnit
}

// connect fills in the lists of the nodes and the units, in their present order.
func (g *graph) connect(b *board) {
	g.nodeOf = resized(g.nodeOf, len(b.alive))
	g.storage = g.storage[:0]
	reserve := func(size int) []int32 {
		start := len(g.storage)
		g.storage = slices.Grow(g.storage, size)[:start+size]
		return g.storage[start:start]
	}
	for i := range g.nodes {
		n := &g.nodes[i]
		g.nodeOf[n.candidate] = int32(i)
		n.units = reserve(1 + len(b.groupsOf[b.cell(n.candidate)]))
	}
	for i := range g.units {
		u := &g.units[i]
		u.nodes = reserve(len(b.lists[u.item]))
		for _, c := range b.lists[u.item] {
			n := &g.nodes[g.nodeOf[c]]
			u.nodes, n.units = append(u.nodes, g.nodeOf[c]), append(n.units, int32(i))
		}
		slices.Sort(u.nodes)
	}
}

// canonicalise puts the nodes and units in an order that depends on the shape of the
// graph alone, not on how rows and digits happen to be numbered. The length of a
// dynamic chain depends on the order in which consequences are drawn, and this is
// what keeps it the same when a puzzle is shuffled.
//
// It is colour refinement: each node and unit gets a hash of its surroundings. Nodes
// that still tie are as good as always symmetric, so one is singled out and the
// hashes are refined again.
func (g *graph) canonicalise(b *board) {
	keys := make([]uint64, len(g.nodes))
	for range g.nodes {
		g.refine()
		for i, n := range g.nodes {
			keys[i] = n.key
		}
		slices.Sort(keys)
		tie := 1
		for tie < len(keys) && keys[tie] != keys[tie-1] {
			tie++
		}
		if tie == len(keys) {
			break
		}
		g.nodes[slices.IndexFunc(g.nodes, func(n node) bool { return n.key == keys[tie] })].key++
	}
	slices.SortFunc(g.nodes, func(a, b node) int { return cmp.Compare(a.key, b.key) })
	slices.SortFunc(g.units, func(a, b unit) int { return cmp.Compare(a.key, b.key) })
	g.connect(b)
}

func (g *graph) refine() {
	const rounds = 6 // enough for a hash to cross a sudoku grid
	for range rounds {
		for i := range g.units {
			u := &g.units[i]
			u.key = uint64(u.kind)
			for _, n := range u.nodes {
				u.key += scramble(g.nodes[n].key)
			}
		}
		for i := range g.nodes {
			n := &g.nodes[i]
			for _, u := range n.units {
				n.key += scramble(g.units[u].key)
			}
		}
	}
}

func scramble(x uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	x = (x ^ x>>32 + 1) * odd
	return (x ^ x>>29) * odd
}

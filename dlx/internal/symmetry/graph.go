package symmetry

import (
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A graph has a vertex for each item, then for each shade, which is an item in one
// colour, then for each option. An option is joined to its shades and its other
// items, and a shade to its item. Its symmetries are those of the problem.
type graph struct {
	*budget
	matrix      *matrix.Matrix
	firstOption int32
	kinds       labels  // what a symmetry must keep of each vertex
	start       []int32 // vertex v is joined to joined[start[v]:start[v+1]]
	joined      []int32
	table       []uint64 // scratch for classes
}

// Labels give each vertex a hash. A symmetry keeps to classes of equal labels.
type labels []uint64

// A primary item's kind is its bound, which is never one of these.
const (
	secondaryKind = 1<<63 + iota
	shadeKind
	optionKind
)

func newGraph(m *matrix.Matrix, b *budget) *graph {
	g := &graph{budget: b, matrix: m, kinds: slices.Repeat(labels{secondaryKind}, m.Items)}
	for i := range int32(m.Primary) {
		g.kinds[i] = uint64(m.Bound(i).Min)<<32 | uint64(m.Bound(i).Max)
	}
	edges := make([][2]int32, 0, len(m.Entries))
	shades := map[matrix.Entry]int32{}
	for _, e := range m.Entries {
		if e.Colour != 0 && shades[e] == 0 {
			shades[e], g.kinds = int32(len(g.kinds)), append(g.kinds, shadeKind)
			edges = append(edges, [2]int32{e.Item, shades[e]})
		}
	}
	g.firstOption = int32(len(g.kinds))
	for o := range int32(m.Options()) {
		g.kinds = append(g.kinds, optionKind)
		for _, e := range m.Option(o) {
			if e.Colour != 0 {
				e.Item = shades[e]
			}
			edges = append(edges, [2]int32{e.Item, g.firstOption + o})
		}
	}
	g.join(edges)
	b.left -= int64(6*len(edges) + 1000)
	return g
}

func (g *graph) join(edges [][2]int32) {
	g.start, g.joined = make([]int32, len(g.kinds)+1), make([]int32, 2*len(edges))
	for _, e := range edges {
		g.start[e[0]]++
		g.start[e[1]]++
	}
	for v := range g.kinds {
		g.start[v+1] += g.start[v]
	}
	for _, e := range slices.Backward(edges) {
		g.start[e[0]]--
		g.start[e[1]]--
		g.joined[g.start[e[0]]], g.joined[g.start[e[1]]] = e[1], e[0]
	}
}

func (g *graph) neighbours(v int32) []int32 { return g.joined[g.start[v]:g.start[v+1]] }

// refine mixes each label with those of its neighbours, until that tells no more
// items or shades apart. No two vertices of one sort are joined, so the result does
// not depend on how they are numbered.
func (g *graph) refine(l labels) labels {
	for before := -1; !g.over(); {
		for v := int32(len(l)) - 1; v >= 0; v-- {
			sum := mix(l[v])
			for _, w := range g.neighbours(v) {
				sum += l[w]
			}
			l[v] = mix(sum)
		}
		g.left -= int64(len(g.joined)/3 + 2*len(l))
		classes := g.classes(l[:g.firstOption])
		if classes <= before {
			break
		}
		before = classes
	}
	return l
}

// single returns new labels, for the symmetries that also keep vertex v.
func (g *graph) single(l labels, v int32) labels {
	l = slices.Clone(l)
	l[v] = mix(l[v] + 1)
	return g.refine(l)
}

// classes returns how many of the labels differ.
func (g *graph) classes(l labels) (n int) {
	size := 2 << bits.Len(uint(len(l)))
	g.table = append(g.table[:0], make([]uint64, size)...)
	for _, label := range l {
		at := int(label) & (size - 1)
		for g.table[at] != 0 && g.table[at] != label {
			at = (at + 1) & (size - 1)
		}
		if g.table[at] == 0 {
			g.table[at] = label
			n++
		}
	}
	g.left -= 4 * int64(len(l))
	return n
}

// digest is the same for labels that a symmetry turns into each other.
func (l labels) digest() (sum uint64) {
	for _, label := range l {
		sum += label
	}
	return sum
}

func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return hi ^ lo
}

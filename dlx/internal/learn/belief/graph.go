package belief

import (
	"context"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A Graph is a problem laid out for passing messages. It is read-only, so that
// threads can share it.
//
// A block is an item with its options, and each option lies in just one block.
// A block has one edge to each other item that its options name.
type Graph struct {
	primary, items int
	blocks         []block // with one more, to mark the end
	options        []int32 // block by block, as the matrix numbers them
	edgeItems      []int32 // block by block, the item at the end of each edge

	// The edges of each option, counted from its block's first. All options have
	// width of them: a short one is padded with the block's number of edges.
	routes []uint16
	width  int
}

// A block is where an item's options and edges start.
type block struct{ option, edge int32 }

const (
	maxWidth = 8         // longer options overlap so much that the beliefs mean little
	maxBlock = 1<<16 - 1 // options or edges
)

// Bytes returns the most memory that a graph of m takes, with that many annealers.
func Bytes(m *matrix.Matrix, annealers int) int64 {
	entries, options, items := int64(len(m.Entries)), int64(m.Options()), int64(m.Items)
	return 16*entries + (4+2*maxWidth)*options + 56*items + int64(annealers)*(4*entries+8*options+24*items)
}

// NewGraph returns nil if ctx ends, or if m has colours, bounds, long options or
// no run of items that can serve as the blocks.
func NewGraph(ctx context.Context, m *matrix.Matrix) *Graph {
	g := &Graph{primary: m.Primary, items: m.Items}
	for o := range int32(m.Options()) {
		g.width = max(g.width, len(m.Option(o))-1)
	}
	if m.Bounded() || g.width > maxWidth || slices.ContainsFunc(m.Entries, func(e matrix.Entry) bool { return e.Colour != 0 }) {
		return nil
	}
	columns := m.Columns()[:m.Primary]
	first, end := bestRun(m, columns, countEdges(ctx, m, columns))
	if first == end {
		return nil
	}
	g.options, g.routes = make([]int32, 0, m.Options()), make([]uint16, 0, g.width*m.Options())
	edgeTo := make([]int, m.Items)
	for item := first; item < end; item++ {
		if !g.addBlock(m, int32(item), columns[item], edgeTo) || ctx.Err() != nil {
			return nil
		}
	}
	g.blocks = append(g.blocks, block{int32(len(g.options)), int32(len(g.edgeItems))})
	return g
}

// countEdges returns how many edges each item would have as a block.
func countEdges(ctx context.Context, m *matrix.Matrix, columns [][]matrix.Use) []int {
	edges, seenBy := make([]int, len(columns)), make([]int, m.Items)
	for item := 0; item < len(columns) && ctx.Err() == nil; item++ {
		for _, use := range columns[item] {
			for _, e := range m.Option(use.Option) {
				if int(e.Item) != item && seenBy[e.Item] != item+1 {
					seenBy[e.Item] = item + 1
					edges[item]++
				}
			}
		}
	}
	return edges
}

// bestRun finds the runs of items that hold each option exactly once, and returns
// the one with the fewest edges. Options of a block that share a second item share
// an edge, which spares the messages a short loop. In a sudoku the boxes win.
func bestRun(m *matrix.Matrix, columns [][]matrix.Use, edges []int) (bestFirst, bestEnd int) {
	holder := slices.Repeat([]int{-1}, m.Options()) // the latest item to name each option
	first, options, total, fewest := 0, 0, 0, 0
	for item, column := range columns {
		for _, use := range column {
			for ; first <= holder[use.Option]; first++ {
				options, total = options-len(columns[first]), total-edges[first]
			}
			holder[use.Option] = item
		}
		options, total = options+len(column), total+edges[item]
		if options == m.Options() && (bestEnd == 0 || total < fewest) {
			bestFirst, bestEnd, fewest = first, item+1, total
		}
	}
	return bestFirst, bestEnd
}

// addBlock reports false if the item has no options, or is too large.
// For each item, edgeTo holds one more than the number of the latest edge to it.
func (g *Graph) addBlock(m *matrix.Matrix, item int32, column []matrix.Use, edgeTo []int) bool {
	first := len(g.edgeItems)
	g.blocks = append(g.blocks, block{int32(len(g.options)), int32(first)})
	for _, use := range column {
		for _, e := range m.Option(use.Option) {
			if e.Item != item && edgeTo[e.Item] <= first {
				g.edgeItems = append(g.edgeItems, e.Item)
				edgeTo[e.Item] = len(g.edgeItems)
			}
		}
	}
	edges := len(g.edgeItems) - first
	for _, use := range column {
		g.options = append(g.options, use.Option)
		for _, e := range m.Option(use.Option) {
			if e.Item != item {
				g.routes = append(g.routes, uint16(edgeTo[e.Item]-1-first))
			}
		}
		for len(g.routes) < g.width*len(g.options) {
			g.routes = append(g.routes, uint16(edges))
		}
	}
	return len(column) > 0 && max(edges, len(column)) <= maxBlock
}

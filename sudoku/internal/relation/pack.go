package relation

import (
	"context"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
	"github.com/dlxkit/dlxkit/sudoku/internal/narrow"
	"github.com/dlxkit/dlxkit/sudoku/internal/packed"
)

// Pack is Encode for the packed search, on a grid of up to packed.MaxSide.
func Pack(ctx context.Context, r *Relations, candidates *candidate.Table, groups [][]int32, memory int64) (*packed.Problem, error) {
	n := newNetwork(ctx, r, candidates, groups, narrow.Fully, memory)
	if !n.going() {
		return nil, n.err
	}
	p := &packed.Problem{Side: n.side, Groups: n.groups}
	for cell := range int32(n.side * n.side) {
		p.Candidates = append(p.Candidates, n.mask(cell))
	}
	for _, pair := range n.pairs {
		p.Pairs = append(p.Pairs, packed.Pair{A: pair.A, B: pair.B, Allowed: n.allows(pair)})
	}
	for _, b := range n.bags {
		p.Bags = append(p.Bags, packed.Bag{Cells: b.cells, Sets: b.sets})
	}
	for _, l := range n.leftovers {
		p.Leftovers = append(p.Leftovers, packed.Leftover{In: l.in, Out: l.out})
	}
	for _, d := range n.diagrams {
		p.Diagrams = append(p.Diagrams, n.packDiagram(d))
	}
	return p, nil
}

func (n *network) packDiagram(d *diagram) packed.Diagram {
	var result packed.Diagram
	for _, l := range d.layers {
		variable := l.cell
		if l.bag != nil {
			variable = int32(n.side*n.side + slices.Index(n.bags, l.bag))
		}
		result.Layers = append(result.Layers, packed.Layer{Variable: variable, Edges: l.edges})
	}
	return result
}

package bitset

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A Gauge is a rough size of a search, which gets better as it is given more work.
//
// It goes down the tree a level at a time, and keeps a random sample of each, whose
// members stand for those left out (Rubinstein's stochastic enumeration). Where most
// branches die early, that reaches the depths that single random walks all but never see.
type Gauge struct {
	matrix   *matrix.Matrix
	branches []matrix.Branch
	table    *table // nil until it is read
	random   *rand.Rand

	parents, children []uint64
	verdicts          []verdict
	moves             []move

	width    int     // of the last sample
	sum, all float64 // the guesses, each times its width, and the widths
	cycles   float64
}

// NewGauge returns a gauge of some branches of m's tree, where m has no bounds.
// It costs nothing until it is read.
func NewGauge(m *matrix.Matrix, branches []matrix.Branch) *Gauge {
	return &Gauge{matrix: m, branches: branches, random: rand.New(rand.NewPCG(0, 0))}
}

// Nodes takes ever wider samples until the gauge has done that much work in all,
// and returns the mean of their guesses.
func (g *Gauge) Nodes(ctx context.Context, work float64) float64 {
	if g.table == nil {
		g.table = newTable(g.matrix)
	}
	for g.all == 0 || g.cycles < work*cyclesPerStep && ctx.Err() == nil {
		g.width = max(1, min(2*g.width, 4*floodWords/g.table.stride))
		g.sum += float64(g.width) * g.guess(ctx)
		g.all += float64(g.width)
	}
	return g.sum / g.all
}

// hugeWeight stands for any larger number of nodes, and leaves room to multiply.
const hugeWeight = 1e100

func (g *Gauge) guess(ctx context.Context) (nodes float64) {
	t := g.table
	weight := g.plant()
	for len(g.moves) > 0 && weight < hugeWeight && ctx.Err() == nil {
		nodes += weight * float64(len(g.moves))
		g.children, g.verdicts = extend(g.children[:0], len(g.moves)*t.stride), extend(g.verdicts[:0], len(g.moves))
		t.play(g.moves, g.parents, g.children, g.verdicts)
		g.parents, g.children = g.children, g.parents
		g.cycles += float64(len(g.moves) * t.nodeCycles())

		g.listMoves()
		g.cycles += float64(100 + 8*len(g.moves))
		weight *= thin(&g.moves, g.width, g.random)
		for i, m := range g.moves {
			g.moves[i].row = t.rowOffset(m.row)
		}
	}
	return nodes
}

// plant makes a sample of the branches the parents, each with a move that changes
// nothing, and returns how many each stands for.
func (g *Gauge) plant() (weight float64) {
	t, sample := g.table, append([]matrix.Branch(nil), g.branches...)
	weight = thin(&sample, 4*g.width, g.random)
	g.parents, g.moves = extend(g.parents[:0], len(sample)*t.stride), g.moves[:0]
	for n, b := range sample {
		state := g.parents[n*t.stride:][:t.stride]
		t.fill(state)
		for _, o := range b.Excluded {
			unset(state, o)
		}
		for _, o := range b.Taken {
			for w, word := range t.row(o) {
				state[w] &^= word
			}
		}
		g.moves = append(g.moves, move{state: int32(n * t.stride)})
		g.cycles += float64(len(b.Taken)*t.stride + 2*len(b.Excluded))
	}
	g.cycles += float64(16 * len(g.branches))
	return weight
}

// listMoves lists the branches of every parent, with the option in place of its row.
func (g *Gauge) listMoves() {
	t := g.table
	g.moves = g.moves[:0]
	for n, v := range g.verdicts {
		if !v.branches() {
			continue
		}
		column := t.column(v.item())
		for w, live := range g.parents[n*t.stride:][:t.words] {
			for rest := live & column[block*w]; rest != 0; rest &= rest - 1 {
				g.moves = append(g.moves, move{int32(n * t.stride), int32(64*w + bits.TrailingZeros64(rest))})
			}
		}
	}
}

// thin cuts a list into that many equal lengths, keeps a random member of each,
// and returns how many each stands for.
func thin[T any](list *[]T, keep int, random *rand.Rand) (weight float64) {
	all := *list
	if len(all) <= keep {
		return 1
	}
	for i := range keep {
		all[i] = all[(i*len(all)+random.IntN(len(all)))/keep]
	}
	*list = all[:keep]
	return float64(len(all)) / float64(keep)
}

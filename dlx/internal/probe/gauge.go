package probe

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A Gauge is a rough size of a search, which gets better as it is given more work.
type Gauge struct {
	matrix   *matrix.Matrix
	branches []matrix.Branch
	prober   prober
	odds     float64 // that the prober's branch had of being drawn
	walks    int
	sum      float64
	spent    float64
}

// NewGauge returns a gauge of some branches of m's tree. It costs nothing until it is read.
func NewGauge(m *matrix.Matrix, branches []matrix.Branch) *Gauge {
	return &Gauge{matrix: m, branches: branches}
}

// Nodes walks until the gauge has done that much work in all, and returns the
// mean of its guesses.
func (g *Gauge) Nodes(ctx context.Context, work float64) float64 {
	for p := &g.prober; g.walks == 0 || g.spent < work && ctx.Err() == nil; g.walks++ {
		if g.walks == 0 || len(g.branches) > 1 && g.walks%walksPerBranch == 0 {
			g.changeBranch()
		}
		before, width := p.Steps(), 1/g.odds
		for g.sum += width; width < hugeWidth && p.Degree() > 0 && ctx.Err() == nil; p.Descend(p.below(p.Degree())) {
			width *= float64(p.Degree())
			g.sum += width
		}
		g.spent += float64(p.Steps()-before) + stepsPerNode*float64(p.Depth()+1)
		p.Ascend(0)
	}
	return g.sum / float64(g.walks)
}

// Spent returns the work that the gauge has done.
func (g *Gauge) Spent() float64 { return g.spent }

// changeBranch moves to a random branch, a large one more likely than a small one.
func (g *Gauge) changeBranch() {
	var prefix matrix.Prefix
	draw := float64(g.prober.below(1<<30)) / (1 << 30)
	for _, b := range g.branches {
		prefix, g.odds = b.Prefix, 0.9*b.Share+0.1/float64(len(g.branches))
		if draw -= g.odds; draw < 0 {
			break
		}
	}
	sub := g.matrix.Restrict(prefix)
	g.prober.Explorer = links.NewExplorer(sub.Matrix)
	g.spent += float64(len(g.branches) + len(g.matrix.Entries) + 2*len(sub.Entries))
}

const (
	// hugeWidth stands for any larger number of nodes, and leaves room to multiply.
	hugeWidth = 1e100

	// walksPerBranch trades the cost of setting up a branch against seeing many.
	walksPerBranch = 4
)

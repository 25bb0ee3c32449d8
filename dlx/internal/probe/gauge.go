package probe

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A Gauge is a rough size of a tree, which gets better as it is given more work.
type Gauge struct {
	matrix *matrix.Matrix
	prober *prober
	walks  int
	sum    float64
}

// NewGauge returns a gauge of m's tree. It costs nothing until it is read.
func NewGauge(m *matrix.Matrix) *Gauge { return &Gauge{matrix: m} }

// hugeWidth stands for any larger number of nodes, and leaves room to multiply.
const hugeWidth = 1e100

// Nodes walks until the gauge has done that much work in all, and returns the
// mean of its guesses.
func (g *Gauge) Nodes(ctx context.Context, work float64) float64 {
	if g.prober == nil {
		g.prober = newProber(g.matrix)
	}
	for p := g.prober; g.walks == 0 || float64(p.Steps()+stepsPerNode*p.Work().Nodes) < work && ctx.Err() == nil; g.walks++ {
		g.sum++
		for width := 1.0; width < hugeWidth && p.Degree() > 0 && ctx.Err() == nil; p.Descend(p.below(p.Degree())) {
			width *= float64(p.Degree())
			g.sum += width
		}
		p.Ascend(0)
	}
	return g.sum / float64(g.walks)
}

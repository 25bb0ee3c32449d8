// Package probe sizes a search tree without searching it.
//
// Knuth's idea (1975): walk from the root to a leaf by random branches. If the
// nodes on the way have d₁, d₂, … branches, pretend that every node at each depth
// is like the one seen. The tree would then have 1 + d₁ + d₁d₂ + … nodes, and
// d₁d₂… solutions if the leaf is one. Both guesses are right on average, so the
// mean of many walks converges on the truth; but slowly, if a few rare walks
// carry most of the weight.
package probe

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A prober is an explorer that can size the subtree where it stands.
// It uses only integers, so every machine gets the same sizes.
type prober struct {
	*links.Explorer
	source  rand.PCG
	degrees []int32
}

func newProber(m *matrix.Matrix) *prober { return &prober{Explorer: links.NewExplorer(m)} }

// probe sets nodes and solutions to the guesses of one random walk.
func (p *prober) probe(nodes, solutions *big.Int) {
	var solved bool
	p.degrees, solved = p.Probe(p.degrees[:0], &p.source)
	nodes.SetInt64(1)
	if solutions.SetInt64(0); solved {
		solutions.SetInt64(1)
	}
	var factor big.Int
	one := big.NewInt(1)
	for _, degree := range slices.Backward(p.degrees) {
		if degree > 1 {
			factor.SetInt64(int64(degree))
			nodes.Mul(nodes, &factor)
			solutions.Mul(solutions, &factor)
		}
		nodes.Add(nodes, one)
	}
}

// size returns the mean number of nodes that n walks guess.
func (p *prober) size(n int) *big.Int {
	var sum, nodes, solutions big.Int
	for range n {
		p.probe(&nodes, &solutions)
		sum.Add(&sum, &nodes)
	}
	return sum.Quo(&sum, big.NewInt(int64(n)))
}

// skipForced descends while there is only one branch, and returns the degree.
func (p *prober) skipForced() int {
	for p.Degree() == 1 {
		p.Descend(0)
	}
	return p.Degree()
}

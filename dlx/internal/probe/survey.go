package probe

import (
	"context"
	"math"
	"math/big"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A Survey is the guesses of many walks from the root, as logarithms to base 2,
// since a large tree has more nodes than a float64 can hold.
type Survey struct {
	Nodes, Solutions []float64
}

const (
	// surveySteps is about two seconds of one thread, after which a survey of no
	// fixed size starts no further round.
	surveySteps = 200e6

	// enoughWalks ends such a survey early: the interval is then within about 1%.
	enoughWalks = 40_000

	mostWalks = 1 << 21
)

// Take makes that many walks or, for 0, a number that depends on the work that
// they take. The same seed gives the same survey on any number of threads.
func Take(ctx context.Context, m *matrix.Matrix, walks, threads int, seed uint64) (Survey, error) {
	probers := make([]*prober, threads)
	var s Survey
	for ctx.Err() == nil {
		steps := uint64(0)
		for _, p := range probers {
			if p != nil {
				steps += p.Steps()
			}
		}
		n := len(s.Nodes)
		switch {
		case walks > 0 && n < walks:
			s.extend(ctx, m, probers, walks, seed)
		case walks > 0, steps >= surveySteps, n >= mostWalks, n > 0 && effective(s.Solutions) >= enoughWalks:
			return s, nil
		default:
			s.extend(ctx, m, probers, n+max(16, n/2), seed)
		}
	}
	return Survey{}, context.Cause(ctx)
}

func (s *Survey) extend(ctx context.Context, m *matrix.Matrix, probers []*prober, walks int, seed uint64) {
	from := len(s.Nodes)
	s.Nodes = append(s.Nodes, make([]float64, walks-from)...)
	s.Solutions = append(s.Solutions, make([]float64, walks-from)...)
	var threads sync.WaitGroup
	for t := range probers {
		threads.Go(func() {
			if probers[t] == nil {
				probers[t] = newProber(m)
			}
			var nodes, solutions big.Int
			each := (walks - from + len(probers) - 1) / len(probers)
			for i := from + t*each; i < min(walks, from+(t+1)*each) && ctx.Err() == nil; i++ {
				probers[t].source.Seed(seed, uint64(i))
				probers[t].probe(&nodes, &solutions)
				s.Nodes[i], s.Solutions[i] = log2(&nodes), log2(&solutions)
			}
		})
	}
	threads.Wait()
}

func log2(n *big.Int) float64 {
	shift := max(n.BitLen()-64, 0)
	return float64(shift) + math.Log2(float64(new(big.Int).Rsh(n, uint(shift)).Uint64()))
}

// scaled returns the guesses divided by the largest, and the logarithm of that.
func scaled(logs []float64) (guesses []float64, top float64) {
	top = max(floats.Max(logs), 0)
	guesses = make([]float64, len(logs))
	for i, log := range logs {
		guesses[i] = math.Exp2(log - top)
	}
	return guesses, top
}

// effective returns Kish's effective sample size: about how many of the walks
// carry the weight.
func effective(logs []float64) float64 {
	guesses, _ := scaled(logs)
	sum := floats.Sum(guesses)
	return sum * sum / max(floats.Dot(guesses, guesses), 1)
}

// fewestEffective is where an interval starts to hold 95 times in 100. With fewer
// effective walks, heavier ones are likely still unseen. Set on testdata/cover.
const fewestEffective = 100

// Interval returns the mean of the guesses with its 95% interval, and whether
// enough walks carry the weight for that interval to be believed.
func Interval(logs []float64) (mean, low, high *big.Float, reliable bool) {
	guesses, top := scaled(logs)
	average, deviation := stat.MeanStdDev(guesses, nil)
	// The guesses are positive and lean right, so the interval is a factor either way.
	factor := 1.0
	if n := float64(len(guesses)); deviation > 0 {
		t := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)
		factor = math.Exp(t * stat.StdErr(deviation, n) / average)
	}
	unscale := func(x float64) *big.Float {
		whole, fraction := math.Modf(top)
		f := big.NewFloat(x * math.Exp2(fraction))
		return f.SetMantExp(f, int(whole))
	}
	return unscale(average), unscale(average / factor), unscale(average * factor), effective(logs) >= fewestEffective
}

// Specimen returns a random subtree of roughly that many nodes, or fewer.
func Specimen(ctx context.Context, m *matrix.Matrix, nodes int64, seed uint64) matrix.Prefix {
	p := newProber(m)
	p.source.Seed(seed, 0)
	for ctx.Err() == nil && p.skipForced() > 0 && p.size(16).Cmp(big.NewInt(nodes)) > 0 {
		p.Descend(int(p.source.Uint64() % uint64(p.Degree())))
	}
	return p.Prefix()
}

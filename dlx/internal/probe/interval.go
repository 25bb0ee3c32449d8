package probe

import (
	"math"
	"math/big"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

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

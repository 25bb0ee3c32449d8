package memo

import "math"

// outlook returns the share of a sweep's work that is still to do on entering each
// layer, and after the last, from an order's guesses at the layers.
//
// The guesses rise and fall too steeply, yet real work is more bunched in the
// middle than their sum is. Both corrections were fitted to sweeps of the kinds of
// problem in testdata/cover, where a tenth of a sweep then tells the rest to
// within a factor of about three.
func outlook(guesses []float64) []float64 {
	ahead := make([]float64, len(guesses)+1)
	for n := len(guesses) - 1; n >= 0; n-- {
		ahead[n] = ahead[n+1] + math.Pow(guesses[n], 0.6)
	}
	whole := ahead[0]
	for n := range guesses {
		a := max(ahead[n]/whole, 1e-9)
		ahead[n] = 1.5 * a * a / (1.5*a*a + (1-a)*(1-a))
	}
	return ahead
}

// layerShare returns the share of the whole search that the present layer stands for.
func (s *sweep[K]) layerShare() float64 {
	n, outlook := s.stage.layer, s.plan.outlook
	if n == len(s.layers) {
		return s.share
	}
	return s.share * (1 - outlook[n+1]/outlook[n])
}

// left forecasts the work that the sweep has still to do.
func (s *sweep[K]) left() float64 {
	done := s.done + s.layerShare()/2
	return float64(s.work.Updates) * max(1-done, 0) / done
}

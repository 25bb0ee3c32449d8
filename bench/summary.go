package bench

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// A Summary is how one solver did on one set of problems.
//
// A quantile is over every problem that the solver took on, with those it did
// not solve ranked last. It is +Inf if it falls among them, and NaN if there is
// no such figure. So giving up on the hard problems never improves it.
type Summary struct {
	Set, Solver string
	Problems    int
	Outcomes    map[Outcome]int

	Median, P95           float64 // in seconds
	Nodes, Guesses, Bytes float64 // medians
	PerNode               float64 // Total over all the nodes of the problems solved, so set-up included
	Total                 float64 // seconds, over the problems solved
	Rank                  int     // from 1, by problems solved and then by Total

	Speed Ratio // against the first solver
}

// Summaries returns a summary for each set and solver. Within a set they come in
// the order of the solvers or, in a tournament, of their ranks.
func (r *Report) Summaries() []Summary {
	if r.validate() != nil {
		return nil
	}
	var all []Summary
	for _, set := range r.sets() {
		summaries := make([]Summary, len(r.Solvers))
		for solver, name := range r.Solvers {
			summaries[solver] = summarise(set.trials, solver)
			summaries[solver].Set, summaries[solver].Solver = set.name, name
			summaries[solver].Speed = speedRatio(set.trials, solver, r.Settings.Seed)
		}
		ranked := slices.SortedStableFunc(slices.Values(summaries), compareStanding)
		for i, s := range summaries {
			ahead, _ := slices.BinarySearchFunc(ranked, s, compareStanding)
			summaries[i].Rank = ahead + 1
		}
		if r.Settings.Tournament {
			slices.SortStableFunc(summaries, compareStanding)
		}
		all = append(all, summaries...)
	}
	return all
}

func compareStanding(a, b Summary) int {
	return cmp.Or(cmp.Compare(b.Outcomes[Solved], a.Outcomes[Solved]), cmp.Compare(a.Total, b.Total))
}

func summarise(trials [][]Trial, solver int) Summary {
	s := Summary{Problems: len(trials), Outcomes: map[Outcome]int{}}
	outside, nodes := false, 0.0
	for _, row := range trials {
		t := &row[solver]
		s.Outcomes[t.Outcome]++
		s.Total += seconds(t)
		outside = outside || t.outside
		if t.Outcome == Solved {
			nodes += float64(t.Result.Stats.Nodes)
		}
	}
	s.Median, s.P95 = quantile(0.5, trials, solver, seconds), quantile(0.95, trials, solver, seconds)
	s.Nodes, s.Guesses, s.Bytes, s.PerNode = math.NaN(), math.NaN(), math.NaN(), math.NaN()
	if nodes > 0 {
		s.PerNode = s.Total / nodes
	}
	if !outside {
		s.Nodes = quantile(0.5, trials, solver, func(t *Trial) float64 { return float64(t.Result.Stats.Nodes) })
		s.Guesses = quantile(0.5, trials, solver, func(t *Trial) float64 { return float64(t.Result.Stats.Guesses) })
		s.Bytes = quantile(0.5, trials, solver, func(t *Trial) float64 { return float64(t.Bytes) })
	}
	return s
}

func seconds(t *Trial) float64 { return t.Time().Seconds() }

// quantile returns a quantile of a figure, as Summary describes it.
func quantile(q float64, trials [][]Trial, solver int, figure func(*Trial) float64) float64 {
	var values []float64
	for _, row := range trials {
		if t := &row[solver]; t.Outcome == Solved {
			values = append(values, figure(t))
		} else if t.attempted() {
			values = append(values, math.Inf(1))
		}
	}
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return stat.Quantile(q, stat.Empirical, values, nil)
}

func (t *Trial) attempted() bool { return t.Outcome != NotRun && t.Outcome != Unsuited }

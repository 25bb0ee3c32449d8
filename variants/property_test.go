package variants_test

import (
	"slices"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
	"github.com/dlxkit/dlxkit/variants/internal/ruletest"
)

// Each grid has as many blanks as leave brute force a few hundred ways to fill it.
var smallGrids = []struct {
	shape  sudoku.Shape
	blanks int
}{
	{sudoku.ShapeOf(4), 16},
	{sudoku.Shape{Side: 4}, 15},
	{sudoku.Shape{Side: 5}, 19},
	{sudoku.ShapeOf(6), 28},
	{sudoku.Shape{Side: 6, BoxRows: 3, BoxCols: 2}, 28},
}

func TestEachRuleAgreesWithItsJudge(t *testing.T) {
	for _, kind := range ruletest.Kinds {
		t.Run(kind.Name, func(t *testing.T) {
			telling := 0
			for seed := range uint64(15) {
				grid := smallGrids[int(seed)%len(smallGrids)]
				if kind.NeedsBoxes && !grid.shape.HasBoxes() {
					continue
				}
				m := ruletest.NewMaker(seed, grid.shape)
				p := m.Puzzle(grid.blanks, m.Rule(kind))
				if agree(t, seed, p) > 0 {
					telling++
				}
			}
			if telling == 0 {
				t.Error("no puzzle had a solution")
			}
		})
	}
}

func TestMixedRulesAgreeWithTheirJudges(t *testing.T) {
	for seed := range uint64(150) {
		grid := smallGrids[int(seed)%len(smallGrids)]
		m := ruletest.NewMaker(seed, grid.shape)
		p := m.Puzzle(grid.blanks)
		for len(p.Rules) < 4 {
			if kind := ruletest.Kinds[m.IntN(len(ruletest.Kinds))]; grid.shape.HasBoxes() || !kind.NeedsBoxes {
				if rule := m.Rule(kind); rule.Allows(m.Solution) {
					p.Rules = append(p.Rules, rule)
				}
			}
		}
		agree(t, seed, p)
	}
}

// Derived sums and leftovers come from many cages and regions at once, and must change no count.
func TestTheCoreFourMix(t *testing.T) {
	for seed := range uint64(150) {
		grid := smallGrids[int(seed)%len(smallGrids)]
		m := ruletest.NewMaker(seed, grid.shape)
		p := m.Puzzle(grid.blanks)
		for _, kind := range ruletest.Kinds {
			times := map[string]int{"cage": m.IntN(12), "sum": m.IntN(2), "jigsaw": m.IntN(2), "diagonals": m.IntN(2)}[kind.Name]
			for range times {
				if rule := m.Rule(kind); rule.Allows(m.Solution) {
					p.Rules = append(p.Rules, rule)
				}
			}
		}
		agree(t, seed, p)
	}
}

// A weighted is a sum with any weights, as a user's rule might state.
type weighted struct {
	cells   []sudoku.Cell
	weights []int
	total   int
}

func (w weighted) Cover(c *sudoku.Cover) { c.WeightedSum(w.cells, w.weights, w.total) }

func (w weighted) Allows(g sudoku.Grid) bool { return !g.Full() || w.of(g) == w.total }

func (w weighted) of(g sudoku.Grid) (sum int) {
	for i, cell := range w.cells {
		sum += w.weights[i] * g.At(cell)
	}
	return sum
}

func TestWeightedSums(t *testing.T) {
	for seed, most := range []int{1, 1, 2, 2, 3, 10} {
		m := ruletest.NewMaker(uint64(seed), sudoku.ShapeOf(4))
		w := weighted{cells: m.Solution.Cells()}
		for range w.cells {
			w.weights = append(w.weights, m.IntN(2*most+1)-most)
		}
		w.total = w.of(m.Solution)
		agree(t, uint64(seed), m.Puzzle(16, w))
	}
}

// Huge weights give too many running totals, so the sum is stated by its remainders.
func TestASumOfHugeWeights(t *testing.T) {
	m := ruletest.NewMaker(1, sudoku.ShapeOf(4))
	w := weighted{cells: m.Solution.Cells()}
	for range w.cells {
		w.weights = append(w.weights, m.IntN(1<<21)-1<<20)
	}
	w.total = w.of(m.Solution)
	p := m.Puzzle(16, w)
	if r, err := p.Count(t.Context(), dlx.Settings{}); err != nil || r.Count.Int64() != int64(len(ruletest.Solutions(p))) {
		t.Errorf("counted %v, %v; want %d", r, err, len(ruletest.Solutions(p)))
	}
}

// agree compares the engines with brute force, and returns the count.
func agree(t *testing.T, seed uint64, p *sudoku.Puzzle) int {
	t.Helper()
	want := ruletest.Solutions(p)
	for _, engine := range []dlx.Engine{dlx.Auto, dlx.Links, dlx.Bitset, dlx.Learn} {
		r, err := p.Count(t.Context(), dlx.Settings{Engine: engine, Threads: 1})
		if err != nil || r.Status != dlx.Exhausted || r.Count.Int64() != int64(len(want)) {
			t.Fatalf("seed %d: %s counts %v, %v; want %d, for %#v", seed, engine, r, err, len(want), p)
		}
	}
	solutions, _ := p.Solutions(t.Context(), dlx.Settings{Threads: 1})
	got := slices.SortedFunc(solutions, compareGrids)
	if slices.CompareFunc(got, want, compareGrids) != 0 {
		t.Fatalf("seed %d: the solutions are %v, want %v", seed, got, want)
	}
	// A judge must never refuse a part of a solution.
	for _, g := range got[:min(len(got), 3)] {
		for i := range g.Digits {
			g.Digits[i*7%len(g.Digits)] = 0
			if k := slices.IndexFunc(p.Rules, func(r sudoku.Rule) bool { return !r.Allows(g) }); k >= 0 {
				t.Fatalf("seed %d: %#v refuses %v", seed, p.Rules[k], g.Digits)
			}
		}
	}
	return len(want)
}

func compareGrids(a, b sudoku.Grid) int { return slices.Compare(a.Digits, b.Digits) }

func TestGlobalNames(t *testing.T) {
	for _, name := range append(variants.GlobalNames(), "X", "Anti Knight", "non_consecutive") {
		if _, err := variants.Global(name); err != nil {
			t.Error(err)
		}
	}
	if _, err := variants.Global("anti-night"); err == nil || err.Error() != `unknown rule "anti-night"; did you mean "anti-knight"?` {
		t.Errorf("got %v", err)
	}
}

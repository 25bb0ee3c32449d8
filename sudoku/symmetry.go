package sudoku

// Digits that are candidates in exactly the same cells are interchangeable, as
// long as no rule looks at values. Every solution then has k! twins, one for each
// order in which those k digits appear in a given house, so it is enough to count
// the solutions in which they rise, and multiply. (The 9x9 engine does the same
// for itself.)

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/internal/narrow"
)

const (
	// mostSpare is how many more cells than digits the house may offer. Each choice
	// of cells is a search of its own, and with more they would outnumber the twins.
	mostSpare = 2

	// Above this side, a grid with digits to spare has too many solutions to count anyway.
	mostSymmetricSide = 16
)

// interchangeable returns three or more interchangeable digits, and the few
// cells of one house that may hold them; or nil.
func (p *Puzzle) interchangeable() (digits []int, cells []Cell) {
	if p.Givens.Side > mostSymmetricSide || p.digitsGiven()+3 > p.Givens.Side {
		return nil, nil
	}
	c, err := p.cover()
	if err != nil || !c.relations.Empty() || !narrow.Singles(context.Background(), c.candidates, c.members) {
		return nil, nil
	}
	alike := map[string][]int{} // by the cells that may hold them
	for d := 1; d <= c.shape.Side; d++ {
		var places []byte
		for i := range p.Givens.Digits {
			if c.candidates.Has(i, d) {
				places = binary.AppendUvarint(places, uint64(i))
			}
		}
		if alike[string(places)] = append(alike[string(places)], d); len(alike[string(places)]) > len(digits) {
			digits = alike[string(places)]
		}
	}
	for _, house := range c.shape.Houses() {
		open := slices.DeleteFunc(house.Cells, func(cell Cell) bool { return !c.candidates.Has(c.shape.Index(cell), digits[0]) })
		if cells == nil || len(open) < len(cells) {
			cells = open
		}
	}
	if spare := len(cells) - len(digits); len(digits) < 3 || spare < 0 || spare > min(mostSpare, len(digits)-2) {
		return nil, nil
	}
	return digits, cells
}

func (p *Puzzle) digitsGiven() int {
	var given uint64
	for _, d := range p.Givens.Digits {
		given |= 1 << d
	}
	return bits.OnesCount64(given >> 1)
}

// countBySymmetry counts all solutions, given what interchangeable returned.
func (p *Puzzle) countBySymmetry(ctx context.Context, s dlx.Settings, digits []int, cells []Cell) (dlx.Result, error) {
	total := dlx.Result{Count: new(big.Int), Status: dlx.Exhausted}
	choices := combin.Combinations(len(cells), len(digits))
	for i, choice := range choices {
		rising := make([]Placement, len(digits))
		for j, d := range digits {
			rising[j] = Placement{cells[choice[j]], d}
		}
		each := s
		if s.Progress != nil {
			each.Progress = func(share float64) { s.Progress((float64(i) + share) / float64(len(choices))) }
		}
		r, err := p.with(rising...).search(ctx, each, nil)
		if err != nil {
			return dlx.Result{}, err
		}
		t := total.Stats
		total.Stats = dlx.Stats{Engine: r.Stats.Engine, Nodes: t.Nodes + r.Stats.Nodes, Guesses: t.Guesses + r.Stats.Guesses,
			Updates: t.Updates + r.Stats.Updates, Conflicts: t.Conflicts + r.Stats.Conflicts}
		total.Count.Add(total.Count, r.Count)
		if total.Status, total.Cause = r.Status, r.Cause; r.Status != dlx.Exhausted {
			break
		}
	}
	total.Count.Mul(total.Count, new(big.Int).MulRange(1, int64(len(digits))))
	return total, nil
}

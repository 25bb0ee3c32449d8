package sudoku_test

import (
	"math/rand/v2"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
)

// randomNine keeps some cells of a solved 9x9. It may change one, and may mark a few.
func randomNine(rng *rand.Rand) *sudoku.Puzzle {
	const solved = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
	p := &sudoku.Puzzle{Givens: sudoku.NewGrid(sudoku.Shape{Side: 9, BoxRows: 3, BoxCols: 3})}
	for _, i := range rng.Perm(81)[:32] {
		p.Givens.Digits[i] = uint16(solved[i] - '0')
	}
	switch rng.IntN(3) {
	case 0:
		p.Givens.Digits[rng.IntN(81)] = uint16(1 + rng.IntN(9))
	case 1:
		p.Marks = map[sudoku.Cell][]int{}
		for range 3 {
			var marks []int
			for _, d := range rng.Perm(9)[:7] {
				marks = append(marks, d+1)
			}
			p.Marks[p.Givens.Cell(rng.IntN(81))] = marks
		}
	}
	return p
}

func TestNineAgreesWithLinks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	puzzles := make([]*sudoku.Puzzle, 150)
	for i := range puzzles {
		puzzles[i] = randomNine(rng)
	}
	batch := sudoku.Batch{Solve: true}
	for i, tally := range batch.Count(t.Context(), puzzles) {
		p := puzzles[i]
		want, err := p.Count(t.Context(), dlx.Settings{Engine: dlx.Links, Threads: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := p.Count(t.Context(), dlx.Settings{}); err != nil || got.String() != want.String() || got.Stats.Engine != "nine" {
			t.Errorf("%v, %v: %v by %s, %v; want %v", p.Givens, p.Marks, got, got.Stats.Engine, err, want)
		}
		if tally.Settled != (p.Marks == nil) || tally.Settled && tally.Count != want.Count.Uint64() {
			t.Errorf("%v, %v: %+v in a batch; want %v", p.Givens, p.Marks, tally, want)
		}
		if tally.Count > 0 && (!tally.Solution.Full() || p.Judge(tally.Solution) != nil) {
			t.Errorf("%v does not solve %v", tally.Solution, p.Givens)
		}
	}
}

func TestMalformedNinesAreErrors(t *testing.T) {
	for name, spoil := range map[string]func(*sudoku.Puzzle){
		"given of 10":  func(p *sudoku.Puzzle) { p.Givens.Digits[80] = 10 },
		"short grid":   func(p *sudoku.Puzzle) { p.Givens.Digits = p.Givens.Digits[:80] },
		"mark of 0":    func(p *sudoku.Puzzle) { p.Marks = map[sudoku.Cell][]int{p.Givens.Cell(0): {0, 1}} },
		"mark of 10":   func(p *sudoku.Puzzle) { p.Marks = map[sudoku.Cell][]int{p.Givens.Cell(0): {10}} },
		"mark outside": func(p *sudoku.Puzzle) { p.Marks = map[sudoku.Cell][]int{p.Givens.Cell(81): {1}} },
	} {
		p := randomNine(rand.New(rand.NewPCG(1, 0)))
		spoil(p)
		if r, err := p.Count(t.Context(), dlx.Settings{}); err == nil {
			t.Errorf("%s: counts %v", name, r)
		}
		if new(sudoku.Batch).Count(t.Context(), []*sudoku.Puzzle{p})[0].Settled {
			t.Errorf("%s: settled in a batch", name)
		}
	}
}

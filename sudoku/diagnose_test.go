package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/internal/corpus"
	"github.com/dlxkit/dlxkit/sudoku"
)

var oneThread = dlx.Settings{Threads: 1}

func verdictWith(tb testing.TB, p *sudoku.Puzzle, changes ...sudoku.Placement) sudoku.Verdict {
	tb.Helper()
	changed := sudoku.Puzzle{Givens: p.Givens.Clone(), Marks: p.Marks, Rules: p.Rules}
	for _, c := range changes {
		changed.Givens.Set(c.Cell, c.Digit)
	}
	verdict, _, err := changed.Check(tb.Context(), oneThread)
	if err != nil {
		tb.Fatal(err)
	}
	return verdict
}

func checkFix(t *testing.T, p *sudoku.Puzzle) {
	fix, err := p.Fix(t.Context(), oneThread)
	if err != nil || verdictWith(t, p, fix...) != sudoku.Unique {
		t.Fatalf("%v: the fix %v does not make it unique: %v", p.Givens, fix, err)
	}
	for i := range fix {
		if verdictWith(t, p, slices.Concat(fix[:i], fix[i+1:])...) != sudoku.Multiple {
			t.Fatalf("%v: the fix %v does not need %v", p.Givens, fix, fix[i])
		}
	}
}

func checkConflict(t *testing.T, p *sudoku.Puzzle) sudoku.Conflict {
	c, err := p.Conflict(t.Context(), oneThread)
	blank := &sudoku.Puzzle{Givens: sudoku.NewGrid(p.Givens.Shape), Rules: c.Rules}
	if err != nil || verdictWith(t, blank, c.Givens...) != sudoku.None {
		t.Fatalf("%v: %+v is no conflict: %v", p.Givens, c, err)
	}
	blank.Rules = p.Rules
	for i := range c.Givens {
		if verdictWith(t, blank, slices.Concat(c.Givens[:i], c.Givens[i+1:])...) == sudoku.None {
			t.Fatalf("%v: the conflict %v does not need %v", p.Givens, c.Givens, c.Givens[i])
		}
	}
	return c
}

func TestDiagnosisAgreesWithEveryListedSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	met := map[sudoku.Verdict]int{}
	for round := range 150 {
		p := puzzleOf("................")
		if round%2 == 0 {
			p.Rules = []sudoku.Rule{sudoku.Group{Cells: []sudoku.Cell{{Row: 0, Col: 0}, {Row: 1, Col: 2}, {Row: 3, Col: 3}}}}
		}
		for range rng.IntN(7) {
			p.Givens.Digits[rng.IntN(16)] = uint16(1 + rng.IntN(4))
		}
		verdict := verdictWith(t, p)
		if met[verdict]++; verdict == sudoku.None {
			checkMends(t, p, checkConflict(t, p).Mends)
			continue
		}
		checkFix(t, p)
		checkCandidates(t, p)
	}
	if len(met) != 3 {
		t.Errorf("the puzzles were only %v", met)
	}
}

func checkMends(t *testing.T, p *sudoku.Puzzle, got []sudoku.Mend) {
	want := 0
	for _, c := range p.Givens.Cells() {
		for d := 1; d <= p.Givens.Side && p.Givens.At(c) != 0; d++ {
			change := sudoku.Placement{Cell: c, Digit: d}
			if verdict := verdictWith(t, p, change); verdict != sudoku.None {
				if want++; !slices.Contains(got, sudoku.Mend{Placement: change, Unique: verdict == sudoku.Unique}) {
					t.Fatalf("%v: the mends %v lack %v", p.Givens, got, change)
				}
			}
		}
	}
	if len(got) != want {
		t.Fatalf("%v: %d mends, want %d", p.Givens, len(got), want)
	}
}

func checkCandidates(t *testing.T, p *sudoku.Puzzle) {
	solutions, _ := p.Solutions(t.Context(), oneThread)
	all := slices.Collect(solutions)
	candidates, _ := p.TrueCandidates(t.Context(), oneThread)
	differing, _ := p.Differing(t.Context(), oneThread)
	for _, c := range p.Givens.Cells() {
		var want []int
		for _, g := range all {
			want = append(want, g.At(c))
		}
		slices.Sort(want)
		if want = slices.Compact(want); !slices.Equal(candidates[c], want) || slices.Contains(differing, c) != (len(want) > 1) {
			t.Fatalf("%v: %v has the candidates %v, want %v; differing are %v", p.Givens, c, candidates[c], want, differing)
		}
	}
}

func TestRedundant(t *testing.T) {
	p := puzzleOf("12.4.4..2..3..2.")
	got, err := p.Redundant(t.Context(), oneThread)
	if err != nil || len(got) == 0 {
		t.Fatalf("%v, %v", got, err)
	}
	for _, c := range p.Givens.Cells() {
		given := sudoku.Placement{Cell: c, Digit: p.Givens.At(c)}
		if spare := given.Digit != 0 && verdictWith(t, p, sudoku.Placement{Cell: c}) == sudoku.Unique; spare != slices.Contains(got, given) {
			t.Errorf("%v is redundant: %t; the list is %v", given, spare, got)
		}
	}
}

func TestDiagnosisCutShortIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, errFix := puzzleOf("1...............").Fix(ctx, oneThread)
	_, errConflict := puzzleOf("123....4........").Conflict(ctx, oneThread)
	if !errors.Is(errFix, context.Canceled) || !errors.Is(errConflict, context.Canceled) {
		t.Errorf("got %v and %v", errFix, errConflict)
	}
}

// A diagnosis takes a hundred searches, and the files have long runs of one kind,
// so an even sample tells as much as the whole.
func TestDiagnosisOfTheCorpus(t *testing.T) {
	for rows := range slices.Chunk(corpus.Table(t, "classic/multi.tsv"), 10) {
		checkFix(t, puzzleOf(rows[0][0]))
	}
	for rows := range slices.Chunk(corpus.Table(t, "classic/invalid.tsv"), 25) {
		checkConflict(t, puzzleOf(rows[0][0]))
	}
}

func TestCanonical(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	lines := func() (order []int) {
		for _, band := range rng.Perm(3) {
			for _, line := range rng.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	seen := map[string]bool{}
	for clues := 0; clues <= 81; clues += 9 {
		g, disguised := sudoku.NewGrid(sudoku.ShapeOf(9)), sudoku.NewGrid(sudoku.ShapeOf(9))
		rows, columns, digits := lines(), lines(), rng.Perm(9)
		for _, i := range rng.Perm(81)[:clues] {
			d, c := rng.IntN(9), sudoku.Cell{Row: rows[i/9], Col: columns[i%9]}
			if clues%2 == 1 {
				c.Row, c.Col = c.Col, c.Row
			}
			g.Set(g.Cell(i), d+1)
			disguised.Set(c, digits[d]+1)
		}
		a, err := g.Canonical()
		if b, _ := disguised.Canonical(); err != nil || a.String() != b.String() || seen[a.String()] {
			t.Errorf("%v becomes %v, and in disguise %v", g, a, b)
		}
		seen[a.String()] = true
	}

	// Two cells in one box are not two cells that only share a band.
	inBox, inBand := puzzleOf(fmt.Sprintf("1%09d2%070d", 0, 0)), puzzleOf(fmt.Sprintf("1%011d2%068d", 0, 0))
	a, _ := inBox.Givens.Canonical()
	if b, _ := inBand.Givens.Canonical(); a.String() == b.String() {
		t.Errorf("both become %v", a)
	}
}

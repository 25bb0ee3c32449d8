package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
)

// A diagnosis is the part of a finding that says how to mend the puzzle.
type diagnosis struct {
	Differing  []string  `json:"differing,omitzero"`
	Fix        []string  `json:"fix,omitzero"`
	Conflict   []string  `json:"conflict,omitzero"`
	Suspects   []string  `json:"suspects,omitempty"` // in place of a conflict that is not yet minimal
	Rules      []string  `json:"rules,omitempty"`
	Mends      []mend    `json:"mends,omitempty"`
	Redundant  []string  `json:"redundant,omitzero"`
	Candidates [][][]int `json:"candidates,omitempty"` // by row, then column
	Unfinished bool      `json:"unfinished,omitempty"`
}

type mend struct {
	Clue   string `json:"clue"`
	Unique bool   `json:"unique"`
}

// diagnose adds to a finding what was asked for, and what is wrong.
func (k checker) diagnose(ctx context.Context, p problem, s dlx.Settings, f *finding) {
	verdict := sudoku.Verdict(f.verdict)
	if k.redundant && verdict == sudoku.Unique {
		f.require(f.findRedundant(ctx, &p.Puzzle, s))
	}
	if k.candidates && (verdict == sudoku.Unique || verdict == sudoku.Multiple) {
		f.require(f.findCandidates(ctx, &p.Puzzle, s))
	}
	if k.diagnoseFor == 0 {
		return
	}
	// Mending a giant can take far longer than judging it, and the verdict stands without.
	ctx, cancel := context.WithTimeoutCause(ctx, k.diagnoseFor, fmt.Errorf("it needs more than --diagnose-for %v", k.diagnoseFor))
	defer cancel()
	var err error
	switch verdict {
	case sudoku.Multiple:
		err = f.explainMultiple(ctx, &p.Puzzle, s)
	case sudoku.None:
		err = f.explainNone(ctx, &p.Puzzle, s)
	}
	if err != nil {
		f.Unfinished = true
		f.because("the diagnosis is unfinished: %s", undecidedReason(err))
	}
}

// require makes the finding undecided if what was asked for was cut short.
func (f *finding) require(err error) {
	if err != nil {
		f.Unfinished = true
		f.code.raise(exitUndecided)
		f.because("the rest is undecided: %s", undecidedReason(err))
	}
}

func (f *finding) explainMultiple(ctx context.Context, p *sudoku.Puzzle, s dlx.Settings) error {
	cells, err := p.Differing(ctx, s)
	if f.Differing = names(cells); len(cells) > 0 {
		f.Reason += ", differing at " + abridged(f.Differing, 16)
	}
	if err != nil {
		return err
	}
	fix, err := p.Fix(ctx, s)
	if err != nil {
		return err
	}
	f.Fix = names(fix)
	f.because("adding %s makes it unique", strings.Join(f.Fix, " "))
	return nil
}

func (f *finding) explainNone(ctx context.Context, p *sudoku.Puzzle, s dlx.Settings) error {
	conflict, err := p.Conflict(ctx, s)
	cells := []string{}
	for _, given := range conflict.Givens {
		cells = append(cells, given.Cell.String())
	}
	if err != nil {
		if f.Suspects = cells; len(cells) > 0 {
			f.because("the conflict lies among the givens at %s", abridged(cells, 16))
		}
		return err
	}
	f.Conflict, f.Rules = cells, names(conflict.Rules)
	if f.Reason == "" { // a visible clash has said it better
		f.because("no grid satisfies %s", culprits(p, conflict))
	}

	var best []string
	for _, m := range conflict.Mends {
		f.Mends = append(f.Mends, mend{m.String(), m.Unique})
		if m.Unique == conflict.Mends[0].Unique {
			best = append(best, m.String())
		}
	}
	if len(best) > 0 {
		effect := "solvable, though not unique"
		if conflict.Mends[0].Unique {
			effect = "unique"
		}
		f.because("changing a given to %s makes it %s", strings.Join(best[:min(len(best), 4)], " or "), effect)
	}
	return nil
}

func culprits(p *sudoku.Puzzle, c sudoku.Conflict) string {
	parts := names(c.Rules)
	if len(p.Marks) > 0 {
		parts = append(parts, "the pencil marks")
	}
	if len(c.Givens) > 0 {
		parts = slices.Insert(parts, 0, spaced(c.Givens))
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func (f *finding) findRedundant(ctx context.Context, p *sudoku.Puzzle, s dlx.Settings) error {
	clues, err := p.Redundant(ctx, s)
	if err != nil {
		return err
	}
	if f.Redundant = names(clues); len(clues) == 0 {
		f.because("every clue is needed")
	} else {
		f.because("any one of these clues is redundant: %s", strings.Join(f.Redundant, " "))
	}
	return nil
}

func (f *finding) findCandidates(ctx context.Context, p *sudoku.Puzzle, s dlx.Settings) error {
	candidates, err := p.TrueCandidates(ctx, s)
	if err != nil {
		return err
	}
	f.Candidates = make([][][]int, p.Givens.Side)
	for _, c := range p.Givens.Cells() {
		f.Candidates[c.Row] = append(f.Candidates[c.Row], candidates[c])
	}
	return nil
}

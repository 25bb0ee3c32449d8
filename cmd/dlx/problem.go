package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// A problem is one thing to answer: a cover problem if cover is set, a fault if
// Err is set, and otherwise a puzzle.
type problem struct {
	*gridtext.Entry
	file  string
	cover *dlx.Problem[string]
}

// count counts the solutions of either kind of problem.
func (p problem) count(ctx context.Context, s dlx.Settings) (dlx.Result, error) {
	if p.cover != nil {
		return p.cover.Count(ctx, s)
	}
	return p.Puzzle.Count(ctx, s)
}

// isPlain reports whether p is a puzzle of side 9 or less, with no further rule.
func (p problem) isPlain() bool {
	return p.Err == nil && p.cover == nil && p.Puzzle.Givens.Side <= 9 && len(p.Puzzle.Rules) == 0
}

// A cover is a dlx.Problem, whatever its labels.
type cover interface {
	WriteText(io.Writer) error
	WriteCNF(io.Writer) error
	Estimate(context.Context, dlx.Settings, dlx.Probes) (dlx.Estimate, error)
}

// compiled returns the cover problem of either kind of problem.
func (p problem) compiled(ctx context.Context) (cover, error) {
	if p.cover != nil {
		return p.cover, nil
	}
	compiled, _, err := p.Puzzle.Compile(ctx)
	return compiled, err
}

func whyNone(p problem) error {
	if p.cover != nil {
		return errors.New("no set of options covers the items")
	}
	return cmp.Or(p.Puzzle.Judge(p.Puzzle.Givens), errors.New("no givens clash, but no grid completes them; dlx check says more"))
}

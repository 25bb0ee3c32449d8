package sudoku

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx"
)

// A Verdict says whether a puzzle is sound.
type Verdict int

const (
	Undecided Verdict = iota // the search was cut short before a second solution or the end
	Unique                   // the whole tree was searched, and held one solution
	Multiple                 // there are at least two solutions
	None                     // the whole tree was searched, and held none
)

// String returns "undecided", "unique", "multiple" or "none".
func (v Verdict) String() string {
	switch v {
	case Unique:
		return "unique"
	case Multiple:
		return "multiple"
	case None:
		return "none"
	}
	return "undecided"
}

// VerdictOf returns what a count proves.
func VerdictOf(r dlx.Result) Verdict {
	switch {
	case r.Count == nil:
		return Undecided
	case r.Count.BitLen() > 1:
		return Multiple
	case r.Status != dlx.Exhausted:
		return Undecided
	case r.Count.Sign() == 0:
		return None
	}
	return Unique
}

// Check tells whether the puzzle has exactly one solution. It counts up to
// s.Limit, but to 2 if that is lower or not set.
//
// To learn how to mend a puzzle, see [Puzzle.Differing], [Puzzle.Fix] and
// [Puzzle.Conflict].
func (p *Puzzle) Check(ctx context.Context, s dlx.Settings) (Verdict, dlx.Result, error) {
	s.Limit = max(s.Limit, 2)
	result, err := p.Count(ctx, s)
	return VerdictOf(result), result, err
}

package logic

import (
	"context"
	"fmt"
	"time"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Grade tells how hard a puzzle is for a person.
type Grade struct {
	// Rating is that of the hardest step, in tenths from 1.0 up, on the scale of
	// Sudoku Explainer. It is 10 if Hardest is Search, and 0 for a full grid.
	Rating float64

	Level   Level
	Hardest Technique // empty for a full grid
}

// String returns the grade in the form "4.2 hard xy-wing".
func (g Grade) String() string {
	if g.Hardest == "" {
		return fmt.Sprintf("%.1f %v solved", g.Rating, g.Level)
	}
	return fmt.Sprintf("%.1f %v %s", g.Rating, g.Level, g.Hardest)
}

// Grade proves that a puzzle has one solution, and rates it. The grade stays the
// same when rows, columns or digits are shuffled.
//
// The error is [ErrNoSolution], [ErrNotUnique], [ErrTooHard] or [ErrUndecided],
// or says that the puzzle or the solver's fields are malformed.
func (s *Solver) Grade(ctx context.Context, p *sudoku.Puzzle) (Grade, error) {
	f := &s.finder
	if err := s.start(ctx, f, p); err != nil {
		return Grade{}, err
	}
	ceiling := searchRating
	if s.Ceiling > 0 && s.Ceiling < searchRating.float() {
		ceiling = rating(s.Ceiling*10 + 1e-6)
	}
	var hardest Technique
	furthest, last := -1, s.techniques[0].name // the furthest rung that has been needed
	for f.blanks > 0 {
		at, found := s.nextSteps(furthest, min(ceiling, searchRating-1))
		switch {
		case f.stopped():
			return Grade{}, undecided(ctx, nil)
		case !found && ceiling < searchRating:
			return Grade{}, ErrTooHard
		case !found:
			s.Profile.finish(Search)
			return Grade{searchRating.float(), Extreme, Search}, nil
		case f.best > f.floor:
			f.floor, hardest = f.best, f.ladder[at].name
		}
		if at > furthest {
			furthest, last = at, f.ladder[at].name
		}
		f.apply()
	}
	s.Profile.finish(last)
	return Grade{f.floor.float(), f.floor.level(), hardest}, nil
}

// nextSteps returns the place on the ladder of a technique that finds something.
// That is the first one, unless a shortcut costs the grade nothing.
func (s *Solver) nextSteps(furthest int, ceiling rating) (at int, found bool) {
	f := &s.finder
	if f.usual && furthest >= 0 {
		if at, found = s.shortcut(furthest, ceiling); found {
			return at, true
		}
	}
	for at := range f.ladder {
		t := &f.ladder[at]
		outgrown := f.usual && t.general != 0 && t.general <= f.floor
		if !outgrown && s.try(t, ceiling) {
			return at, true
		}
	}
	return 0, false
}

// shortcut looks for steps that the grade so far allows, where they come cheapest.
// The basic techniques go before their direct forms, and the hardest chains so far
// go before the many patterns that seldom find anything on such a board.
func (s *Solver) shortcut(furthest int, ceiling rating) (at int, found bool) {
	f := &s.finder
	for at := range f.ladder {
		t := &f.ladder[at]
		if t.rating > min(f.floor, lastBasicRating) {
			break
		}
		if t.general == 0 && s.try(t, ceiling) {
			return at, true
		}
	}
	chains := f.ladder[furthest] // a copy, since to miss here says nothing of longer chains
	return furthest, chains.rating >= firstChainRating && s.try(&chains, f.floor)
}

func (s *Solver) try(t *rung, ceiling rating) bool {
	f := &s.finder
	if t.rating > ceiling || t.since > f.clock {
		return false
	}
	if s.Profile == nil {
		return f.try(t, ceiling)
	}
	began := time.Now()
	found := f.try(t, ceiling)
	s.Profile.record(t.name, found, time.Since(began))
	return found
}

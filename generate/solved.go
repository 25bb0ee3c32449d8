package generate

import (
	"fmt"

	"github.com/dlxkit/dlxkit/generate/internal/board"
)

const (
	// maxSearched is the largest side that the board fills. Beyond it, searches
	// run into dead ends too deep to leave, and a walk takes over.
	maxSearched = 25

	// fillGuesses is the budget for filling one grid. It is several times what the
	// tightest rules need on a 9x9: anti-knight, anti-king and non-consecutive at once.
	fillGuesses = 1_000_000
)

// solveGrid chooses the layout, cages apart, and a solution. It reports whether it could.
func (m *maker) solveGrid() bool {
	if m.Jigsaw {
		return m.solveJigsaw()
	}
	return m.solve(m.layout)
}

// solve takes up a layout and fills it. Failure is an error, since every attempt
// would face the same layout.
func (m *maker) solve(l *layout) bool {
	m.use(l)
	verdict := board.Unknown
	switch {
	case m.nine != nil:
		return m.fillNine(0)
	case l.shape.Side <= maxSearched:
		verdict = m.fill(fillGuesses)
	case m.walk():
		verdict = board.Found
	}
	switch side := l.shape.Side; {
	case verdict == board.Found || m.stopped():
	case verdict == board.None && !m.Jigsaw:
		m.err = fmt.Errorf("%w: no %dx%d grid obeys these rules", ErrImpossible, side, side)
	default:
		m.err = fmt.Errorf("%w: no %dx%d grid that obeys these rules was found, though one may exist", ErrNotFound, side, side)
	}
	return m.err == nil
}

// fill searches for a solution within a budget of guesses. It starts again after
// ever longer runs, since a bad early guess can take very long to undo.
func (m *maker) fill(budget int) board.Verdict {
	verdict := board.Unknown
	for run := 2 * len(m.solution); verdict == board.Unknown && budget > 0 && !m.stopped(); run += run / 4 {
		verdict = m.board.Fill(m.ctx, m.solution, m.random, min(run, budget))
		budget -= run
	}
	return verdict
}

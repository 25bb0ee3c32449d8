package generate

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/internal/byvalue"
	"github.com/dlxkit/dlxkit/logic"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// Settings say which puzzles to make. The zero value asks for minimal classic
// 9x9 puzzles of any level.
type Settings struct {
	Seed  uint64
	Shape sudoku.Shape // 9x9 if zero; a jigsaw takes only its side

	// Rules are those that every puzzle obeys. They may be any of
	// [variants.Global], and any [sudoku.Group].
	Rules []sudoku.Rule

	Jigsaw bool // give each puzzle regions of its own, in place of boxes
	Killer bool // cover each puzzle with cages of its own

	Level    logic.Level // any if 0; with a level, logic solves every puzzle without a guess
	Symmetry Symmetry

	MaxClues int // no ceiling if 0
	MinClues int // stop taking clues away at this many

	// Minimal insists that no clue can be spared. Without it, a large grid keeps
	// the clues that are slow to prove needless, and a puzzle with a Level may
	// keep those that stop it from being harder.
	Minimal bool

	// Search gives the number of attempts to run at once, and the engine and the
	// memory for hard proofs. It never changes the puzzles.
	Search dlx.Settings
}

var (
	// ErrImpossible is the error for settings that no puzzle can meet.
	ErrImpossible = errors.New("no such puzzle exists")

	// ErrNotFound is the error when many attempts in a row give no new puzzle.
	// One may still exist.
	ErrNotFound = errors.New("gave up")
)

// A request is settings that have been checked, and what follows from them.
type request struct {
	Settings
	motions []motion
	orbits  []orbit
	layout  *layout // without any regions or cages
}

func newRequest(s Settings) (r *request, err error) {
	s.Shape = cmp.Or(s.Shape, sudoku.ShapeOf(9))
	s.Rules = byvalue.Rules(s.Rules)
	if s.Jigsaw {
		s.Shape = sudoku.Shape{Side: s.Shape.Side}
	}
	if s.Search, err = s.Search.WithDefaults(); err != nil {
		return nil, err
	}
	if err := cmp.Or(s.Shape.Validate(), s.validateRules(), s.validateLimits()); err != nil {
		return nil, err
	}
	r = &request{Settings: s}
	if r.motions, err = s.Symmetry.motions(); err != nil {
		return nil, err
	}
	if r.layout, err = newLayout(s.Shape, s.Rules); err != nil {
		return nil, err
	}
	r.orbits = orbitsOf(s.Shape, r.motions)
	if reason := r.obstacle(); reason != "" {
		return nil, fmt.Errorf("%w: %s", ErrImpossible, reason)
	}
	return r, nil
}

func (s *Settings) validateRules() error {
	for _, rule := range s.Rules {
		switch rule.(type) {
		case sudoku.Group, variants.Diagonals, variants.Windoku, variants.Disjoint, variants.AntiKnight, variants.AntiKing:
		default:
			if !isEdgeRule(rule) {
				return fmt.Errorf("cannot generate puzzles with %v: a rule must be global, with no exceptions, or a group", rule)
			}
		}
	}
	return nil
}

func (s *Settings) validateLimits() error {
	switch {
	case s.Level != 0 && s.Level.Ceiling() == 0:
		return fmt.Errorf("there is no level %d", int(s.Level))
	case s.MinClues < 0 || s.MaxClues < 0:
		return errors.New("a number of clues cannot be negative")
	case s.MinClues > 0 && s.Minimal:
		return errors.New("a floor on the clues stops a puzzle from being minimal: ask for one or the other")
	}
	return nil
}

// isClassic reports whether the rows, columns and boxes are the only rules.
func (r *request) isClassic() bool { return len(r.Rules) == 0 && !r.Jigsaw && !r.Killer }

func (r *request) isClassicNine() bool { return r.isClassic() && r.Shape == sudoku.ShapeOf(9) }

// obstacle returns a reason why no puzzle can meet the request, if one is known.
func (r *request) obstacle() string {
	side, cells := r.Shape.Side, r.Shape.Side*r.Shape.Side
	if fewest, why := r.fewestClues(); r.MaxClues > 0 && r.MaxClues < fewest {
		return fmt.Sprintf("a %dx%d needs at least %d clues, %s", side, side, fewest, why)
	}
	switch {
	case r.MinClues > cells:
		return fmt.Sprintf("a %dx%d has only %d cells", side, side, cells)
	case r.MaxClues > 0 && r.MinClues > r.MaxClues:
		return fmt.Sprintf("it would have at least %d clues and at most %d", r.MinClues, r.MaxClues)
	case r.isClassic() && r.Level > logic.Easy && (side < 4 || r.Shape == sudoku.ShapeOf(4)):
		return fmt.Sprintf("hidden singles solve every %dx%d, so all are easy and none is %v", side, side, r.Level)
	}
	return ""
}

// fewestClues returns a proved lower bound on the number of clues, and its ground.
func (r *request) fewestClues() (int, string) {
	searched := map[int]int{4: 4, 6: 8, 9: 17}[r.Shape.Side]
	switch {
	case r.isClassic() && searched > 0 && min(r.Shape.BoxRows, r.Shape.BoxCols) > 1:
		return searched, "as an exhaustive search has proved"
	case r.Killer || r.layout.neighbourly != nil:
		return 0, ""
	}
	return r.Shape.Side - 1, "or two digits would be missing, and could change places"
}

// canProveMinimal reports whether every clue of a puzzle can be tried, with a
// full search, in about a second. Further rules leave fewer clues, which makes
// each search longer.
func (r *request) canProveMinimal() bool {
	if r.isClassic() && r.Shape.HasBoxes() {
		return r.Shape.Side <= 16
	}
	return r.Shape.Side <= 10
}

package variants

import (
	"fmt"
	"strings"

	"github.com/dlxkit/dlxkit/internal/spelling"
	"github.com/dlxkit/dlxkit/sudoku"
)

var globals = [...]struct {
	name string
	rule sudoku.Rule
}{
	{"diagonal", Diagonals{Main: true, Anti: true}},
	{"main-diagonal", Diagonals{Main: true}},
	{"anti-diagonal", Diagonals{Anti: true}},
	{"windoku", Windoku{}},
	{"disjoint", Disjoint{}},
	{"anti-knight", AntiKnight{}},
	{"anti-king", AntiKing{}},
	{"non-consecutive", NonConsecutive{}},
	{"no-doubles", NoDoubles{}},
	{"no-xv", NoXV{}},
}

// GlobalNames returns the names of the rules that need no cells of their own.
func GlobalNames() []string {
	names := make([]string, len(globals))
	for i, global := range globals {
		names[i] = global.name
	}
	return names
}

// Global returns the rule with one of [GlobalNames], or "x" for "diagonal".
// Letter case, hyphens, underscores and spaces make no difference.
func Global(name string) (sudoku.Rule, error) {
	folded := spelling.Fold(name)
	if folded == "x" || folded == "diagonals" {
		folded = "diagonal"
	}
	for _, global := range globals {
		if spelling.Fold(global.name) == folded {
			return global.rule, nil
		}
	}
	if nearest, ok := spelling.Nearest(name, GlobalNames()); ok {
		return nil, fmt.Errorf("unknown rule %q; did you mean %q?", name, nearest)
	}
	return nil, fmt.Errorf("unknown rule %q; the rules are %s", name, strings.Join(GlobalNames(), ", "))
}

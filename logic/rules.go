package logic

import (
	"github.com/dlxkit/dlxkit/internal/byvalue"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// rules is what a puzzle's rules say beyond their groups.
type rules struct {
	cages            []sum // and other rules that fix a total
	houseSums        []sum // derived from the cages
	houseDifferences []sum // the same, with innies and outies together

	// others are the rules that swapping digits within groups might break:
	// all but groups and killer cages.
	others []otherRule
}

func (l *layout) readRules(list []sudoku.Rule) {
	for _, rule := range byvalue.Rules(list) {
		switch r := rule.(type) {
		case sudoku.Group, variants.Jigsaw, variants.Diagonals, variants.Windoku,
			variants.Disjoint, variants.AntiKnight, variants.AntiKing:
		case variants.Cage:
			if r.Sum != 0 {
				l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Sum, name: r.String()})
			}
		case variants.Sum:
			l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Total, name: r.String()})
			l.others = append(l.others, otherRule{Rule: rule})
		case variants.LittleKiller:
			l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Sum, name: r.String()})
			l.others = append(l.others, otherRule{Rule: rule})
		case variants.Sandwich: // which cells matter to these two depends on the digits
			l.others = append(l.others, otherRule{Rule: rule, probed: true, scope: l.indexes(r.Cells)})
		case variants.Skyscraper:
			l.others = append(l.others, otherRule{Rule: rule, probed: true, scope: l.indexes(r.Cells)})
		default:
			l.others = append(l.others, otherRule{Rule: rule})
		}
	}
	l.deriveHouseSums()
}

func hasRules(f *finder) bool      { return !f.plain }
func hasCages(f *finder) bool      { return len(f.cages) > 0 }
func hasOtherRules(f *finder) bool { return len(f.others) > 0 }

package logic

import (
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// rules is what a puzzle's rules say beyond their groups.
type rules struct {
	cages     []sum // and other rules that fix a total
	houseSums []sum // derived from the cages

	// others are the rules that swapping digits within groups might break:
	// all but groups and killer cages.
	others []sudoku.Rule
}

func (l *layout) readRules(list []sudoku.Rule) {
	for _, rule := range list {
		switch r := rule.(type) {
		case sudoku.Group, variants.Jigsaw, variants.Diagonals, variants.Windoku,
			variants.Disjoint, variants.AntiKnight, variants.AntiKing:
		case variants.Cage:
			if r.Sum != 0 {
				l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Sum, name: r.String()})
			}
		case variants.Sum:
			l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Total, name: r.String()})
			l.others = append(l.others, rule)
		case variants.LittleKiller:
			l.cages = append(l.cages, sum{cells: l.indexes(r.Cells), total: r.Sum, name: r.String()})
			l.others = append(l.others, rule)
		default:
			l.others = append(l.others, rule)
		}
	}
	l.deriveHouseSums()
}

func hasRules(f *finder) bool      { return !f.plain }
func hasCages(f *finder) bool      { return len(f.cages) > 0 }
func hasOtherRules(f *finder) bool { return len(f.others) > 0 }

func ruleName(rule sudoku.Rule) string {
	if named, ok := rule.(fmt.Stringer); ok {
		return named.String()
	}
	return "a rule of the puzzle"
}

// allows reports whether a rule allows a candidate beside the digits on the grid,
// and beside any others that then writes there.
func (b *board) allows(c id, then func() bool) bool {
	b.grid.Digits[b.cell(c)] = uint16(b.digit(c))
	allowed := then()
	b.grid.Digits[b.cell(c)] = 0
	return allowed
}

// ruleClash removes the candidates that would break a rule at once.
// It asks the rule itself, and so works for any.
func ruleClash(f *finder, r rating) {
	for _, rule := range f.others {
		obeyed := func() bool { return rule.Allows(f.grid) }
		for _, list := range f.eachCell(1, f.Side) {
			for _, c := range list {
				if !f.allows(c, obeyed) {
					f.strike(c)
				}
			}
		}
		if f.offer(r) {
			f.because(f.cellsOf(f.kept.removed), "Some candidates would break %s.", ruleName(rule))
		}
	}
}

// maxRulePairBlanks bounds the boards on which rulePair works, since it asks each
// rule about every two blank cells.
const maxRulePairBlanks = 256

// rulePair removes a candidate if a rule would then leave nothing for another cell.
func rulePair(f *finder, r rating) {
	if f.blanks > maxRulePairBlanks {
		return
	}
	for _, rule := range f.others {
		obeyed := func() bool { return rule.Allows(f.grid) }
		for cell, list := range f.eachCell(1, f.Side) {
			for other, options := range f.eachCell(1, f.Side) {
				if other == cell {
					continue
				}
				for _, c := range list {
					fits := func(o id) bool { return (f.digit(o) != f.digit(c) || !f.sees(cell, other)) && f.allows(o, obeyed) }
					if !f.allows(c, func() bool { return slices.ContainsFunc(options, fits) }) {
						f.strike(c)
					}
				}
				if f.offer(r) {
					f.because([]int32{cell, other}, "If %s is %s, then %s leaves no digit for %s.",
						f.cellName(cell), f.digitNames(f.digitsOf(f.kept.removed), "or"), ruleName(rule), f.cellName(other))
				}
			}
		}
	}
}

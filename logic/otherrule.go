package logic

import (
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// An otherRule is one that has no techniques of its own, such as a thermo. Those in
// this file try digits on the grid and ask the rule, so they work for any.
type otherRule struct {
	sudoku.Rule
	probed bool
	scope  []int32 // cells that it looks at, of those that were blank when it was probed
	pairs  [][2]id // of candidates that it forbids together

	combinedAt int // as for a sum
}

const (
	// maxProbedBlanks bounds the boards on which a rule is asked about several cells
	// at once. A rule on the whole grid takes time with the cube of this.
	maxProbedBlanks = 256

	maxRuleBlanks = 9 // the most cells of a rule that a player would combine
)

func (r *otherRule) name() string {
	if named, ok := r.Rule.(fmt.Stringer); ok {
		return named.String()
	}
	return "a rule of the puzzle"
}

// openScope returns the blank cells that a rule looks at: those where another digit
// in the solution would break it. To miss a cell would only lose deductions.
func (f *finder) openScope(rule *otherRule) (cells []int32) {
	if !rule.probed && f.blanks <= maxProbedBlanks {
		trial := f.solution.Digits
		for cell := range f.eachCell(1, f.Side) {
			right, matters := trial[cell], false
			for d := 1; d <= f.Side && !matters; d++ {
				trial[cell] = uint16(d)
				matters = !rule.Allows(f.solution)
			}
			if trial[cell] = right; matters {
				rule.scope = append(rule.scope, cell)
			}
		}
		rule.probed = true
	}
	for _, cell := range rule.scope {
		if f.grid.Digits[cell] == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// obeys reports whether a rule allows the last of the chosen candidates, and then
// some digit in each of the further cells. The others are on the grid already.
func (f *finder) obeys(rule *otherRule, chosen []id, further []int32) bool {
	c := chosen[len(chosen)-1]
	f.grid.Digits[f.cell(c)] = uint16(f.digit(c))
	defer func() { f.grid.Digits[f.cell(c)] = 0 }()
	if !rule.Allows(f.grid) {
		return false
	}
	if f.ruleWork++; len(further) == 0 || f.ruleWork > maxFillWork {
		return true
	}
	for _, next := range f.in(further[0]) {
		if !f.clashes(next, chosen) && f.obeys(rule, append(chosen, next), further[1:]) {
			return true
		}
	}
	return false
}

// strikeDisobeying strikes the candidates of a cell that leave the further cells no
// way to obey a rule.
func (f *finder) strikeDisobeying(rule *otherRule, cell int32, further []int32) {
	var chosen [maxRuleBlanks]id
	for _, chosen[0] = range f.in(cell) {
		if f.ruleWork = 0; !f.stopped() && !f.obeys(rule, chosen[:1], further) {
			f.strike(chosen[0])
		}
	}
}

// ruleClash removes the candidates that would break a rule at once.
func ruleClash(f *finder, r rating) {
	for i := range f.others {
		rule := &f.others[i]
		for cell := range f.eachCell(1, f.Side) {
			f.strikeDisobeying(rule, cell, nil)
		}
		if f.offer(r) {
			f.because(f.cellsOf(f.kept.removed), "Some candidates would break %s.", rule.name())
		}
	}
}

// rulePair removes a candidate if a rule would then leave nothing for another cell.
func rulePair(f *finder, r rating) {
	for i := range f.others {
		rule := &f.others[i]
		scope := f.openScope(rule)
		for _, cell := range scope {
			for j, other := range scope {
				if other == cell || f.stopped() {
					continue
				}
				if f.strikeDisobeying(rule, cell, scope[j:j+1]); f.offer(r) {
					f.because([]int32{cell, other}, "If %s is %s, then %s leaves no digit for %s.",
						f.cellName(cell), f.digitNames(f.digitsOf(f.kept.removed), "or"), rule.name(), f.cellName(other))
				}
			}
		}
	}
}

// ruleCombinations removes the candidates that are in no way of filling a rule with
// from least to most blank cells.
func ruleCombinations(least, most int) findFunc {
	return func(f *finder, r rating) {
		for i := range f.others {
			rule := &f.others[i]
			scope, live := f.openScope(rule), 0
			for _, cell := range scope {
				live += len(f.in(cell))
			}
			if len(scope) < least || len(scope) > most || live == rule.combinedAt || f.hasSmaller(len(scope)) {
				continue
			}
			for _, cell := range scope {
				f.strikeDisobeying(rule, cell, without(scope, cell))
			}
			if f.draft.none() && !f.stopped() {
				rule.combinedAt = live
			} else if f.offerSized(r, len(scope)) {
				f.because(scope, "Trying every way to fill %s that obeys %s leaves some candidates unused.", f.cellNames(scope, "and"), rule.name())
			}
		}
	}
}

package logic

import "slices"

// Two candidates are foes if they cannot both be true, for a reason that no group
// shows: a rule forbids the two together, or they are the last of a cage and miss
// its sum. To a chain, foes are one more kind of weak link.
type foe struct {
	candidate id
	through   string // the name of the rule
}

// maxPairedCandidates bounds the candidates of which a rule is asked about each two.
// It admits a rule on the whole of a blank 9x9, which takes a tenth of a second.
const maxPairedCandidates = 1000

// findFoes brings the lists of foes up to date. They may name dead candidates.
func (f *finder) findFoes() {
	if f.foesAt == f.blanks || !hasCages(f) && !hasOtherRules(f) {
		return
	}
	f.foes = resized(f.foes, len(f.alive))
	add := func(a, b id, through string) {
		f.foes[a], f.foes[b] = append(f.foes[a], foe{b, through}), append(f.foes[b], foe{a, through})
	}
	for i := range f.others {
		name := f.others[i].name()
		for _, pair := range f.forbiddenPairs(&f.others[i]) {
			add(pair[0], pair[1], name)
		}
	}
	for i, s := 0, &f.filler; i < len(f.cages); i++ {
		if s.begin(&f.cages[i]); len(s.cells) != 2 {
			continue
		}
		for _, a := range f.in(s.cells[0]) {
			for _, b := range f.in(s.cells[1]) {
				if s.worth(a)+s.worth(b) != s.missing {
					add(a, b, f.cages[i].name)
				}
			}
		}
	}
	if !f.stopped() {
		f.foesAt = f.blanks
	}
}

// forbiddenPairs asks a rule about each two candidates of its cells. What it forbids
// stays forbidden, so a rule on more cells than a house is asked only once.
func (f *finder) forbiddenPairs(rule *otherRule) (pairs [][2]id) {
	scope := f.openScope(rule)
	var all []id
	for _, cell := range scope {
		all = append(all, f.in(cell)...)
	}
	if len(all) > maxPairedCandidates || len(scope) > f.Side && rule.pairs != nil {
		return rule.pairs
	}
	for i, a := range all {
		if f.stopped() {
			return nil
		}
		f.grid.Digits[f.cell(a)] = uint16(f.digit(a))
		for j, b := range all[:i] {
			if f.cell(b) != f.cell(a) && !f.obeys(rule, all[j:j+1], nil) {
				pairs = append(pairs, [2]id{a, b})
			}
		}
		f.grid.Digits[f.cell(a)] = 0
	}
	rule.pairs = pairs
	return pairs
}

// ruleLock removes a candidate that goes with no candidate of a cell, or with no
// place of a digit in a house, when groups and rules are taken together.
func ruleLock(f *finder, r rating) {
	f.findFoes()
	for item, list := range f.lists {
		if len(list) < 2 || f.unitKind(int32(item)) == partialUnit || f.stopped() {
			continue
		}
		for _, c := range list {
			for _, victim := range f.foes[c] {
				if !f.alive[victim.candidate] || !f.opposesAll(victim.candidate, list) {
					continue
				}
				if f.strike(victim.candidate); f.offerSized(r, len(list)) {
					f.because(append(f.cellsOf(list), f.cell(victim.candidate)), "%s. If %s, none of those is left%s.",
						f.casesText(int32(item)), f.oneOf(f.kept.removed), f.givenRules(victim.candidate, list))
				}
			}
		}
	}
}

func (f *finder) opposesAll(c id, list []id) bool {
	for i, other := range list {
		if f.goesWith(c, list[i:i+1]) && f.foeIndex(c, other) < 0 {
			return false
		}
	}
	return true
}

func (f *finder) givenRules(c id, list []id) string {
	var names []string
	for _, other := range list {
		names = f.addRuleBetween(names, c, other)
	}
	return given(names)
}

// given writes the names of rules as a clause, if there are any.
func given(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return ", given " + series(names, "and")
}

// addRuleBetween adds to a set of names that of the rule that makes two candidates
// foes, unless a group or their cell already keeps them apart.
func (f *finder) addRuleBetween(names []string, a, b id) []string {
	if !f.goesWith(a, []id{b}) {
		return names
	}
	through := f.foes[a][f.foeIndex(a, b)].through
	if slices.Contains(names, through) {
		return names
	}
	return append(names, through)
}

func (f *finder) foeIndex(a, b id) int {
	return slices.IndexFunc(f.foes[a], func(x foe) bool { return x.candidate == b })
}

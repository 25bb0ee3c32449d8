package logic

import (
	"fmt"
	"slices"
	"strings"
)

// A story tells one or more chains in words, and gathers their cells.
type story struct {
	*finder
	sentences []string
	cells     []int32
}

func (s *story) say(format string, args ...any) {
	s.sentences = append(s.sentences, fmt.Sprintf(format, args...))
}

func (s *story) end() { s.because(s.cells, "%s", strings.Join(s.sentences, " ")) }

func (s *story) claimText(c claim) string {
	candidate := s.chains.nodes[c.node()].candidate
	s.cells = append(s.cells, s.cell(candidate))
	verb := " is not "
	if c.affirms() {
		verb = " is "
	}
	return s.cellName(s.cell(candidate)) + verb + s.digitName(s.digit(candidate))
}

// chain tells how a trace reaches its targets. It names only the cells that are
// filled on the way, since a player sees at once what each of those rules out.
func (s *story) chain(tr *trace, targets ...claim) {
	var needed []claim
	for _, target := range targets {
		needed = append(needed, s.chains.restsOn(tr, target)...)
	}
	var hops []string
	for _, c := range tr.trues {
		if c != tr.root && slices.Contains(needed, c) {
			u := tr.marks[c].cause
			reason := s.lastIn(u) + s.givenRulesAgainst(tr, without(s.chains.units[u].nodes, c.node())...)
			hops = append(hops, fmt.Sprintf("%s (%s)", s.claimText(c), reason))
		}
	}
	if last := targets[len(targets)-1]; !last.affirms() && last != tr.root {
		hops = append(hops, s.claimText(last)+s.givenRulesAgainst(tr, last.node()))
	}
	if len(hops) > 0 {
		s.say("If %s, then %s.", s.claimText(tr.root), series(hops, "and"))
	}
}

// givenRulesAgainst names the rules, other than groups, by which a trace makes some nodes false.
func (s *story) givenRulesAgainst(tr *trace, nodes ...int32) string {
	var names []string
	for _, n := range nodes {
		if isFalse(n) != tr.root {
			cause := s.chains.nodes[tr.marks[isFalse(n)].cause]
			names = s.addRuleBetween(names, s.chains.nodes[n].candidate, cause.candidate)
		}
	}
	return given(names)
}

// cases says why one of the roots of some traces must hold.
func (s *story) cases(item int32, traces []*trace) {
	if item == eitherWay {
		s.say("Either %s, or it is not.", s.claimText(isTrue(traces[0].root.node())))
	} else {
		s.say("%s.", s.casesText(item))
	}
}

func (s *story) lastIn(u int32) string {
	item := s.chains.units[u].item
	if s.isCell(item) {
		return "last candidate"
	}
	g, _ := s.groupAndDigit(item)
	return "last place in " + s.groupName(g)
}

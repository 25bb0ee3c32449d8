package learn

import "math/bits"

// stepsPerLiteral is about what it costs to set a literal, carry it through its
// groups and undo it.
const stepsPerLiteral = 12

// propagate sets every literal that is forced, and returns a conflict or
// noReason. Groups go first, since they are cheap and give short reasons.
func (s *solver) propagate() (conflict reason) {
	from := s.groupHead
	for conflict == noReason && s.clauseHead < len(s.trail) {
		if conflict = s.propagateGroups(); conflict == noReason {
			conflict = s.propagateClauses()
		}
	}
	s.work.Updates += uint64(len(s.trail) - from)
	s.steps += stepsPerLiteral * int64(len(s.trail)-from)
	return conflict
}

func (s *solver) propagateGroups() reason {
	values, alive := s.values, s.alive
	for s.groupHead < len(s.trail) {
		l := s.trail[s.groupHead]
		s.groupHead++
		for _, at := range s.seatsOf(l.not()) {
			g := at.group()
			rest := alive[g] &^ at.bit()
			alive[g] = rest
			if rest&(rest-1) != 0 {
				continue
			}
			if rest == 0 {
				return because(byGroup, g)
			}
			if last := s.members[s.groupStart[g]+uint32(bits.TrailingZeros64(rest))]; values[last] == unknown {
				s.assign(last, because(byGroup, g))
			} else if values[last] == isFalse {
				return because(byGroup, g)
			}
		}
		for _, at := range s.seatsOf(l) {
			members := s.members[s.groupStart[at.group()]:]
			for rivals := alive[at.group()] &^ at.bit(); rivals != 0; rivals &= rivals - 1 {
				if rival := members[bits.TrailingZeros64(rivals)]; values[rival] == unknown {
					s.assign(rival.not(), because(byLiteral, l.not()))
				} else if values[rival] == isTrue {
					s.clashing = rival.not()
					return because(byLiteral, l.not())
				}
			}
		}
	}
	return noReason
}

// propagateClauses goes on until the groups have something new to do.
func (s *solver) propagateClauses() reason {
	for end := len(s.trail); s.clauseHead < end && len(s.trail) == end; {
		l := s.trail[s.clauseHead].not()
		s.clauseHead++
		if len(s.watches[l]) == 0 {
			continue
		}
		if conflict := s.visitWatches(l); conflict != noReason {
			return conflict
		}
	}
	return noReason
}

// visitWatches finds each clause that watches a newly false literal another to
// watch, or else sets the clause's last literal.
func (s *solver) visitWatches(fallen literal) (conflict reason) {
	values, arena, watches := s.values, s.arena, s.watches[fallen]
	s.steps += int64(len(watches))
	kept, i := 0, 0
	for i < len(watches) {
		w := watches[i]
		i++
		watches[kept] = w
		kept++
		if values[w.blocker] == isTrue {
			continue
		}
		if w.clause == binary {
			if values[w.blocker] == isFalse {
				s.clashing, conflict = w.blocker, because(byLiteral, fallen)
				break
			}
			s.assign(w.blocker, because(byLiteral, fallen))
			continue
		}
		s.steps += 6
		clause := arena[w.clause+headerWords:][:arena[w.clause+sizeWord]]
		other := clause[0] ^ clause[1] ^ fallen
		if values[other] == isTrue {
			watches[kept-1].blocker = other
			continue
		}
		if k := findWatch(values, clause, int(arena[w.clause+cursorWord])); k != 0 {
			arena[w.clause+cursorWord] = literal(k)
			next := clause[k]
			if values[next] == isTrue {
				watches[kept-1].blocker = next
				continue
			}
			clause[0], clause[1], clause[k] = other, next, fallen
			s.watches[next] = append(s.watches[next], watch{other, w.clause})
			kept--
		} else if values[other] == unknown {
			s.assign(other, because(byClause, w.clause))
		} else {
			conflict = because(byClause, w.clause)
			break
		}
	}
	s.watches[fallen] = watches[:kept+copy(watches[kept:], watches[i:])]
	return conflict
}

// findWatch returns the place of an unwatched literal that is not false, or 0.
// It goes round from where the last such search ended.
func findWatch(values []int8, clause []literal, cursor int) int {
	for k := cursor; k < len(clause); k++ {
		if values[clause[k]] != isFalse {
			return k
		}
	}
	for k := 2; k < cursor; k++ {
		if values[clause[k]] != isFalse {
			return k
		}
	}
	return 0
}

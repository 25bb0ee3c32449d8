package learn

import (
	"cmp"
	"slices"
)

// A clauseRef is the place of a clause in the arena: a header, then its literals,
// of which the first two are watched.
type clauseRef uint32

const (
	sizeWord   = iota
	cursorWord // where to look first for a new watch
	glueWord   // how many levels the literals span, or permanent
	usedWord   // the number of conflicts when the clause last took part in one
	headerWords
)

const (
	permanent = 0 // the glue of a clause that must never be forgotten

	binary clauseRef = 1<<32 - 1 // a clause of two literals lives in its watches alone

	maxArena           = 1 << 29 // so that a reason can hold any clauseRef
	bytesPerClauseWord = 16      // with its share of watches, and room for growth
)

// A watch is a clause to visit when a literal falls, unless the blocker is true.
type watch struct {
	blocker literal
	clause  clauseRef
}

type clauses struct {
	arena    []literal
	watches  [][]watch // for each literal
	maxWords int       // the size of arena at which to forget clauses at once
	ranked   []clauseRef

	forgets, lastForget uint64 // how often clauses were forgotten, and at which conflict last
}

func (s *solver) initClauses(spare int64) {
	s.watches = make([][]watch, 2*s.variables)
	s.maxWords = int(min(int64(s.clauseWords)+spare/bytesPerClauseWord, maxArena))
}

func (c *clauses) literalsOf(ref clauseRef) []literal {
	return c.arena[ref+headerWords:][:c.arena[ref+sizeWord]]
}

func (c *clauses) after(ref clauseRef) clauseRef {
	return ref + headerWords + clauseRef(c.arena[ref+sizeWord])
}

// store adds a clause of two literals or more, and returns it as the reason for
// its first. The literals may lie in the arena's unused end.
func (s *solver) store(literals []literal, glue int, used literal) reason {
	first, second, ref, why := literals[0], literals[1], binary, because(byLiteral, literals[1])
	if len(literals) > 2 {
		ref = clauseRef(len(s.arena))
		why = because(byClause, ref)
		s.arena = append(s.arena, literal(len(literals)), 2, literal(glue), used)
		s.arena = append(s.arena, literals...)
	}
	s.watches[first] = append(s.watches[first], watch{second, ref})
	s.watches[second] = append(s.watches[second], watch{first, ref})
	return why
}

// addAtRoot adds a new clause while no decision stands.
func (s *solver) addAtRoot(clause []literal, glue int) {
	s.simplifyAndStore(clause, glue, literal(s.work.Conflicts))
}

func (s *solver) simplifyAndStore(clause []literal, glue int, used literal) {
	open := s.learned[:0]
	for _, l := range clause {
		if s.values[l] == isTrue {
			return
		} else if s.values[l] == unknown {
			open = append(open, l)
		}
	}
	switch s.learned = open; len(open) {
	case 0:
		s.refuted = true
	case 1:
		s.assign(open[0], noReason)
	default:
		s.store(open, glue, used)
	}
}

// Clauses are forgotten after forgetSpan conflicts, and forgetGrowth later each time.
// A small store needs a few more conflicts for a proof, but each costs far less.
const (
	forgetSpan   = 1000
	forgetGrowth = 10
)

func (s *solver) forgetDue() bool {
	since := s.work.Conflicts - s.lastForget
	return since >= forgetSpan+forgetGrowth*s.forgets || since > 0 && len(s.arena) > s.maxWords
}

// forget drops the learned clauses that promise least, and packs the rest.
// No decision may stand, so that no clause is needed as a reason.
func (s *solver) forget() {
	s.forgets, s.lastForget = s.forgets+1, s.work.Conflicts
	s.markUseless()
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause != binary })
	}
	old := clauses{arena: s.arena}
	s.arena = s.arena[:0]
	for ref, next := clauseRef(0), clauseRef(0); int(ref) < len(old.arena); ref = next {
		next = old.after(ref)
		if glue := old.arena[ref+glueWord]; glue != useless {
			s.simplifyAndStore(old.literalsOf(ref), int(glue), old.arena[ref+usedWord])
		}
	}
	s.steps += int64(len(old.arena) + len(s.watches))
}

const useless = 1<<32 - 1 // the glue of a clause that is to be forgotten

const (
	coreGlue = literal(2) // a clause of this glue is kept unless memory is short
	tierGlue = literal(4) // and one of this glue, for tierAge conflicts after its last use
	tierAge  = literal(10000)
)

// markUseless condemns the half of the other clauses that has been idle longest.
func (s *solver) markUseless() {
	now, crowded := literal(s.work.Conflicts), len(s.arena) > s.maxWords
	s.ranked = s.ranked[:0]
	for ref := clauseRef(0); int(ref) < len(s.arena); ref = s.after(ref) {
		glue, age := s.arena[ref+glueWord], now-s.arena[ref+usedWord]
		if glue != permanent && (crowded || glue > coreGlue && (glue > tierGlue || age > tierAge)) {
			s.ranked = append(s.ranked, ref)
		}
	}
	slices.SortFunc(s.ranked, func(a, b clauseRef) int { return cmp.Compare(now-s.arena[a+usedWord], now-s.arena[b+usedWord]) })
	for _, ref := range s.ranked[len(s.ranked)/2:] {
		s.arena[ref+glueWord] = useless
	}
}

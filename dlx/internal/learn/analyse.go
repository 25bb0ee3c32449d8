package learn

import "slices"

// What the analysis of a conflict knows about a variable.
const (
	unseen    = iota
	inClause  // it is in the clause, or was resolved away
	implied   // the clause's other literals force it
	unimplied // they do not
)

type analysis struct {
	marks   []uint8 // for each variable
	marked  []int32 // the variables whose marks must be cleared
	learned []literal
	blames  []int32 // for each variable, how many literals of the clause it alone forced

	levelStamps []uint64 // for each level, the last stamp under which it was seen
	stamp       uint64
}

func (s *solver) initAnalysis() {
	s.marks = make([]uint8, s.variables)
	s.blames = make([]int32, s.variables)
	s.levelStamps = make([]uint64, s.variables+1)
}

func (a *analysis) mark(variable int32, as uint8) {
	a.marks[variable] = as
	a.marked = append(a.marked, variable)
}

// learn derives a clause from a conflict, backtracks to the first level at which
// it forces a literal, and sets that literal. It returns the clause's glue.
func (s *solver) learn(conflict reason) int {
	s.resolve(conflict)
	for _, variable := range s.marked {
		s.bump(variable)
	}
	glue := s.glue(s.learned)
	s.minimise()
	s.condense()
	s.steps += 10 * int64(len(s.marked))
	for _, variable := range s.marked {
		s.marks[variable] = unseen
	}
	s.marked = s.marked[:0]
	s.decay()

	clause := s.learned
	if s.export != nil {
		s.export(clause, glue)
	}
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], noReason)
		return glue
	}
	for i := 2; i < len(clause); i++ {
		if s.levelOf(clause[i]) > s.levelOf(clause[1]) {
			clause[1], clause[i] = clause[i], clause[1]
		}
	}
	s.backtrack(s.levelOf(clause[1]))
	s.assign(clause[0], s.store(clause, glue, literal(s.work.Conflicts)))
	return glue
}

// resolve replaces the literals of the conflict's level by their reasons, latest
// first, until one is left. That one leads the clause in s.learned.
func (s *solver) resolve(conflict reason) {
	s.learned = append(s.learned[:0], 0)
	var buffer [1]literal
	pending := 0
	if conflict.kind() == byLiteral {
		pending = s.gather([]literal{s.clashing})
	}
	for why, i := conflict, len(s.trail); ; pending-- {
		if why.kind() == byClause {
			s.refresh(clauseRef(why.number()))
		}
		pending += s.gather(s.antecedents(why, &buffer))
		for i--; s.marks[s.trail[i].variable()] == unseen; i-- {
		}
		if pending == 1 {
			s.learned[0] = s.trail[i].not()
			return
		}
		why = s.origins[s.trail[i].variable()].reason
	}
}

// gather marks the new literals, adds those of earlier levels to the clause, and
// returns how many are of the present level.
func (s *solver) gather(literals []literal) (present int) {
	for _, l := range literals {
		v := l.variable()
		if s.marks[v] != unseen || s.origins[v].level == 0 {
			continue
		}
		s.mark(v, inClause)
		if s.origins[v].level == s.level() {
			present++
		} else {
			s.learned = append(s.learned, l)
		}
	}
	return present
}

// refresh notes that a clause has been of use.
func (s *solver) refresh(ref clauseRef) {
	s.arena[ref+usedWord] = literal(s.work.Conflicts)
	if glue := &s.arena[ref+glueWord]; *glue > coreGlue {
		*glue = min(*glue, literal(s.glue(s.literalsOf(ref))))
	}
}

// glue stamps the levels of the literals, and returns how many there are.
func (s *solver) glue(literals []literal) (levels int) {
	s.stamp++
	for _, l := range literals {
		if stamp := &s.levelStamps[s.levelOf(l)]; *stamp != s.stamp {
			*stamp = s.stamp
			levels++
		}
	}
	return levels
}

// minimise drops each literal that the others force. Their levels must be stamped.
func (s *solver) minimise() {
	rest := slices.DeleteFunc(s.learned[1:], func(l literal) bool { return s.forced(l.variable(), 0) })
	s.learned = s.learned[:1+len(rest)]
}

// maxDepth bounds the recursion of forced.
const maxDepth = 200

// forced reports whether every antecedent of a variable leads back to the clause.
func (s *solver) forced(variable int32, depth int) bool {
	why := s.origins[variable].reason
	if why == noReason || depth > maxDepth {
		return false
	}
	var buffer [1]literal
	for _, l := range s.antecedents(why, &buffer) {
		v := l.variable()
		mark, level := s.marks[v], s.origins[v].level
		if mark == inClause || mark == implied || v == variable || level == 0 {
			continue
		}
		if mark == unimplied || s.levelStamps[level] != s.stamp {
			return false
		}
		if !s.forced(v, depth+1) {
			s.mark(v, unimplied)
			return false
		}
		s.mark(v, implied)
	}
	return true
}

// condense replaces the literals that one literal forced, if there are several, by
// that one. Taking an option rules out many, so this shortens most clauses by much.
func (s *solver) condense() {
	for _, l := range s.learned[1:] {
		if why := s.origins[l.variable()].reason; why.kind() == byLiteral {
			s.blames[literal(why.number()).variable()]++
		}
	}
	kept := s.learned[:1]
	for _, l := range s.learned[1:] {
		if why := s.origins[l.variable()].reason; why.kind() == byLiteral {
			cause := literal(why.number())
			blames := s.blames[cause.variable()]
			s.blames[cause.variable()] = 0
			if blames == 0 {
				continue // the cause is in the clause by now
			} else if blames > 1 {
				l = cause
			}
		}
		kept = append(kept, l)
	}
	s.learned = kept
}

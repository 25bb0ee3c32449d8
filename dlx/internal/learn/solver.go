package learn

import (
	"math/rand/v2"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
)

// The value of a literal.
const (
	unknown int8 = 0
	isTrue  int8 = 1
	isFalse int8 = -1
)

// A reason says what forced a literal: a kind in the low two bits, and a number.
type reason uint32

const (
	noReason  reason = iota // a decision, or no conflict
	byLiteral               // one false literal
	byGroup                 // the rest of a group is false
	byClause                // the rest of a clause is false
)

func because[N ~uint32](kind reason, number N) reason { return reason(number)<<2 | kind }

func (r reason) kind() reason   { return r & 3 }
func (r reason) number() uint32 { return uint32(r >> 2) }

// An origin tells when and why a variable got its value.
type origin struct {
	level  int32
	reason reason
}

// A solver is the state of one thread's search.
type solver struct {
	formula
	values  []int8   // for each literal
	origins []origin // for each variable
	alive   []uint64 // for each group, the seats not yet seen to be false

	trail      []literal // the true literals, in the order in which they were set
	levels     []int32   // where each decision lies on the trail
	groupHead  int       // the trail before this has been carried through the groups
	clauseHead int       // and before this through the clauses
	clashing   literal   // the other false literal of a conflict byLiteral
	refuted    bool      // no solution is left at all

	clauses
	analysis
	brancher
	schedule
	path []step // the part of the tree to search

	export func(clause []literal, glue int) // if set, is shown each learned clause
	rng    *rand.Rand
	work   engine.Counters
	steps  int64 // work done, in the units of engine.Job
}

// newSolver returns a solver whose learned clauses stay within spare bytes.
// Solvers with different ids search differently.
func newSolver(f *formula, id int, spare int64) *solver {
	s := &solver{
		formula:  *f,
		schedule: newSchedule(id),
		values:   make([]int8, 2*f.variables),
		origins:  make([]origin, f.variables),
		alive:    make([]uint64, f.groups()),
		trail:    make([]literal, 0, f.variables),
		rng:      rand.New(rand.NewPCG(uint64(id), 0)),
	}
	for g := range s.alive {
		s.alive[g] = 1<<len(f.group(uint32(g))) - 1
	}
	s.initClauses(spare)
	s.initAnalysis()
	s.initBrancher()
	for _, clause := range f.given {
		s.addAtRoot(clause, permanent)
	}
	return s
}

func (s *solver) level() int32 { return int32(len(s.levels)) }

func (s *solver) levelOf(l literal) int32 { return s.origins[l.variable()].level }

func (s *solver) assign(l literal, why reason) {
	s.values[l], s.values[l.not()] = isTrue, isFalse
	s.origins[l.variable()] = origin{s.level(), why}
	s.trail = append(s.trail, l)
}

// decide opens a level, which stays empty if l is true already.
func (s *solver) decide(l literal) {
	s.levels = append(s.levels, int32(len(s.trail)))
	if s.values[l] == unknown {
		s.assign(l, noReason)
	}
}

// backtrack undoes every level above the one given.
func (s *solver) backtrack(level int32) {
	if level >= s.level() {
		return
	}
	s.rewindHints(level)
	keep := int(s.levels[level])
	values, alive := s.values, s.alive
	for _, l := range s.trail[keep:max(keep, s.groupHead)] {
		for _, at := range s.seatsOf(l.not()) {
			alive[at.group()] |= at.bit()
		}
	}
	for _, l := range s.trail[keep:] {
		values[l], values[l.not()] = unknown, unknown
		s.release(l)
	}
	s.trail, s.levels = s.trail[:keep], s.levels[:level]
	s.groupHead, s.clauseHead = min(keep, s.groupHead), min(keep, s.clauseHead)
}

// antecedents returns the literals of a reason. All are false but the one that it
// forced, which may be among them. The buffer serves a reason byLiteral.
func (s *solver) antecedents(r reason, buffer *[1]literal) []literal {
	switch r.kind() {
	case byLiteral:
		buffer[0] = literal(r.number())
		return buffer[:]
	case byGroup:
		return s.group(r.number())
	}
	return s.literalsOf(clauseRef(r.number()))
}

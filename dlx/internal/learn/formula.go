package learn

import "slices"

// A literal says that variable v is true, as 2v, or false, as 2v+1.
type literal uint32

func positive(variable int32) literal { return literal(variable) << 1 }
func (l literal) not() literal        { return l ^ 1 }
func (l literal) variable() int32     { return int32(l >> 1) }

const (
	groupBits = 6
	maxGroup  = 1 << groupBits // so that the live members of a group fit one word
	maxGroups = 1 << (32 - groupBits)
)

// A seat is a place in a group.
type seat uint32

func (s seat) group() uint32 { return uint32(s) >> groupBits }
func (s seat) bit() uint64   { return 1 << (s % maxGroup) }

// A formula is a problem as the solvers see it, and is shared by them all.
// Variable o is option o. The later variables are functions of the options, so
// models and solutions correspond one to one.
type formula struct {
	options, variables int32

	// Exactly one literal of each group is true.
	// Group g is members[groupStart[g]:groupStart[g+1]].
	members    []literal
	groupStart []uint32

	// Literal l sits in seats[seatStart[l]:seatStart[l+1]].
	seats     []seat
	seatStart []uint32

	// At least one literal of each given clause is true.
	given       [][]literal
	clauseWords int
}

func (f *formula) groups() int { return len(f.groupStart) - 1 }

func (f *formula) group(g uint32) []literal { return f.members[f.groupStart[g]:f.groupStart[g+1]] }

func (f *formula) seatsOf(l literal) []seat { return f.seats[f.seatStart[l]:f.seatStart[l+1]] }

func (f *formula) newVariable() literal {
	f.variables++
	return positive(f.variables - 1)
}

func (f *formula) atLeastOne(literals ...literal) {
	f.given = append(f.given, slices.Clone(literals))
	f.clauseWords += headerWords + len(literals)
}

// exactlyOne adds a group. One that is too large becomes a tree of groups.
func (f *formula) exactlyOne(literals []literal) {
	switch {
	case len(literals) < 2:
		f.atLeastOne(literals...)
	case len(literals) <= maxGroup:
		f.members = append(f.members, literals...)
		f.groupStart = append(f.groupStart, uint32(len(f.members)))
	default:
		var branches []literal
		for chunk := range slices.Chunk(literals, maxGroup-1) {
			branches = append(branches, f.oneOf(chunk))
		}
		f.exactlyOne(branches)
	}
}

func (f *formula) atMostOne(literals []literal) {
	if len(literals) == 2 {
		f.atLeastOne(literals[0].not(), literals[1].not())
	} else {
		f.oneOf(literals)
	}
}

// oneOf allows at most one of the literals, and returns a literal for "one is true".
func (f *formula) oneOf(literals []literal) literal {
	if len(literals) == 1 {
		return literals[0]
	}
	some := f.newVariable()
	f.exactlyOne(append(slices.Clip(literals), some.not()))
	return some
}

// seatMembers builds the index from literals to groups.
func (f *formula) seatMembers() {
	f.seatStart = make([]uint32, 2*f.variables+1)
	for _, l := range f.members {
		f.seatStart[l]++
	}
	for l := 1; l < len(f.seatStart); l++ {
		f.seatStart[l] += f.seatStart[l-1]
	}
	f.seats = make([]seat, len(f.members))
	for g := f.groups() - 1; g >= 0; g-- {
		for place, l := range f.group(uint32(g)) {
			f.seatStart[l]--
			f.seats[f.seatStart[l]] = seat(g<<groupBits | place)
		}
	}
}

// bytes returns about how much memory the formula takes, with room for growth.
func (f *formula) bytes() int64 {
	return 12*int64(len(f.members)+f.clauseWords) + 8*int64(f.groups()) + 8*int64(f.variables)
}

// solverBytes returns about how much memory a solver takes before it learns.
func (f *formula) solverBytes() int64 {
	return 112*int64(f.variables) + 16*int64(f.groups()) + bytesPerClauseWord*int64(f.clauseWords)
}

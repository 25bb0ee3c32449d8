package relation

// Relations are all that a puzzle's rules say, other than that cells differ.
// Cells count from 0, row by row.
type Relations struct {
	Pairs    []Pair
	Sums     []Sum
	Sets     []DigitSets
	Automata []Automaton
}

// Empty reports whether there are no relations.
func (r *Relations) Empty() bool {
	return len(r.Pairs)+len(r.Sums)+len(r.Sets)+len(r.Automata) == 0
}

// A Pair limits the digits that two cells hold together.
type Pair struct {
	A, B    int32
	Allowed func(a, b int) bool
}

// A Sum says that the digits of its cells, each times its weight, add up to Total.
type Sum struct {
	Terms []Term
	Total int
}

// A Term is a cell of a Sum.
type Term struct {
	Cell   int32
	Weight int
}

// DigitSets says that cells whose digits differ hold one of the sets.
type DigitSets struct {
	Cells []int32
	Sets  [][]int
}

// An Automaton reads its cells in order, from state 0.
type Automaton struct {
	Cells  []int32
	Step   func(i, state, digit int) (next int, ok bool)
	Accept func(state int) bool // nil accepts every state
}

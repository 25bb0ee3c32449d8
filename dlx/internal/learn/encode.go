package learn

import (
	"cmp"
	"context"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// An encoder turns a matrix into a formula.
type encoder struct {
	*formula
	m       *matrix.Matrix
	columns [][]matrix.Use
	memory  int64

	tally   []int32 // scratch for each item, zero between uses
	scratch []literal

	overlaps []overlap            // scratch
	shared   map[[2]int32]literal // for pairs of items, of which one is encoded
}

// encode returns the formula of m, or nil if ctx ends or if the formula and one
// solver would not fit in memory.
func encode(ctx context.Context, m *matrix.Matrix, memory int64) *formula {
	options := int32(m.Options())
	e := &encoder{formula: &formula{options: options, variables: options, groupStart: []uint32{0}}, m: m}
	e.memory = memory - 8*int64(len(m.Entries)) - 32*int64(m.Items) // for the columns
	if e.solverBytes()+12*int64(len(m.Entries)) > e.memory {
		return nil
	}
	e.columns, e.tally = m.Columns(), make([]int32, m.Items)
	e.shared = map[[2]int32]literal{}
	e.members = make([]literal, 0, len(m.Entries)+m.Items)
	for item := range int32(m.Items) {
		if !e.item(item) || !e.fits(0) || ctx.Err() != nil {
			return nil
		}
	}
	e.seatMembers()
	return e.formula
}

func (e *encoder) fits(moreBytes int64) bool {
	return e.bytes()+e.solverBytes()+moreBytes <= e.memory && e.groups() < maxGroups && e.clauseWords < maxArena/2
}

// item adds the constraints of an item. It reports false if they are too large.
func (e *encoder) item(item int32) bool {
	column := e.columns[item]
	switch {
	case !e.m.IsPrimary(item):
		e.secondary(column)
	case e.m.Bound(item) == matrix.Once:
		e.once(item)
	default:
		return e.bounded(e.literals(column), e.m.Bound(item))
	}
	return true
}

// literals returns the options as literals, which last until the next call.
func (e *encoder) literals(uses []matrix.Use) []literal {
	e.scratch = e.scratch[:0]
	for _, use := range uses {
		e.scratch = append(e.scratch, positive(use.Option))
	}
	return e.scratch
}

// secondary lets at most one rival have an item. The rivals are its colours, and
// the options that give it none.
func (e *encoder) secondary(column []matrix.Use) {
	if len(column) < 2 {
		return
	}
	slices.SortStableFunc(column, func(a, b matrix.Use) int { return cmp.Compare(a.Colour, b.Colour) })
	painters := e.painters(column)
	rivals := make([]literal, 0, min(len(column), maxGroup))
	for len(column) > 0 {
		n := 1
		for n < len(column) && column[n].Colour == column[0].Colour && column[0].Colour != 0 {
			n++
		}
		if column[0].Colour == 0 {
			rivals = append(rivals, positive(column[0].Option))
		} else {
			rivals = append(rivals, e.colour(column[:n], painters))
		}
		column = column[n:]
	}
	if len(painters) > 0 {
		e.exactlyOne(rivals)
	} else {
		e.atMostOne(rivals)
	}
}

// painters returns the items that are covered once, and whose every option gives
// the column's item a colour. Each of them alone decides that colour.
func (e *encoder) painters(column []matrix.Use) (painters []int32) {
	coloured := column
	for len(coloured) > 0 && coloured[0].Colour == 0 {
		coloured = coloured[1:]
	}
	for _, use := range coloured {
		for _, entry := range e.m.Option(use.Option) {
			e.tally[entry.Item]++
		}
	}
	for _, use := range coloured {
		for _, entry := range e.m.Option(use.Option) {
			if item := entry.Item; int(e.tally[item]) == len(e.columns[item]) && e.isOnce(item) {
				painters = append(painters, item)
			}
			e.tally[entry.Item] = 0
		}
	}
	return painters
}

func (e *encoder) isOnce(item int32) bool {
	return e.m.IsPrimary(item) && e.m.Bound(item) == matrix.Once
}

// colour returns a literal for "one of these options is taken", where all give
// an item the same colour. Each painter gets a group of its own, so the colour
// falls as soon as any painter has no option left for it.
func (e *encoder) colour(uses []matrix.Use, painters []int32) literal {
	shares := make([][]literal, len(painters))
	for p, painter := range painters {
		e.tally[painter] = int32(p + 1)
	}
	var others []literal
	for _, use := range uses {
		shared := false
		for _, entry := range e.m.Option(use.Option) {
			if p := e.tally[entry.Item] - 1; p >= 0 {
				shares[p], shared = append(shares[p], positive(use.Option)), true
			}
		}
		if !shared {
			others = append(others, positive(use.Option))
		}
	}
	for _, painter := range painters {
		e.tally[painter] = 0
	}

	var colour literal
	if len(painters) > 0 {
		slices.SortStableFunc(shares, func(a, b []literal) int { return len(a) - len(b) })
		colour = e.oneOf(shares[0])
		for _, share := range shares[1:] {
			e.exactlyOne(append(share, colour.not()))
		}
	} else if len(others) == 1 {
		return others[0]
	} else {
		colour = e.newVariable()
		e.atLeastOne(append(others, colour.not())...)
	}
	for _, option := range others {
		e.atLeastOne(option.not(), colour)
	}
	return colour
}

// bounded counts the true literals in unary, one literal at a time, and keeps
// the total within the bound. It reports false if the counter is too large.
func (e *encoder) bounded(literals []literal, bound matrix.Bound) bool {
	least, most := int(bound.Min), int(bound.Max)
	if least > len(literals) {
		e.atLeastOne()
		return true
	}
	height := most + 1
	if most >= len(literals) {
		height = least
	}
	const bytesPerStep = 1024 // a variable and four clauses
	if !e.fits(bytesPerStep * int64(height) * int64(len(literals))) {
		return false
	}
	always := e.newVariable()
	e.atLeastOne(always)
	reached := slices.Repeat([]literal{always.not()}, height+1) // reached[n]: n or more are true so far
	reached[0] = always
	for i, l := range literals {
		for n := min(i+1, height); n > 0; n-- {
			now := e.newVariable()
			e.atLeastOne(now, reached[n].not())
			e.atLeastOne(now, reached[n-1].not(), l.not())
			e.atLeastOne(now.not(), reached[n-1])
			e.atLeastOne(now.not(), reached[n], l)
			reached[n] = now
		}
	}
	e.atLeastOne(reached[least])
	if most < len(literals) {
		e.atLeastOne(reached[most+1].not())
	}
	return true
}

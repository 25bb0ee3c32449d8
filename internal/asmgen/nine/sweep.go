package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A sweeper writes the sweep kernel.
type sweeper struct {
	isa
	full, guards vec
	scratch      Mem // aligned room for the vectors that AVX2 has no registers for

	// What the sweep has seen so far, in each lane.
	filled  vec // has every guard bit while no cell is empty
	present vec // the digits that every box can hold
	placed  vec // the digits that every box has placed
	changes vec
}

// sweep writes one sweep of as many lanes as a vector holds.
func sweep(name string, c constants, set isa) {
	TEXT(name, NOSPLIT, "func(firstLane *uint32) (alive, resting, placed uint32)")
	Pragma("noescape")
	s := sweeper{isa: set, full: set.splat(c.full), guards: set.splat(c.guards)}
	if !s.avx512 {
		s.scratch = alignedLocal(18 * avx2Bytes)
	}
	s.filled, s.present, s.placed, s.changes = s.copy(s.guards), s.copy(s.full), s.copy(s.full), s.xor(s.full, s.full)
	lanes := pointer("firstLane")
	this, next, last := GP64(), GP64(), GP64()
	for i, stack := range []reg.Register{this, next, last} {
		LEAQ(cell(lanes, 0, 3*i), stack)
	}

	Label("stack")
	stack := Mem{Base: this}
	columns := s.columns(stack)
	box, twice := s.mask(stack, s.rows(Mem{Base: next}, Mem{Base: last}), columns)
	s.singles(stack, box, twice)
	was := GP64()
	MOVQ(this, was)
	MOVQ(next, this)
	MOVQ(last, next)
	MOVQ(was, last)
	CMPQ(this, lanes.Base)
	JNE(LabelRef("stack"))

	s.addCommon(s.present, s.filled, s.guards)
	Store(s.equal(s.present, s.or(s.full, s.guards)), Return("alive"))
	Store(s.equal(s.changes, s.xor(s.full, s.full)), Return("resting"))
	Store(s.equal(s.placed, s.full), Return("placed"))
	VZEROUPPER()
	RET()
}

func alignedLocal(bytes int) Mem {
	base := GP64()
	LEAQ(AllocLocal(bytes+avx2Bytes).Offset(avx2Bytes-1), base)
	ANDQ(I8(-avx2Bytes), base)
	return Mem{Base: base}
}

// cell returns the word for a row and column of a stack's boxes.
func cell(stack Mem, row, col int) Mem { return stack.Offset((9*row + col) * wordBytes) }

// columns returns the digits that each column of a stack's boxes may hold.
func (s *sweeper) columns(stack Mem) (columns [3]Op) {
	Comment("What each column may hold, given the other two bands.")
	var next, last [3]vec
	for i := range 3 {
		triad := s.union(cell(stack, 0, i), cell(stack, 1, i), cell(stack, 2, i))
		// What spills into the top two bits is later masked by the cells.
		next[i] = s.or(s.right(triad, fieldBits), s.left(triad, 2*fieldBits))
		last[i] = s.or(s.left(triad, fieldBits), s.right(triad, 2*fieldBits))
	}
	for i := range columns {
		columns[i] = s.keep(s.fitting(next, last, i), 9+i)
	}
	return columns
}

// rows returns the digits that each row of a stack's boxes may hold.
func (s *sweeper) rows(next, last Mem) (rows [3]vec) {
	Comment("What each row may hold, given the other two stacks.")
	var a, b [3]vec
	for i := range 3 {
		a[i] = s.union(cell(next, i, 0), cell(next, i, 1), cell(next, i, 2))
		b[i] = s.union(cell(last, i, 0), cell(last, i, 1), cell(last, i, 2))
	}
	for i := range rows {
		rows[i] = s.fitting(a, b, i)
	}
	return rows
}

// fitting returns the digits that the triads a and b can hold in the two lines other than i.
func (s *sweeper) fitting(a, b [3]vec, i int) vec {
	j, k := (i+1)%3, (i+2)%3
	digits := s.and(a[j], b[k])
	s.addCommon(digits, a[k], b[j])
	return digits
}

// mask returns the cells of the boxes, limited by row and column, and the
// digits that are left in two cells or more.
func (s *sweeper) mask(stack Mem, rows [3]vec, columns [3]Op) (box [3][3]Op, twice vec) {
	Comment("Mask the cells, and see which digits are left once or twice.")
	var once vec
	for i := range box {
		c := each(func(j int) vec { return s.intersection(rows[i], columns[j], cell(stack, i, j)) })
		for j := range c {
			box[i][j] = s.keep(c[j], 3*i+j)
		}
		inRow, twiceInRow := s.tally(c[0], c[1], c[2])
		if i == 0 {
			once, twice = inRow, twiceInRow
			continue
		}
		s.addCommon(twiceInRow, once, inRow)
		once, twice = s.or(once, inRow), s.or(twice, twiceInRow)
	}
	s.narrow(s.present, once)
	return box, twice
}

// singles plays the hidden and naked singles of the boxes, and stores them.
func (s *sweeper) singles(stack Mem, box [3][3]Op, twice vec) {
	Comment("Keep only a hidden single in its cell, and collect the naked singles.")
	var open [3][3]Op
	placed := s.xor(twice, twice)
	for i, row := range box {
		hidden := s.occupied(each(func(j int) vec { return s.andNot(row[j], twice) }))
		c := each(func(j int) vec { return s.withoutCommon(row[j], hidden[j], twice) })
		isOpen := s.occupied(each(func(j int) vec {
			lessOne := s.add(c[j], s.full)
			s.narrow(s.filled, lessOne)
			return s.and(c[j], lessOne)
		}))
		for j := range c {
			s.addUnmasked(placed, isOpen[j], c[j])
			box[i][j], open[i][j] = s.keep(c[j], 3*i+j), s.keep(isOpen[j], 9+3*i+j)
		}
	}
	s.narrow(s.placed, placed)
	Comment("Take the singles out of the open cells.")
	for i, row := range box {
		for j := range row {
			c := s.withoutCommon(row[j], placed, open[i][j])
			s.addDifference(s.changes, c, cell(stack, i, j))
			s.move(c, cell(stack, i, j))
		}
	}
}

// each writes a step for three cells. Doing so step by step, and not cell by
// cell, keeps independent instructions near each other.
func each(step func(j int) vec) [3]vec { return [3]vec{step(0), step(1), step(2)} }

// occupied returns all nine bits of each field that is not empty.
func (s *sweeper) occupied(v [3]vec) [3]vec {
	v = each(func(j int) vec { return s.add(v[j], s.full) })
	v = each(func(j int) vec { return s.and(v[j], s.guards) })
	return each(func(j int) vec { return s.sub(v[j], s.right(v[j], 9)) })
}

// keep returns where v is to be found later: a slot of the scratch space, if registers are short.
func (s *sweeper) keep(v vec, slot int) Op {
	if s.avx512 {
		return v
	}
	m := s.scratch.Offset(slot * avx2Bytes)
	VMOVDQA(v, m)
	return m
}

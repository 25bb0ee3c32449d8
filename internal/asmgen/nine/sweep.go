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

	// What a sweep has seen so far, in each lane.
	filled  vec // has every guard bit while no cell is empty
	present vec // the digits that every box can hold
	placed  vec // the digits that every box has placed
	changes vec
}

func sweep(name string, c constants, set isa) {
	TEXT(name, NOSPLIT, "func(l *[27][8]uint32, busy uint32) (dead, solved, stuck uint32)")
	Pragma("noescape")
	s := sweeper{isa: set, full: set.fetch(c.full), guards: set.fetch(c.guards)}
	if !s.avx512 {
		s.scratch = alignedLocal(18 * vectorBytes)
	}
	lanes, busy := pointer("l"), Load(Param("busy"), GP32())
	this, next, last := GP64(), GP64(), GP64()
	for i, stack := range []reg.Register{this, next, last} {
		LEAQ(lanes.Offset(3*i*vectorBytes), stack)
	}

	Label("sweep")
	s.filled, s.present, s.placed, s.changes = YMM(), YMM(), YMM(), YMM()
	s.move(s.guards, s.filled)
	s.move(s.full, s.present)
	s.move(s.full, s.placed)
	s.move(s.xor(s.full, s.full), s.changes)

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

	Comment("Go on while every busy lane is alive and changing.")
	s.addCommon(s.present, s.filled, s.guards)
	alive := s.equal(s.present, s.or(s.full, s.guards))
	atRest := s.equal(s.changes, s.xor(s.full, s.full))
	dead, events := GP32(), GP32()
	ANDNL(busy, alive, dead)
	ANDL(busy, atRest)
	ANDL(alive, atRest)
	MOVL(dead, events)
	ORL(atRest, events)
	JZ(LabelRef("sweep"))

	solved, stuck := s.equal(s.placed, s.full), GP32()
	ANDNL(atRest, solved, stuck)
	ANDL(atRest, solved)
	Store(dead, Return("dead"))
	Store(solved, Return("solved"))
	Store(stuck, Return("stuck"))
	VZEROUPPER()
	RET()
}

func alignedLocal(bytes int) Mem {
	base := GP64()
	LEAQ(AllocLocal(bytes+vectorBytes).Offset(vectorBytes-1), base)
	ANDQ(I8(-vectorBytes), base)
	return Mem{Base: base}
}

// cell returns the word for a row and column of a stack's boxes.
func cell(stack Mem, row, col int) Mem { return stack.Offset((9*row + col) * vectorBytes) }

// columns returns the digits that each column of a stack's boxes may hold.
func (s *sweeper) columns(stack Mem) (columns [3]Op) {
	Comment("What each column may hold, given the other two bands.")
	var next, last [3]vec
	for i := range 3 {
		triad := s.union(cell(stack, 0, i), cell(stack, 1, i), cell(stack, 2, i))
		// What spills into the top two bits is later masked by the cells.
		next[i] = s.or(right(triad, fieldBits), left(triad, 2*fieldBits))
		last[i] = s.or(left(triad, fieldBits), right(triad, 2*fieldBits))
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
func (s *sweeper) mask(stack Mem, rows [3]vec, columns [3]Op) (box [9]Op, twice vec) {
	Comment("Mask the cells, and see which digits are left once or twice.")
	var once vec
	for i := range box {
		c := s.intersection(rows[i/3], columns[i%3], cell(stack, i/3, i%3))
		box[i] = s.keep(c, i)
		switch i {
		case 0:
			once = c
			continue
		case 1:
			twice = s.and(once, c)
		default:
			s.addCommon(twice, once, c)
		}
		once = s.or(once, c)
	}
	s.narrow(s.present, once)
	return box, twice
}

// singles plays the hidden and naked singles of the boxes, and stores them.
func (s *sweeper) singles(stack Mem, box [9]Op, twice vec) {
	Comment("Keep only a hidden single in its cell, and collect the naked singles.")
	var open [9]Op
	placed := s.xor(twice, twice)
	for i := range box {
		c := s.withoutCommon(box[i], s.occupied(s.andNot(box[i], twice)), twice)
		lessOne := add(c, s.full)
		s.narrow(s.filled, lessOne)
		mask := s.occupied(s.and(c, lessOne))
		s.addUnmasked(placed, mask, c)
		box[i], open[i] = s.keep(c, i), s.keep(mask, 9+i)
	}
	s.narrow(s.placed, placed)
	Comment("Take the singles out of the open cells.")
	for i := range box {
		c, home := s.withoutCommon(box[i], placed, open[i]), cell(stack, i/3, i%3)
		s.addDifference(s.changes, c, home)
		s.move(c, home)
	}
}

// occupied returns all nine bits of each field that is not empty.
func (s *sweeper) occupied(v vec) vec {
	guards := s.and(add(v, s.full), s.guards)
	return sub(guards, right(guards, 9))
}

// keep returns where v is to be found later: a slot of the scratch space, if registers are short.
func (s *sweeper) keep(v vec, slot int) Op {
	if s.avx512 {
		return v
	}
	m := s.scratch.Offset(slot * vectorBytes)
	VMOVDQA(v, m)
	return m
}

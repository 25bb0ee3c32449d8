package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Each check reads its operands, and returns all ones in the lanes where it fails.

func (m *machine) claim() {
	claimed := m.constant(0)
	m.skip(1)
	kept := andNot(m.all, claimed)
	m.each(func() { VPOR(m.slot(), kept, kept) })
	m.each(func() {
		target := m.slot()
		VMOVDQU(and(target, kept), target)
	})
}

// census reads a list of cells, and returns the digits that one has, that two
// have, that are settled, and that are settled twice.
func (m *machine) census() (once, twice, settled, clashes vector) {
	once, twice, settled, clashes = copyOf(m.none), copyOf(m.none), copyOf(m.none), copyOf(m.none)
	m.each(func() {
		digits := load(m.slot())
		single := m.single(digits)
		gather(clashes, and(settled, single))
		gather(settled, single)
		gather(twice, and(once, digits))
		gather(once, digits)
	})
	return once, twice, settled, clashes
}

func (m *machine) group() vector {
	needed := m.constant(0)
	m.skip(1)
	toCells := m.mark()
	once, twice, settled, faults := m.census()
	alone := andNot(needed, twice)
	toCells()
	m.each(func() {
		cell := m.slot()
		digits := load(cell)
		digits = m.preferring(or(andNot(digits, settled), m.single(digits)), alone)
		VMOVDQU(digits, cell)
		gather(faults, m.isZero(digits))
	})
	return m.isZero(m.isZero(or(faults, andNot(needed, once))))
}

func (m *machine) leftover() vector {
	allowed, _, needed, _ := m.census()
	toCells := m.mark()
	once, twice, _, _ := m.census()
	alone, faults := andNot(needed, twice), andNot(needed, once)
	toCells()
	m.each(func() {
		cell := m.slot()
		digits := and(m.preferring(load(cell), alone), allowed)
		VMOVDQU(digits, cell)
		gather(faults, m.isZero(digits))
	})
	return m.isZero(m.isZero(faults))
}

func (m *machine) pair() vector {
	a, b := m.slot(), m.slot()
	inA, inB, keepA, keepB := load(a), load(b), copyOf(m.none), copyOf(m.none)
	m.each(func() {
		digit, partners := and(inA, m.constant(0)), and(inB, m.constant(1))
		m.skip(2)
		gather(keepA, andNot(digit, m.isZero(partners)))
		gather(keepB, andNot(partners, m.isZero(digit)))
	})
	VMOVDQU(keepA, a)
	VMOVDQU(keepB, b)
	return m.isZero(keepA)
}

func (m *machine) bag() vector {
	lacks, fit := m.slot(), m.operand()
	toCells := m.mark()
	once, twice, settled, _ := m.census()
	toSums := m.mark()
	end := m.liveSets(once, or(andNot(m.all, load(lacks)), settled))
	m.when(fit, func() {
		toCells()
		m.each(func() {
			digits := load(m.slot())
			m.eachSet(end, func(at Mem) {
				set := load(at)
				VMOVDQU(andNot(set, m.isZero(and(set, digits))), at)
			})
		})
	})
	toSums()
	some, every := m.summarise()
	VMOVDQU(andNot(lacks, every), lacks)
	toEnd := m.mark()
	toCells()
	m.each(func() {
		cell := m.slot()
		digits, keep := load(cell), copyOf(some)
		m.when(fit, func() {
			own := andNot(digits, twice)
			VPANDN(keep, twice, keep)
			m.eachSet(end, func(at Mem) {
				set := load(at)
				gather(keep, and(set, m.isZero(and(set, own))))
			})
		})
		VMOVDQU(and(digits, keep), cell)
	})
	toEnd()
	return m.isZero(some)
}

// liveSets writes a vector for each set to scratch space, and returns where they end.
func (m *machine) liveSets(available, needed vector) reg.Register {
	at := GP64()
	MOVQ(m.scratch, at)
	m.each(func() {
		sums := load(m.slot())
		m.each(func() {
			set := m.constant(0)
			faults := or(or(andNot(set, available), andNot(needed, set)), andNot(m.constant(1), sums))
			VMOVDQU(and(set, m.isZero(faults)), Mem{Base: at})
			ADDQ(U8(vectorBytes), at)
			m.skip(2)
		})
	})
	return at
}

// eachSet runs body on each vector of scratch space, up to end.
func (m *machine) eachSet(end reg.Register, body func(at Mem)) {
	at, top := GP64(), m.label()
	MOVQ(m.scratch, at)
	Label(string(top))
	body(Mem{Base: at})
	ADDQ(U8(vectorBytes), at)
	CMPQ(at, end)
	JCS(top)
}

func (m *machine) summarise() (some, every vector) {
	some, every = copyOf(m.none), copyOf(m.all)
	at := GP64()
	MOVQ(m.scratch, at)
	m.each(func() {
		slot, sums := m.slot(), copyOf(m.none)
		m.each(func() {
			set := load(Mem{Base: at})
			dead := m.isZero(set)
			gather(some, set)
			VPAND(or(set, dead), every, every)
			gather(sums, andNot(m.constant(1), dead))
			ADDQ(U8(vectorBytes), at)
			m.skip(2)
		})
		VMOVDQU(sums, slot)
	})
	return some, every
}

// useful is the distance from a word's reached nodes to its useful ones.
const useful = vectorBytes

func (m *machine) diagram() vector {
	last, end, first := m.temp(), GP64(), YMM()
	LEAQ(last.Offset(useful), end)
	m.eachSet(end, func(at Mem) { VMOVDQU(m.none, at) })
	VMOVDQU(m.all, last.Offset(useful))
	VPSRLW(U8(15), m.all, first)
	VMOVDQU(first, Mem{Base: m.scratch})
	m.each(func() { m.forward(load(m.slot())) })
	m.each(func() {
		slot := m.slot()
		values, used := load(slot), copyOf(m.none)
		m.each(func() { m.backward(values, used) })
		VMOVDQU(used, slot)
	})
	return m.isZero(last)
}

func (m *machine) forward(values vector) {
	from, to := load(m.temp()), m.temp()
	reached := load(to)
	m.each(func() {
		sources := andNot(and(from, m.constant(1)), m.isZero(and(values, m.constant(0))))
		gather(reached, shifted(sources, m.constant(2), m.constant(3)))
		m.skip(4)
	})
	VMOVDQU(reached, to)
}

func (m *machine) backward(values, used vector) {
	word := m.temp()
	from, found, to := load(word), load(word.Offset(useful)), load(m.temp().Offset(useful))
	m.each(func() {
		value := and(values, m.constant(0))
		sources := and(shifted(to, m.constant(3), m.constant(2)), and(from, m.constant(1)))
		gather(used, andNot(value, m.isZero(sources)))
		gather(found, andNot(sources, m.isZero(value)))
		m.skip(4)
	})
	VMOVDQU(found, word.Offset(useful))
}

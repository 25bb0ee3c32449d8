package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vec is a register of eight words. Where a parameter is an Op, it may also be memory.
type vec = reg.VecVirtual

// An isa writes vector arithmetic for AVX2, or for AVX-512VL, which has twice
// the registers and does any logic on three inputs in one instruction.
type isa struct{ avx512 bool }

// emit writes one of two spellings of an instruction, with a new register for the result.
func (s isa) emit(vex func(a, b, to Op), evex func(...Op), a, b Op) vec {
	v := YMM()
	if s.avx512 {
		evex(a, b, v)
	} else {
		vex(a, b, v)
	}
	return v
}

func (s isa) and(a vec, b Op) vec    { return s.emit(VPAND, VPANDD, b, a) }
func (s isa) or(a vec, b Op) vec     { return s.emit(VPOR, VPORD, b, a) }
func (s isa) xor(a vec, b Op) vec    { return s.emit(VPXOR, VPXORD, b, a) }
func (s isa) andNot(a Op, b vec) vec { return s.emit(VPANDN, VPANDND, a, b) }

func apply(instruction func(...Op), a, b Op) vec {
	v := YMM()
	instruction(a, b, v)
	return v
}

func add(a vec, b Op) vec      { return apply(VPADDD, b, a) }
func sub(a vec, b Op) vec      { return apply(VPSUBD, b, a) }
func left(a vec, n uint8) vec  { return apply(VPSLLD, U8(n), a) }
func right(a vec, n uint8) vec { return apply(VPSRLD, U8(n), a) }

// fetch returns from in a register, which is its own if it has one.
func (s isa) fetch(from Op) vec {
	if v, ok := from.(vec); ok {
		return v
	}
	v := YMM()
	s.move(from, v)
	return v
}

func (s isa) move(from, to Op) {
	if s.avx512 {
		VMOVDQU32(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

// The truth tables of the three inputs of VPTERNLOGD.
const inA, inB, inC = 0xf0, 0xcc, 0xaa

// union returns a | b | c.
func (s isa) union(a, b, c Mem) vec {
	v := s.fetch(a)
	if !s.avx512 {
		return s.or(s.or(v, b), c)
	}
	VPTERNLOGD(U8(inA|inB|inC), c, s.fetch(b), v)
	return v
}

// intersection returns a & b & c.
func (s isa) intersection(a vec, b Op, c Mem) vec {
	if !s.avx512 {
		return s.and(s.and(a, b), c)
	}
	v := s.fetch(c)
	VPTERNLOGD(U8(inA&inB&inC), b, a, v)
	return v
}

// narrow sets a to a & b.
func (s isa) narrow(a, b vec) {
	if s.avx512 {
		VPANDD(b, a, a)
	} else {
		VPAND(b, a, a)
	}
}

// addCommon sets a to a | b&c.
func (s isa) addCommon(a vec, b vec, c Op) {
	if s.avx512 {
		VPTERNLOGD(U8(inA|inB&inC), c, b, a)
	} else {
		VPOR(s.and(b, c), a, a)
	}
}

// addDifference sets a to a | b^c.
func (s isa) addDifference(a vec, b vec, c Op) {
	if s.avx512 {
		VPTERNLOGD(U8(inA|(inB^inC)), c, b, a)
	} else {
		VPOR(s.xor(b, c), a, a)
	}
}

// addUnmasked sets a to a | c&^mask.
func (s isa) addUnmasked(a vec, mask vec, c Op) {
	if s.avx512 {
		VPTERNLOGD(U8(inA|inC&^inB), c, mask, a)
	} else {
		VPOR(s.andNot(c, mask), a, a)
	}
}

// withoutCommon returns a &^ (b&c). It may overwrite a.
func (s isa) withoutCommon(a Op, b vec, c Op) vec {
	if !s.avx512 {
		return s.andNot(a, s.and(b, c))
	}
	v := s.fetch(a)
	VPTERNLOGD(U8(inA&^(inB&inC)), c, b, v)
	return v
}

// equal returns a bit for each lane in which a and b agree.
func (s isa) equal(a, b vec) reg.GPVirtual {
	bits := GP32()
	if s.avx512 {
		k := K()
		VPCMPEQD(a, b, k)
		KMOVW(k, bits)
	} else {
		VMOVMSKPS(apply(VPCMPEQD, a, b), bits)
	}
	return bits
}

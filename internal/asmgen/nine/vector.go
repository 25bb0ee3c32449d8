package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vec is a register of words. Where a parameter is an Op, it may also be memory.
type vec = reg.VecVirtual

// An isa writes vector arithmetic for AVX2, or for AVX-512, which has twice the
// lanes and twice the registers, and does any logic on three inputs at once.
type isa struct{ avx512 bool }

var avx2, avx512 = isa{}, isa{avx512: true}

func (s isa) register() vec {
	if s.avx512 {
		return ZMM()
	}
	return YMM()
}

// apply writes an instruction, with a new register for the result.
func (s isa) apply(instruction func(...Op), a, b Op) vec {
	v := s.register()
	instruction(a, b, v)
	return v
}

// logic is apply for an instruction that has two spellings.
func (s isa) logic(vex func(a, b, to Op), evex func(...Op), a, b Op) vec {
	if s.avx512 {
		return s.apply(evex, a, b)
	}
	v := YMM()
	vex(a, b, v)
	return v
}

func (s isa) and(a vec, b Op) vec      { return s.logic(VPAND, VPANDD, b, a) }
func (s isa) or(a vec, b Op) vec       { return s.logic(VPOR, VPORD, b, a) }
func (s isa) xor(a vec, b Op) vec      { return s.logic(VPXOR, VPXORD, b, a) }
func (s isa) andNot(a Op, b vec) vec   { return s.logic(VPANDN, VPANDND, a, b) }
func (s isa) add(a vec, b Op) vec      { return s.apply(VPADDD, b, a) }
func (s isa) sub(a vec, b Op) vec      { return s.apply(VPSUBD, b, a) }
func (s isa) left(a vec, n uint8) vec  { return s.apply(VPSLLD, U8(n), a) }
func (s isa) right(a vec, n uint8) vec { return s.apply(VPSRLD, U8(n), a) }

// fetch returns from in a register, which is its own if it has one.
func (s isa) fetch(from Op) vec {
	if v, ok := from.(vec); ok {
		return v
	}
	return s.copy(from)
}

func (s isa) copy(from Op) vec {
	v := s.register()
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

// splat returns a constant word in every lane.
func (s isa) splat(word Mem) vec {
	v := s.register()
	VPBROADCASTD(word, v)
	return v
}

// The truth tables of the three inputs of VPTERNLOGD.
const inA, inB, inC = 0xf0, 0xcc, 0xaa

// ternary overwrites a with a function of a, b and c, and returns it.
func ternary(table uint8, a, b vec, c Op) vec {
	VPTERNLOGD(U8(table), c, b, a)
	return a
}

// union returns a | b | c.
func (s isa) union(a, b, c Op) vec {
	if s.avx512 {
		return ternary(inA|inB|inC, s.copy(a), s.fetch(b), c)
	}
	return s.or(s.or(s.fetch(a), b), c)
}

// tally returns the bits that are in any of a, b and c, and those in two or more.
func (s isa) tally(a, b, c vec) (once, twice vec) {
	if s.avx512 {
		return s.union(a, b, c), ternary(inA&inB|inA&inC|inB&inC, s.copy(a), b, c)
	}
	either, twice := s.or(a, b), s.and(a, b)
	s.addCommon(twice, either, c)
	return s.or(either, c), twice
}

// intersection returns a & b & c.
func (s isa) intersection(a vec, b Op, c Mem) vec {
	if s.avx512 {
		return ternary(inA&inB&inC, s.copy(c), a, b)
	}
	return s.and(s.and(a, b), c)
}

// withoutCommon returns a &^ (b&c). It may overwrite a.
func (s isa) withoutCommon(a Op, b vec, c Op) vec {
	if s.avx512 {
		return ternary(inA&^(inB&inC), s.fetch(a), b, c)
	}
	return s.andNot(a, s.and(b, c))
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
func (s isa) addCommon(a, b vec, c Op) {
	if s.avx512 {
		ternary(inA|inB&inC, a, b, c)
	} else {
		VPOR(s.and(b, c), a, a)
	}
}

// addDifference sets a to a | b^c.
func (s isa) addDifference(a, b vec, c Op) {
	if s.avx512 {
		ternary(inA|(inB^inC), a, b, c)
	} else {
		VPOR(s.xor(b, c), a, a)
	}
}

// addUnmasked sets a to a | c&^mask.
func (s isa) addUnmasked(a, mask vec, c Op) {
	if s.avx512 {
		ternary(inA|inC&^inB, a, mask, c)
	} else {
		VPOR(s.andNot(c, mask), a, a)
	}
}

// equal returns a bit for each lane in which a and b agree.
func (s isa) equal(a, b vec) reg.GPVirtual {
	bits := GP32()
	if s.avx512 {
		k := K()
		VPCMPEQD(a, b, k)
		KMOVW(k, bits)
	} else {
		VMOVMSKPS(s.apply(VPCMPEQD, a, b), bits)
	}
	return bits
}

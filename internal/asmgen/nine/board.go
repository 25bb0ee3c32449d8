package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// The kernels that move one board. AVX-512 would gain them little.

var avx2 isa

func load() {
	TEXT("loadAVX2", NOSPLIT, "func(b *[27]uint32, givens *[81]uint16) bool")
	Pragma("noescape")
	board, givens := pointer("b"), pointer("givens")
	one, blank := avx2.fetch(splat("one", 1)), avx2.fetch(splat("blank", 0x1ff))
	zero := avx2.xor(one, one)
	highest := avx2.xor(one, one)
	for _, first := range []int{0, 8, 16, words - 8} {
		var word vec
		for band := range 3 {
			digits := YMM()
			VPMOVZXWD(givens.Offset(2*(band*words+first)), digits)
			VPMAXUD(digits, highest, highest)
			field := apply(VPSLLVD, sub(digits, one), one) // 0 for a blank
			avx2.addCommon(field, apply(VPCMPEQD, digits, zero), blank)
			if band == 0 {
				word = field
			} else {
				word = avx2.or(word, left(field, uint8(band*fieldBits)))
			}
		}
		VMOVDQU(word, board.Offset(4*first))
	}
	wild, valid := apply(VPCMPGTD, splat("nine", 9), highest), GP8()
	VPTEST(wild, wild)
	SETEQ(valid)
	Store(valid, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

// laneWords returns the first word of the lane that the parameters name.
func laneWords() Mem {
	first := GP64()
	LEAQ(pointer("l").Idx(Load(Param("lane"), GP64()), 4), first)
	return Mem{Base: first}
}

func put() {
	TEXT("putAVX2", NOSPLIT, "func(l *[27][8]uint32, lane int, b *[27]uint32)")
	Pragma("noescape")
	lane, board := laneWords(), pointer("b")
	for w := range words {
		word := GP32()
		MOVL(board.Offset(4*w), word)
		MOVL(word, lane.Offset(w*vectorBytes))
	}
	RET()
}

func take(c constants) {
	TEXT("takeAVX2", NOSPLIT, "func(l *[27][8]uint32, lane int, b *[27]uint32, survey *[2][4]uint32)")
	Pragma("noescape")
	lane, board, survey := laneWords(), pointer("b"), pointer("survey")
	full, guards := avx2.fetch(c.full), avx2.fetch(c.guards)
	zero := avx2.xor(full, full)
	for first := 0; first < words; first += 8 {
		x := gather(lane.Offset(first*vectorBytes), min(8, words-first), zero)
		if first+8 <= words {
			VMOVDQU(x, board.Offset(4*first))
		} else {
			VMOVQ(x.AsX(), board.Offset(4*first))
			VPEXTRD(U8(2), x.AsX(), board.Offset(4*(first+2)))
		}
		second := avx2.and(x, add(x, full))
		lessOne := add(second, full)
		open := avx2.and(lessOne, guards)
		pairs := avx2.andNot(open, add(avx2.and(second, lessOne), full))
		for i, set := range []vec{open, pairs} {
			bits := GP32()
			VPMOVMSKB(apply(VPCMPGTB, zero, set), bits)
			MOVL(bits, survey.Offset(16*i+first/2))
		}
	}
	VZEROUPPER()
	RET()
}

// gather returns the first n words of a lane, followed by zeros.
// VPGATHERDD is several times slower on some processors.
func gather(lane Mem, n int, zero vec) vec {
	x := zero
	for w := range n {
		word := YMM()
		VPBROADCASTD(lane.Offset(w*vectorBytes), word)
		VPBLENDD(U8(1<<w), word, x, word)
		x = word
	}
	return x
}

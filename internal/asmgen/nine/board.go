package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The kernels that move one board. AVX-512 would gain them little.

// Four vectors, from these words on, cover a board. The last two overlap.
var firstWords = []int{0, 8, 16, words - 8}

func load() {
	TEXT("loadAVX2", NOSPLIT, "func(b *[27]uint32, givens *[81]uint16) bool")
	Pragma("noescape")
	board, givens := pointer("b"), pointer("givens")
	one, blank := avx2.splat(constant("one", 1)), avx2.splat(constant("blank", 0x1ff))
	zero := avx2.xor(one, one)
	highest := avx2.xor(one, one)
	for _, first := range firstWords {
		var word vec
		for band := range 3 {
			digits := YMM()
			VPMOVZXWD(givens.Offset(2*(band*words+first)), digits)
			VPMAXUD(digits, highest, highest)
			field := avx2.apply(VPSLLVD, avx2.sub(digits, one), one) // 0 for a blank
			avx2.addCommon(field, avx2.apply(VPCMPEQD, digits, zero), blank)
			if band == 0 {
				word = field
			} else {
				word = avx2.or(word, avx2.left(field, uint8(band*fieldBits)))
			}
		}
		VMOVDQU(word, board.Offset(4*first))
	}
	wild, valid := avx2.apply(VPCMPGTD, avx2.splat(constant("nine", 9)), highest), GP8()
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
	TEXT("putAVX2", NOSPLIT, "func(l *[27][16]uint32, lane int, b *[27]uint32)")
	Pragma("noescape")
	lane, board := laneWords(), pointer("b")
	for w := range words {
		word := GP32()
		MOVL(board.Offset(4*w), word)
		MOVL(word, lane.Offset(w*wordBytes))
	}
	RET()
}

func take(c constants) {
	TEXT("takeAVX2", NOSPLIT, "func(l *[27][16]uint32, lane int, b *[27]uint32, neighbours *[128][2]uint64) (best int)")
	Pragma("noescape")
	open, pairs := copyAndSurvey(c, laneWords(), pointer("b"))
	Store(bestPair(open, pairs, pointer("neighbours")), Return("best"))
	RET()
}

// A placeSet has a bit for each byte of a board.
type placeSet [2]reg.GPVirtual

// copyAndSurvey copies a lane to a board. It returns the cells with two
// candidates or more, and those with just two.
func copyAndSurvey(c constants, lane, board Mem) (open, pairs placeSet) {
	full, guards := avx2.splat(c.full), avx2.splat(c.guards)
	zero := avx2.xor(full, full)
	for first := 0; first < words; first += 8 {
		x := gather(lane.Offset(first*wordBytes), min(8, words-first), zero)
		if first+8 <= words {
			VMOVDQU(x, board.Offset(4*first))
		} else {
			VMOVQ(x.AsX(), board.Offset(4*first))
			VPEXTRD(U8(2), x.AsX(), board.Offset(4*(first+2)))
		}
		second := avx2.and(x, avx2.add(x, full))
		lessOne := avx2.add(second, full)
		isOpen := avx2.and(lessOne, guards)
		isPair := avx2.andNot(isOpen, avx2.add(avx2.and(second, lessOne), full))
		open.add(first, avx2.apply(VPCMPGTB, zero, isOpen))
		pairs.add(first, avx2.apply(VPCMPGTB, zero, isPair))
	}
	VZEROUPPER()
	return open, pairs
}

// add puts in the set the bytes that are marked, of eight words from the first.
func (s *placeSet) add(first int, marked vec) {
	bits := GP64()
	VPMOVMSKB(marked, bits.As32())
	if first%16 == 0 {
		s[first/16] = bits
		return
	}
	SHLQ(U8(32), bits)
	ORQ(bits, s[first/16])
}

// bestPair returns the place of the pair with the most open neighbours, and 64 if
// there is none. One loop takes a pair from each half, so that only one exit is
// mispredicted. A half that has run out gives place 64 or 0, neither a cell.
func bestPair(open, pairs placeSet, neighbours Mem) reg.Register {
	best := GP64()
	XORL(best.As32(), best.As32())
	Label("pair")
	for half, left := range pairs {
		p, entry, score, more := GP64(), GP64(), GP64(), GP64()
		TZCNTQ(left, p)
		BLSRQ(left, left)
		if half == 1 {
			XORQ(U8(64), p) // 64 becomes 0
		}
		LEAQ(Mem{Base: p, Index: p, Scale: 1}, entry)
		MOVQ(neighbours.Idx(entry, 8), score)
		MOVQ(neighbours.Idx(entry, 8).Offset(8), more)
		ANDQ(open[0], score)
		ANDQ(open[1], more)
		POPCNTQ(score, score)
		POPCNTQ(more, more)
		ADDQ(more, score)
		SHLQ(U8(7), score)
		ORQ(p, score)
		CMPQ(score, best)
		CMOVQGT(score, best)
	}
	left := GP64()
	MOVQ(pairs[0], left)
	ORQ(pairs[1], left)
	JNZ(LabelRef("pair"))
	ANDQ(U8(127), best)
	return best
}

func solution() {
	TEXT("solutionAVX2", NOSPLIT, "func(l *[27][16]uint32, lane int, digits *[81]uint16)")
	Pragma("noescape")
	lane, digits := laneWords(), pointer("digits")
	field, bias := avx2.splat(constant("field", 0x1ff)), avx2.splat(constant("bias", 126))
	for _, first := range firstWords {
		word := gather(lane.Offset(first*wordBytes), 8, field)
		for band := range 3 {
			digit, high := avx2.and(avx2.right(word, uint8(band*fieldBits)), field), XMM()
			VCVTDQ2PS(digit, digit) // the exponent tells which bit is set
			digit = avx2.sub(avx2.right(digit, 23), bias)
			VEXTRACTI128(U8(1), digit, high)
			VPACKUSDW(high, digit.AsX(), high)
			VMOVDQU(high, digits.Offset(2*(band*words+first)))
		}
	}
	VZEROUPPER()
	RET()
}

// gather returns the first n words of a lane, followed by those of rest.
// VPGATHERDD is several times slower on some processors.
func gather(lane Mem, n int, rest vec) vec {
	x := rest
	for w := range n {
		word := YMM()
		VPBROADCASTD(lane.Offset(w*wordBytes), word)
		VPBLENDD(U8(1<<w), word, x, word)
		x = word
	}
	return x
}

// Command gridtext writes the assembly of sudoku/gridtext, whose kernel.go is
// the same code in Go.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

//go:generate go run . -out ../../../sudoku/gridtext/kernel_amd64.s -stubs ../../../sudoku/gridtext/stubs_amd64.go

// Three vectors, from these cells on, cover a line. The last two overlap.
var firstCells = []int{0, 32, 81 - 32}

func main() {
	ConstraintExpr("!purego")
	parse()
	format()
	Generate()
}

func parse() {
	TEXT("parseNineAVX2", NOSPLIT, "func(digits *[81]uint16, text *[81]byte) (valid, dots, zeros bool)")
	Pragma("noescape")
	digits, text := pointer("digits"), pointer("text")
	dot, zero := splat("dot", '.'*0x0101), splat("zero", '0'*0x0101)
	highest, dots, zeros := cleared(), cleared(), cleared()
	for _, first := range firstCells {
		cells, is, wide := YMM(), YMM(), YMM()
		VMOVDQU(text.Offset(first), cells)
		VPCMPEQB(zero, cells, is)
		VPOR(is, zeros, zeros)
		VPCMPEQB(dot, cells, is)
		VPOR(is, dots, dots)
		VPSUBB(zero, cells, cells)
		VPANDN(cells, is, cells)
		VPMAXUB(cells, highest, highest)
		VPMOVZXBW(cells.AsX(), wide)
		VMOVDQU(wide, digits.Offset(2*first))
		VEXTRACTI128(U8(1), cells, cells.AsX())
		VPMOVZXBW(cells.AsX(), wide)
		VMOVDQU(wide, digits.Offset(2*first+32))
	}
	VPSUBUSB(splat("nineBytes", 9*0x0101), highest, highest)
	test(highest, SETEQ, "valid")
	test(dots, SETNE, "dots")
	test(zeros, SETNE, "zeros")
	VZEROUPPER()
	RET()
}

func format() {
	TEXT("formatNineAVX2", NOSPLIT, "func(text *[81]byte, digits *[81]uint16) (valid bool)")
	Pragma("noescape")
	digits, text := pointer("digits"), pointer("text")
	table, highest := YMM(), cleared()
	VBROADCASTI128(ConstData("symbols", String(".123456789......")), table)
	for _, first := range firstCells {
		cells, more := YMM(), digits.Offset(2*first+32)
		VMOVDQU(digits.Offset(2*first), cells)
		VPMAXUW(cells, highest, highest)
		VPMAXUW(more, highest, highest)
		VPACKUSWB(more, cells, cells)
		VPERMQ(U8(0b11_01_10_00), cells, cells) // packing interleaves the halves
		VPSHUFB(cells, table, cells)
		VMOVDQU(cells, text.Offset(first))
	}
	VPSUBUSW(splat("nine", 9), highest, highest)
	test(highest, SETEQ, "valid")
	VZEROUPPER()
	RET()
}

// pointer loads a parameter, and returns the memory that it points to.
func pointer(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }

// splat returns a vector that repeats 16 bits.
func splat(name string, bits uint16) reg.VecVirtual {
	v := YMM()
	VPBROADCASTW(ConstData(name, U16(bits)), v)
	return v
}

func cleared() reg.VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// test sets a result by comparing v with zero.
func test(v reg.VecVirtual, set func(Op), result string) {
	flag := GP8()
	VPTEST(v, v)
	set(flag)
	Store(flag, Return(result))
}

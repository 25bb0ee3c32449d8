// Command bands writes the assembly of sudoku/internal/bands, whose sumTermsGo
// is the same code in Go.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

//go:generate go run . -out ../../../sudoku/internal/bands/kernel_amd64.s -stubs ../../../sudoku/internal/bands/stubs_amd64.go

// The layout of a term, and of a line of 32 counts.
const (
	middleOffset, bottomOffset, weightOffset = 0, 2, 4

	termBytes = 8
	lineShift = 6
)

func main() {
	ConstraintExpr("!purego")
	TEXT("sumTermsAVX2", NOSPLIT, "func(terms *uint64, n int, middle, bottom *[32]uint16) uint64")
	Pragma("noescape")
	term, n := Mem{Base: Load(Param("terms"), GP64())}, Load(Param("n"), GP64())
	middles, bottoms := Mem{Base: Load(Param("middle"), GP64())}, Mem{Base: Load(Param("bottom"), GP64())}
	sums, low, high, weight := YMM(), YMM(), YMM(), YMM()
	VPXOR(sums, sums, sums)

	Label("term")
	middle, bottom := line(middles, term.Offset(middleOffset)), line(bottoms, term.Offset(bottomOffset))
	VMOVDQU(middle, low)
	VMOVDQU(middle.Offset(32), high)
	VPMADDWD(bottom, low, low)
	VPMADDWD(bottom.Offset(32), high, high)
	VPADDD(high, low, low)
	Comment("Fold the odd words onto the even ones, which alone are multiplied.")
	VPSRLQ(U8(32), low, high)
	VPADDD(high, low, low)
	VPBROADCASTD(term.Offset(weightOffset), weight)
	VPMULUDQ(weight, low, low)
	VPADDQ(low, sums, sums)
	ADDQ(U8(termBytes), term.Base)
	DECQ(n)
	JNZ(LabelRef("term"))

	half, sum := XMM(), GP64()
	VEXTRACTI128(U8(1), sums, half)
	VPADDQ(sums.AsX(), half, half)
	VPSRLDQ(U8(8), half, sums.AsX())
	VPADDQ(sums.AsX(), half, half)
	VMOVQ(half, sum)
	Store(sum, ReturnIndex(0))
	VZEROUPPER()
	RET()
	Generate()
}

// line returns the line that a 16-bit index picks.
func line(lines, index Mem) Mem {
	offset := GP64()
	MOVWQZX(index, offset)
	SHLQ(U8(lineShift), offset)
	return lines.Idx(offset, 1)
}

// Command nine writes the assembly of sudoku/internal/nine, whose doc comment
// explains the algorithm and whose kernel.go is the same code in Go.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

//go:generate go run . -out ../../../sudoku/internal/nine/kernel_amd64.s -stubs ../../../sudoku/internal/nine/stubs_amd64.go

const (
	words     = 27
	fieldBits = 10
	ones      = 1 | 1<<fieldBits | 1<<(2*fieldBits)

	wordBytes = 64 // the same word of 16 lanes
	avx2Bytes = 32
)

func main() {
	ConstraintExpr("!purego")
	c := constants{
		full:   constant("full", ones*0x1ff),
		guards: constant("guards", ones<<9),
	}
	load()
	put()
	take(c)
	solution()
	sweep("sweepAVX2", c, avx2)
	sweep("sweepAVX512", c, avx512)
	Generate()
}

type constants struct{ full, guards Mem }

// constant declares a word of data.
func constant(name string, word uint32) Mem { return ConstData(name, U32(word)) }

// pointer loads a parameter, and returns the memory that it points to.
func pointer(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }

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

	vectorBytes = 32
)

func main() {
	ConstraintExpr("!purego")
	c := constants{
		full:   splat("full", ones*0x1ff),
		guards: splat("guards", ones<<9),
	}
	load()
	put()
	take(c)
	sweep("sweepAVX2", c, isa{})
	sweep("sweepAVX512", c, isa{avx512: true})
	Generate()
}

type constants struct{ full, guards Mem }

// splat declares a vector with the same word in every lane.
func splat(name string, word uint32) Mem {
	m := GLOBL(name, RODATA|NOPTR)
	for offset := 0; offset < vectorBytes; offset += 4 {
		DATA(offset, U32(word))
	}
	return m
}

// pointer loads a parameter, and returns the memory that it points to.
func pointer(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }

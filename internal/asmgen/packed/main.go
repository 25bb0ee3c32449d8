// Command packed writes the assembly of sudoku/internal/packed. That package
// describes the program that it runs, and has each check in Go as well.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

//go:generate go run . -out ../../../sudoku/internal/packed/kernel_amd64.s -stubs ../../../sudoku/internal/packed/stubs_amd64.go

func main() {
	ConstraintExpr("!purego")
	TEXT("sweepAVX2", NOSPLIT, "func(program *uint32, slots *uint64, count int, scratch, outcome *uint64)")
	Pragma("noescape")
	m := &machine{next: pointer("program"), slots: pointer("slots"), scratch: pointer("scratch"), none: YMM(), all: YMM()}
	VPXOR(m.none, m.none, m.none)
	VPCMPEQW(m.all, m.all, m.all)
	alive, passed := copyOf(m.all), copyOf(m.none)

	// In the order of the opcodes. A claim is the commonest, and has no verdict.
	Label("dispatch")
	op := m.operand()
	m.on(op, 0, m.claim)
	for i, check := range []func() vector{m.group, m.bag, m.pair, m.diagram, m.leftover} {
		m.on(op, 1+i, func() {
			VPANDN(alive, check(), alive)
			VPSUBW(alive, passed, passed)
		})
	}

	outcome := Mem{Base: pointer("outcome")}
	for i, v := range []vector{alive, passed, m.size()} {
		VMOVDQU(v, outcome.Offset(i*vectorBytes))
	}
	VZEROUPPER()
	RET()
	Generate()
}

// on runs body and goes on to the next check, if op is the opcode.
func (m *machine) on(op reg.Register, opcode int, body func()) {
	other := m.label()
	CMPQ(op, U8(opcode))
	JNE(other)
	body()
	JMP(LabelRef("dispatch"))
	Label(string(other))
}

// size counts the bits in each lane of all the slots.
func (m *machine) size() vector {
	counts, nibble, total := YMM(), YMM(), copyOf(m.none)
	VBROADCASTI128(ConstData("bitCounts", String("\x00\x01\x01\x02\x01\x02\x02\x03\x01\x02\x02\x03\x02\x03\x03\x04")), counts)
	VPBROADCASTD(ConstData("nibbles", U32(0x0f0f0f0f)), nibble)
	ones := YMM()
	VPABSB(m.all, ones)
	m.repeat(Load(Param("count"), GP64()), func() {
		low, high := load(Mem{Base: m.slots}), YMM()
		VPSRLW(U8(4), low, high)
		VPSHUFB(and(low, nibble), counts, low)
		VPSHUFB(and(high, nibble), counts, high)
		VPADDB(low, high, high)
		VPMADDUBSW(ones, high, high)
		VPADDW(high, total, total)
		ADDQ(U8(vectorBytes), m.slots)
	})
	return total
}

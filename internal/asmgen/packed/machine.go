package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type vector = reg.VecVirtual

const vectorBytes = 32

// A machine is the registers that every check uses.
type machine struct {
	next           reg.Register // the next operand of the program
	slots, scratch reg.Register
	none, all      vector
	labels         int
}

func pointer(name string) reg.Register { return Load(Param(name), GP64()) }

func (m *machine) label() LabelRef {
	m.labels++
	return LabelRef(fmt.Sprint("l", m.labels))
}

// peek returns operand i from the next, and skip passes over some.
func (m *machine) peek(i int) Mem { return Mem{Base: m.next, Disp: 4 * i} }
func (m *machine) skip(n int)     { ADDQ(U8(4*n), m.next) }

func (m *machine) operand() reg.Register {
	r := GP64()
	MOVL(m.peek(0), r.As32())
	m.skip(1)
	return r
}

// slot and temp read an operand that is a place among the slots, or in scratch space.
func (m *machine) slot() Mem { return Mem{Base: m.slots, Index: m.operand(), Scale: 1} }
func (m *machine) temp() Mem { return Mem{Base: m.scratch, Index: m.operand(), Scale: 1} }

// constant returns operand i from the next, in every lane.
func (m *machine) constant(i int) vector {
	v := YMM()
	VPBROADCASTD(m.peek(i), v)
	return v
}

// mark returns a function that goes back to this place in the program.
func (m *machine) mark() (rewind func()) {
	r := GP64()
	MOVQ(m.next, r)
	return func() { MOVQ(r, m.next) }
}

// repeat runs body count times, which must be at least once.
func (m *machine) repeat(count reg.Register, body func()) {
	top := m.label()
	Label(string(top))
	body()
	DECQ(count)
	JNE(top)
}

// each reads a list. The body must read one element.
func (m *machine) each(body func()) { m.repeat(m.operand(), body) }

// when skips body if r is 0.
func (m *machine) when(r reg.Register, body func()) {
	end := m.label()
	TESTQ(r, r)
	JE(end)
	body()
	Label(string(end))
}

func load(from Op) vector {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

func copyOf(v vector) vector { return load(v) }

func apply(instruction func(a, b, result Op), a, b Op) vector {
	v := YMM()
	instruction(a, b, v)
	return v
}

func and(a, b Op) vector    { return apply(VPAND, a, b) }
func or(a, b Op) vector     { return apply(VPOR, a, b) }
func andNot(a, b Op) vector { return apply(VPANDN, a, b) }

func (m *machine) isZero(v Op) vector {
	is := YMM()
	VPCMPEQW(v, m.none, is)
	return is
}

// single empties the lanes that have more than one bit.
func (m *machine) single(v vector) vector {
	less := YMM()
	VPADDW(m.all, v, less)
	return and(v, m.isZero(and(v, less)))
}

// preferring limits v to some bits, in the lanes where it has any of them.
func (m *machine) preferring(v, bits vector) vector { return and(v, or(bits, m.isZero(and(v, bits)))) }

// shifted moves each lane's bits left and then right. Bits may cross between lanes.
func shifted(v, left, right vector) vector {
	moved := YMM()
	VPSLLVD(left, v, moved)
	VPSRLVD(right, moved, moved)
	return moved
}

func gather(into, v vector) { VPOR(v, into, into) }

//go:build !purego

package nine

import "golang.org/x/sys/cpu"

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL
)

func load(b *Board, givens *Digits) bool {
	if !hasAVX2 {
		return loadGo(b, givens)
	}
	return loadAVX2((*[words]uint32)(b), givens)
}

func put(l *lanes, lane int, b *Board) {
	if !hasAVX2 {
		putGo(l, lane, b)
		return
	}
	putAVX2((*[words][laneCount]uint32)(l), lane, (*[words]uint32)(b))
}

func take(l *lanes, lane int, b *Board) place {
	if !hasAVX2 {
		return takeGo(l, lane, b)
	}
	return place(takeAVX2((*[words][laneCount]uint32)(l), lane, (*[words]uint32)(b), &neighbours))
}

func sweep(l *lanes, busy laneSet) (dead, solved, stuck laneSet) {
	var a, b, c uint32
	switch {
	case hasAVX512:
		a, b, c = sweepAVX512((*[words][laneCount]uint32)(l), uint32(busy))
	case hasAVX2:
		a, b, c = sweepAVX2((*[words][laneCount]uint32)(l), uint32(busy))
	default:
		return sweepGo(l, busy)
	}
	return laneSet(a), laneSet(b), laneSet(c)
}

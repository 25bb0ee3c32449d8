//go:build !purego

package nine

import "golang.org/x/sys/cpu"

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F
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

func solution(l *lanes, lane int, digits *Digits) {
	if !hasAVX2 {
		solutionGo(l, lane, digits)
		return
	}
	solutionAVX2((*[words][laneCount]uint32)(l), lane, digits)
}

func sweepOnce(l *lanes, busy laneSet) (alive, resting, placed laneSet) {
	const half = laneCount / 2
	var a, r, p uint32
	switch {
	case !hasAVX2:
		return sweepOnceGo(l, busy)
	case busy>>half == 0:
		a, r, p = sweepAVX2(&l[0][0])
	case hasAVX512:
		a, r, p = sweepAVX512(&l[0][0])
	default:
		a, r, p = sweepAVX2(&l[0][0])
		highA, highR, highP := sweepAVX2(&l[0][half])
		a, r, p = a|highA<<half, r|highR<<half, p|highP<<half
	}
	return laneSet(a), laneSet(r), laneSet(p)
}

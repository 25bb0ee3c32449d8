//go:build !purego

package bitset

import "golang.org/x/sys/cpu"

var accelerated = cpu.X86.HasAVX2 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func (t *table) play(moves []move, parents, children []uint64, verdicts []verdict) {
	if !accelerated || len(moves) == 0 {
		t.playGo(moves, parents, children, verdicts)
		return
	}
	_, _ = children[len(moves)*t.stride-1], verdicts[len(moves)-1]
	playAVX2(&moves[0].state, len(moves), &parents[0], &t.rows[0], &children[0], (*uint32)(&verdicts[0]),
		&t.columns[0], t.words, t.blocks, t.stride)
}

func squeeze(dst, src, mask []uint64, gap int) {
	if !accelerated {
		squeezeGo(dst, src, mask, gap)
		return
	}
	squeezeBMI2(&dst[0], &src[0], &mask[0], len(mask), gap)
}

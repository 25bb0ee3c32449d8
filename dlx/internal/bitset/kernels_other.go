//go:build !amd64 || purego

package bitset

func (t *table) play(moves []move, parents, children []uint64, verdicts []verdict) {
	t.playGo(moves, parents, children, verdicts)
}

func squeeze(dst, src, mask []uint64, gap int) { squeezeGo(dst, src, mask, gap) }

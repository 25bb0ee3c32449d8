//go:build !purego

package packed

import "golang.org/x/sys/cpu"

func sweep(p program, slots, scratch []vector, busy uint16, o *outcome) {
	if cpu.X86.HasAVX2 {
		sweepAVX2(&p[0], (*uint64)(&slots[0][0]), len(slots), (*uint64)(&scratch[0][0]), (*uint64)(&o.alive[0]))
	} else {
		sweepGo(p, slots, scratch, busy, o)
	}
}

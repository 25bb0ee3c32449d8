//go:build !amd64 || purego

package packed

func sweep(p program, slots, scratch []vector, busy uint16, o *outcome) {
	sweepGo(p, slots, scratch, busy, o)
}

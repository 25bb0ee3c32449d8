//go:build !purego

package bands

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// sumTerms is sumTermsGo, for one term or more.
func sumTerms(terms []term, middle, bottom []line) uint64 {
	if !cpu.X86.HasAVX2 {
		return sumTermsGo(terms, middle, bottom)
	}
	return sumTermsAVX2((*uint64)(unsafe.Pointer(&terms[0])), len(terms), &middle[0], &bottom[0])
}

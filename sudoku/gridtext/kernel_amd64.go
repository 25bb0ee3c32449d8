//go:build !purego

package gridtext

import "golang.org/x/sys/cpu"

func parseNine(digits *[nineCells]uint16, text *[nineCells]byte) (valid, dots, zeros bool) {
	if !cpu.X86.HasAVX2 {
		return parseNineGo(digits, text)
	}
	return parseNineAVX2(digits, text)
}

func formatNine(text *[nineCells]byte, digits *[nineCells]uint16) (valid bool) {
	if !cpu.X86.HasAVX2 {
		return formatNineGo(text, digits)
	}
	return formatNineAVX2(text, digits)
}

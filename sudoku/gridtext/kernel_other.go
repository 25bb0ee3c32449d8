//go:build !amd64 || purego

package gridtext

func parseNine(digits *[nineCells]uint16, text *[nineCells]byte) (valid, dots, zeros bool) {
	return parseNineGo(digits, text)
}

func formatNine(text *[nineCells]byte, digits *[nineCells]uint16) (valid bool) {
	return formatNineGo(text, digits)
}

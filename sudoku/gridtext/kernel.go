package gridtext

// The kernels in Go, eight cells at a time. The assembly does the same.

import "encoding/binary"

const ones = 0x0101010101010101

// parseNineGo reads 81 cells, which are valid if all are digits or dots.
// It then also tells which kinds of blank there are.
func parseNineGo(digits *[nineCells]uint16, text *[nineCells]byte) (valid, dots, zeros bool) {
	var stray, anyDot, anyZero uint64
	for i := 0; i < nineCells; i += 8 {
		at := min(i, nineCells-8)
		word := binary.LittleEndian.Uint64(text[at:])
		dot := ^word >> 4 & ones // of the two, only a dot lacks this bit
		word ^= '0'*ones ^ dot*('0'^'.')
		stray |= (word|(word+6*ones))&(0xf0*ones) | word&(dot*0x0f)
		anyDot |= dot
		anyZero |= ^(word + 15*ones) >> 4 & ones &^ dot
		d := digits[at : at+8 : at+8]
		low, high := widen(word&0xffffffff), widen(word>>32)
		d[0], d[1], d[2], d[3] = uint16(low), uint16(low>>16), uint16(low>>32), uint16(low>>48)
		d[4], d[5], d[6], d[7] = uint16(high), uint16(high>>16), uint16(high>>32), uint16(high>>48)
	}
	return stray == 0, anyDot != 0, anyZero != 0
}

// widen spreads four bytes into four 16-bit numbers.
func widen(x uint64) uint64 {
	x = (x | x<<16) & 0x0000ffff0000ffff
	return (x | x<<8) & 0x00ff00ff00ff00ff
}

// formatNineGo writes 81 cells, which are valid if none is above 9.
func formatNineGo(text *[nineCells]byte, digits *[nineCells]uint16) (valid bool) {
	var high, above uint64
	for i := 0; i < nineCells; i += 8 {
		at := min(i, nineCells-8)
		d := digits[at : at+8 : at+8]
		left := uint64(d[0]) | uint64(d[1])<<16 | uint64(d[2])<<32 | uint64(d[3])<<48
		right := uint64(d[4]) | uint64(d[5])<<16 | uint64(d[6])<<32 | uint64(d[7])<<48
		high |= left | right
		word := narrow(left) | narrow(right)<<32
		above |= word + 6*ones
		filled := (word + 15*ones) >> 4 & ones
		binary.LittleEndian.PutUint64(text[at:], word+'.'*ones+filled*('0'-'.'))
	}
	return high&0xfff0fff0fff0fff0|above&(0xf0*ones) == 0
}

// narrow packs four 16-bit numbers into four bytes.
func narrow(x uint64) uint64 {
	x = (x | x>>8) & 0x0000ffff0000ffff
	return (x | x>>16) & 0xffffffff
}

package gridtext

import "testing"

func TestKernelsTakeEveryValueInEveryCell(t *testing.T) {
	kernels := []struct {
		parse  func(*[nineCells]uint16, *[nineCells]byte) (valid, dots, zeros bool)
		format func(*[nineCells]byte, *[nineCells]uint16) bool
	}{{parseNine, formatNine}, {parseNineGo, formatNineGo}}
	for _, k := range kernels {
		for i := range nineCells * 256 {
			var text, written [nineCells]byte
			var digits, read [nineCells]uint16
			for cell := range text {
				text[cell], digits[cell] = byte('1'+cell%7), uint16(1+cell%7)
			}
			cell, c := i/256, byte(i)
			if text[cell], digits[cell] = c, uint16(c-'0'); c == '.' {
				digits[cell] = 0
			}
			want := digits[cell] <= 9
			valid, dots, zeros := k.parse(&read, &text)
			if valid != want || valid && (read != digits || dots != (c == '.') || zeros != (c == '0')) {
				t.Fatalf("%q is read as %v; valid %t, dots %t, zeros %t", text, read, valid, dots, zeros)
			}
			if valid := k.format(&written, &digits); valid != want || valid && c != '0' && written != text {
				t.Fatalf("%v is written as %q; valid %t", digits, written, valid)
			}
			if digits[cell] = uint16(c)<<8 | 1; k.format(&written, &digits) != (c == 0) {
				t.Fatalf("%v is misjudged", digits)
			}
		}
	}
}

package draw

import (
	"strings"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

type font struct {
	size float64
	bold bool
}

// The proportions of Liberation Sans, as shares of its size.
const (
	digitHeight = 0.69
	digitWidth  = 0.556
	leading     = 1.25 // from one line to the next
)

// widestStandIn is how much wider text may come out in an SVG viewer that has
// neither Liberation Sans nor Arial, and falls back on DejaVu Sans.
const widestStandIn = 1.12

// A typesetter measures text. It does not change once it is made.
type typesetter struct {
	regular, bold *sfnt.Font
	ascii         [unicode.MaxASCII + 1]float64 // regular advances, which wrapping captions asks for again and again
}

func newTypesetter() (t *typesetter, err error) {
	t = new(typesetter)
	if t.regular, err = sfnt.Parse(liberationsansregular.TTF); err != nil {
		return nil, err
	}
	for r := range t.ascii {
		t.ascii[r], _ = t.lookUp(rune(r), false)
	}
	t.bold, err = sfnt.Parse(liberationsansbold.TTF)
	return t, err
}

// advance returns the width of a character.
func (t *typesetter) advance(r rune, f font) float64 {
	if r <= unicode.MaxASCII && !f.bold {
		return t.ascii[r] * f.size
	}
	width, _ := t.lookUp(r, f.bold)
	return width * f.size
}

// lookUp returns the width of a character at size 1, and whether the font has
// it. One that it lacks is taken to be as wide as a Chinese character.
func (t *typesetter) lookUp(r rune, bold bool) (width float64, known bool) {
	const size = 1000
	face := t.regular
	if bold {
		face = t.bold
	}
	if glyph, err := face.GlyphIndex(nil, r); err == nil && glyph != 0 {
		if advance, err := face.GlyphAdvance(nil, glyph, fixed.I(size), xfont.HintingNone); err == nil {
			return float64(advance.Round()) / size, true
		}
	}
	return 1, false
}

func (t *typesetter) width(text string, f font) (width float64) {
	for _, r := range text {
		width += t.advance(r, f)
	}
	return width
}

// wrap breaks text into lines no wider than width, between words where it can.
func (t *typesetter) wrap(text string, f font, width float64) (lines []string) {
	width /= widestStandIn
	for text != "" {
		end, used := len(text), 0.0
		for i, r := range text {
			if used += t.advance(r, f); used > width && i > 0 && r != ' ' {
				if end = strings.LastIndexByte(text[:i], ' '); end <= 0 {
					end = i
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// fit wraps text into at most so many lines, in a smaller size if need be. What
// would not fit even at half the size is cut short.
func (t *typesetter) fit(text string, f font, width float64, most int) ([]string, font) {
	smallest := f.size / 2
	lines := t.wrap(text, f, width)
	for ; len(lines) > most && f.size > smallest; lines = t.wrap(text, f, width) {
		f.size *= 0.9
	}
	if len(lines) > most {
		last := []rune(lines[most-1])
		lines = append(lines[:most-1], string(last[:max(len(last)-3, 0)])+"…")
	}
	return lines, f
}

// oneLine makes a user's text fit to set: accents joined to their letters, and
// single spaces in place of line breaks and all else that cannot be printed.
func oneLine(text string) string {
	unprintable := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == 0xfffe || r == 0xffff }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(text, "\ufffd")), unprintable), " ")
}

package puzzlefile

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLZStringMatchesTheOriginal(t *testing.T) {
	// From compressToBase64 in the npm package lz-string.
	for text, packed := range map[string]string{
		"a":                                "IZA=",
		"aaaaaaaaaaaaaaaa":                 "IY1/EA==",
		"to be or not to be, to be or not": "C4ewBARgpmIE5gHYmGUkoBo3mrBywQA=",
		"é≥𝄞é≥𝄞":                           "JeUyJCwbh4u6lA==",
	} {
		if got := deflate(text); got != packed {
			t.Errorf("deflate(%q) = %s, want %s", text, got, packed)
		}
		if got, err := inflate(packed); got != text || err != nil {
			t.Errorf("inflate(%s) = %q, %v; want %q", packed, got, err, text)
		}
	}
}

func TestLZStringRefusesToInflateTooFar(t *testing.T) {
	if _, err := inflate(deflate(strings.Repeat("a", maxInflated+1))); err != errInflated {
		t.Errorf("got %v, want %v", err, errInflated)
	}
}

func FuzzLZString(f *testing.F) {
	f.Add("to be or not to be ≥")
	f.Add(deflate("to be or not to be ≥"))
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := inflate(text); utf8.RuneCountInString(got) > maxInflated {
			t.Errorf("it inflates to %d bytes", len(got))
		}
		if got, err := inflate(deflate(text)); utf8.ValidString(text) && (got != text || err != nil) {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	})
}

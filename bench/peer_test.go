package bench

import (
	"strings"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants/puzzlefile"
)

func TestPeerTextReadsBack(t *testing.T) {
	for _, set := range []string{"Easy", "Killer", "16x16"} {
		p := suite(t, set)[0]
		text, err := peerText(p)
		if err != nil {
			t.Fatal(err)
		}
		copies := 0
		for e := range puzzlefile.Read(strings.NewReader(strings.Repeat(string(text), 4)), gridtext.Options{}) {
			if copies++; e.Err != nil || e.Puzzle.Givens.String() != p.Puzzle.Givens.String() || len(e.Puzzle.Rules) != len(p.Puzzle.Rules) {
				t.Errorf("%s: %v, %v", set, e.Puzzle, e.Err)
			}
		}
		if copies != 4 {
			t.Errorf("%s: 4 copies read back as %d", set, copies)
		}
	}
}

func TestReadCounts(t *testing.T) {
	for output, want := range map[string]string{
		"7\n7\n":        "7",
		" 7 \r\n\r\n7":  "7",
		"2+\n2+\n":      "2+",
		"7\n":           "it printed 1 count for 2 puzzles",
		"7\n8\n":        "it printed both 7 and 8 for the same puzzle",
		"-1\n-1\n":      `it printed "-1", which is not a count`,
		"hello\n7\n7\n": `it printed "hello", which is not a count`,
	} {
		result, err := readCounts(output, 2)
		if err != nil && err.Error() != want || err == nil && result.String() != want {
			t.Errorf("%q: %v, %v; want %s", output, result.Count, err, want)
		}
	}
}

func FuzzReadCounts(f *testing.F) {
	f.Add("12345678901234567890123+\n")
	f.Fuzz(func(t *testing.T, output string) {
		if r, err := readCounts(output, 1); err == nil && (r.Count.Sign() < 0 || r.Status == dlx.Undecided) {
			t.Errorf("%q gives %v", output, r)
		}
	})
}

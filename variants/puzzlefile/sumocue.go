package puzzlefile

// SumoCue writes "SumoCueV1", D if the diagonals count, then an entry for each
// cell: =n starts a cage with the sum n, +n joins the cage that starts at cell n,
// and J0 to J8 after either is the cell's region.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
)

var sumoCue = sync.OnceValue(func() (p struct{ head, entry *regexp.Regexp }) {
	p.head = regexp.MustCompile(`(?i)SumoCueV(\d+)([a-z]*)`)
	p.entry = regexp.MustCompile(`^([=+])(\d{1,4})(?:J([0-8]))?`)
	return p
})

func findSumoCue(line string) string {
	if strings.Contains(line, "=") {
		if at := sumoCue().head.FindStringIndex(line); at != nil {
			return line[at[0]:]
		}
	}
	return ""
}

func parseSumoCue(text string, e *gridtext.Entry) error {
	text, _, _ = strings.Cut(strings.ToUpper(firstWord(text)), ",")
	head := sumoCue().head.FindStringSubmatch(text)
	if head == nil || head[1] != "1" || head[2] != "" && head[2] != "D" {
		return errors.New("only SumoCue puzzles that start SumoCueV1= or SumoCueV1D= are supported")
	}
	l := layout{givens: sudoku.NewGrid(sudoku.ShapeOf(9)), diagonals: head[2] == "D"}
	var entries [][]string
	for rest := text[len(head[0]):]; rest != ""; {
		entry := sumoCue().entry.FindStringSubmatch(rest)
		if entry == nil {
			return fmt.Errorf("after %d cells comes %.10q, which is no SumoCue entry", len(entries), rest)
		}
		entries, rest = append(entries, entry), rest[len(entry[0]):]
	}
	if len(entries) != len(l.givens.Digits) {
		return fmt.Errorf("the SumoCue puzzle has %d cells, not %d", len(entries), len(l.givens.Digits))
	}
	if err := l.readSumoCue(entries); err != nil {
		return err
	}
	e.Puzzle = l.puzzle()
	return nil
}

// readSumoCue reads entries that are each the whole, a sign, a number and a region.
func (l *layout) readSumoCue(entries [][]string) error {
	cages := make([]variants.Cage, len(entries)) // by first cell
	regions := make([]cells, l.givens.Side)
	jigsaw := entries[0][3] != ""
	for i, entry := range entries {
		cell, first := l.givens.Cell(i), i
		n, _ := strconv.Atoi(entry[2])
		if entry[1] == "=" {
			cages[i].Sum = n
		} else if first = n; n >= len(entries) || entries[n][1] != "=" {
			return fmt.Errorf("%v joins the cage of cell %d, where none starts", cell, n)
		}
		cages[first].Cells = append(cages[first].Cells, cell)
		if jigsaw != (entry[3] != "") {
			return fmt.Errorf("only one of r1c1 and %v has a region", cell)
		} else if jigsaw {
			regions[entry[3][0]-'0'] = append(regions[entry[3][0]-'0'], cell)
		}
	}
	l.cages = slices.DeleteFunc(cages, func(c variants.Cage) bool { return c.Cells == nil })
	if jigsaw {
		l.regions = slices.DeleteFunc(regions, func(r cells) bool { return r == nil })
	}
	return nil
}

func appendSumoCue(dst []byte, p *sudoku.Puzzle) ([]byte, error) {
	l, err := layoutOf(p, SumoCue)
	if err != nil {
		return dst, err
	}
	s := l.givens.Shape
	if s.Side != 9 || l.regions == nil && s != sudoku.ShapeOf(9) {
		return dst, fmt.Errorf("the format %s holds only 9x9 grids with the usual boxes or with regions", SumoCue)
	} else if err := l.cageGivens(SumoCue); err != nil {
		return dst, err
	}
	entries := slices.Repeat([]string{"=0"}, s.Side*s.Side)
	for _, cage := range l.cages {
		if cage.Sum < 0 || cage.Sum > 9999 {
			return dst, wouldLose(SumoCue, cage.String())
		}
		first := firstIndex(s, cage.Cells)
		for _, cell := range cage.Cells {
			entries[s.Index(cell)] = fmt.Sprint("+", first)
		}
		entries[first] = fmt.Sprint("=", cage.Sum)
	}
	for i, region := range l.regions {
		for _, cell := range region {
			entries[s.Index(cell)] += fmt.Sprint("J", i)
		}
	}
	return fmt.Appendf(dst, "SumoCueV1%s%s\n", letterIf(l.diagonals, "D"), strings.Join(entries, "")), nil
}

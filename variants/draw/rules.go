package draw

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
	"github.com/dlxkit/dlxkit/variants/internal/window"
)

// addRules draws every rule, or returns an error for the first that has no drawing.
func (f *figure) addRules(rules []sudoku.Rule) error {
	// Regions come first, since other drawings depend on them.
	for _, rule := range rules {
		if jigsaw, ok := rule.(variants.Jigsaw); ok {
			f.jigsaw(jigsaw.Regions)
		}
	}
	if !f.shape.HasBoxes() && f.regions == nil {
		f.explain("Each row and column holds every digit once.")
	}
	rules = slices.Clone(rules)
	for i, rule := range rules {
		if sum, ok := rule.(variants.Sum); ok {
			rules[i] = f.usualForm(sum)
		}
	}
	for _, rule := range rules {
		if !f.addArea(rule) && !f.addLine(rule) && !f.addMark(rule) && !f.addOutside(rule) && !f.addGlobal(rule, rules) {
			return fmt.Errorf("there is no way to draw a rule of type %T", rule)
		}
	}
	return nil
}

// usualForm returns the rule that players know a plain sum as, if there is one: a
// sign between two cells, or a little killer.
func (f *figure) usualForm(s variants.Sum) sudoku.Rule {
	if len(s.Cells) == 2 && shareEdge([2]sudoku.Cell(s.Cells)) {
		return variants.XV{Cells: [2]sudoku.Cell(s.Cells), Sum: s.Total}
	}
	for _, cells := range [][]sudoku.Cell{s.Cells, slices.SortedFunc(slices.Values(s.Cells), readingOrder)} {
		if len(cells) > 1 && slices.ContainsFunc(slants[:], func(step sudoku.Cell) bool { return f.crosses(cells, step) }) {
			return variants.LittleKiller{Cells: cells, Sum: s.Total}
		}
	}
	return s
}

// addGlobal draws a rule that holds all over the grid, and reports whether it is one.
func (f *figure) addGlobal(rule sudoku.Rule, all []sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.Diagonals:
		f.diagonals(rule)
	case variants.Windoku:
		for _, cells := range window.All(f.shape) {
			f.shade(cells, mist)
		}
		f.explain("Each shaded window holds every digit once.")
	case variants.Disjoint:
		f.explain("Cells at the same place in their boxes differ.")
	case variants.AntiKnight:
		f.explain("Cells a knight’s move apart differ.")
	case variants.AntiKing:
		f.explain("Cells that touch at a corner differ.")
	case variants.NonConsecutive:
		f.negative("hold consecutive digits", rule.Except, all)
	case variants.NoDoubles:
		f.negative("hold a digit and its double", rule.Except, all)
	case variants.NoXV:
		f.negative("add up to 5 or 10", rule.Except, all)
	default:
		return false
	}
	return true
}

func (f *figure) diagonals(d variants.Diagonals) {
	p, side := pen{stroke: 0xff9ab4d0, width: 0.035}, float64(f.shape.Side)
	if d.Main {
		f.add(lineLayer, line(p, point{}, point{side, side}))
	}
	if d.Anti {
		f.add(lineLayer, line(p, point{side, 0}, point{0, side}))
	}
	if d.Main || d.Anti {
		f.explain("Each marked diagonal holds every digit once.")
	}
}

// negative explains what neighbours never do. Its exceptions are usually the
// puzzle's dots or its Xs and Vs, and are otherwise listed.
func (f *figure) negative(what string, except [][2]sudoku.Cell, all []sudoku.Rule) {
	var whites, blacks, sums [][2]sudoku.Cell
	for _, rule := range all {
		switch rule := rule.(type) {
		case variants.WhiteDot:
			whites = append(whites, rule.Cells)
		case variants.BlackDot:
			blacks = append(blacks, rule.Cells)
		case variants.XV:
			if rule.Sum == 5 || rule.Sum == 10 {
				sums = append(sums, rule.Cells)
			}
		}
	}
	sentence, excepted := "Cells that share an edge never "+what, f.edges(except)
	for _, usual := range []struct {
		ending string
		pairs  [][2]sudoku.Cell
	}{
		{".", nil},
		{", except across a dot.", slices.Concat(whites, blacks)},
		{", except across a white dot.", whites},
		{", except across a black dot.", blacks},
		{", except across an X or a V.", sums},
	} {
		if slices.Equal(excepted, f.edges(usual.pairs)) {
			f.explain("%s%s", sentence, usual.ending)
			return
		}
	}
	sentence += ", except"
	for _, pair := range excepted {
		sentence += fmt.Sprintf(" %v–%v", f.shape.Cell(pair[0]), f.shape.Cell(pair[1]))
	}
	f.spell("%s.", sentence)
}

// edges returns the indexes of those pairs that share an edge, in a standard order.
func (f *figure) edges(pairs [][2]sudoku.Cell) (edges [][2]int) {
	for _, pair := range pairs {
		if a, b := f.shape.Index(pair[0]), f.shape.Index(pair[1]); shareEdge(pair) && f.shape.Contains(pair[0]) && f.shape.Contains(pair[1]) {
			edges = append(edges, [2]int{min(a, b), max(a, b)})
		}
	}
	slices.SortFunc(edges, func(a, b [2]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
	return slices.Compact(edges)
}

func shareEdge(pair [2]sudoku.Cell) bool { return vector(pair[0]).minus(vector(pair[1])).length() == 1 }

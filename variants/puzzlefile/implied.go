package puzzlefile

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// Files leave some of a rule to be worked out from the rest of the puzzle.

// regionSum cuts a line where it changes region or, if there is no jigsaw, box.
func regionSum(p *sudoku.Puzzle, line cells) (rule variants.RegionSum, err error) {
	var region cells
	seen := map[sudoku.Cell]bool{}
	for _, cell := range line {
		if seen[cell] {
			return rule, fmt.Errorf("the region-sum line at %v passes through %v twice", line[0], cell)
		}
		seen[cell] = true
		if !slices.Contains(region, cell) {
			if region = regionAt(p, cell); region == nil {
				return rule, fmt.Errorf("the region-sum line at %v passes through %v, which is in no box or region", line[0], cell)
			}
			rule.Segments = append(rule.Segments, nil)
		}
		last := &rule.Segments[len(rule.Segments)-1]
		*last = append(*last, cell)
	}
	return rule, nil
}

func regionAt(p *sudoku.Puzzle, cell sudoku.Cell) cells {
	for _, rule := range p.Rules {
		if jigsaw, ok := rule.(variants.Jigsaw); ok {
			for _, region := range jigsaw.Regions {
				if slices.Contains(region, cell) {
					return region
				}
			}
			return nil
		}
	}
	return p.Givens.Box(cell)
}

// regionSumLine returns the line that regionSum would cut into the rule's segments.
func regionSumLine(p *sudoku.Puzzle, rule variants.RegionSum) (line cells, ok bool) {
	line = slices.Concat(rule.Segments...)
	again, err := regionSum(p, line)
	return line, err == nil && slices.EqualFunc(again.Segments, rule.Segments, slices.Equal)
}

// markedPairs returns the pairs that have a dot of either colour, and those that
// have an X or a V. They are the exceptions of the rules that all are given.
func markedPairs(rules []sudoku.Rule) (dots, xvs [][2]sudoku.Cell) {
	for _, rule := range rules {
		switch r := rule.(type) {
		case variants.WhiteDot:
			dots = append(dots, r.Cells)
		case variants.BlackDot:
			dots = append(dots, r.Cells)
		case variants.XV:
			xvs = append(xvs, r.Cells)
		}
	}
	return dots, xvs
}

// samePairs reports whether two lists have the same pairs, in any order.
func samePairs(a, b [][2]sudoku.Cell) bool {
	set := func(pairs [][2]sudoku.Cell) map[[2]sudoku.Cell]bool {
		set := map[[2]sudoku.Cell]bool{}
		for _, p := range pairs {
			set[p], set[[2]sudoku.Cell{p[1], p[0]}] = true, true
		}
		return set
	}
	return maps.Equal(set(a), set(b))
}

package puzzlefile

// JSudoku writes a killer as "3x3:", d if the diagonals count, ":k:", then a
// number and a colon for each cell: 256 times its cage's sum, plus the cage's number.

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
)

const jsudokuCages = 256

var jsudokuHead = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(\d)x(\d):([a-z]*):([a-z]+):`) })

func findJSudoku(line string) string {
	if strings.Count(line, ":") >= 3 {
		if at := jsudokuHead().FindStringIndex(line); at != nil {
			return line[at[0]:]
		}
	}
	return ""
}

func parseJSudoku(text string, e *gridtext.Entry) error {
	head := jsudokuHead().FindStringSubmatch(strings.ToLower(text))
	if head == nil {
		return errors.New("this is not a JSudoku killer, which has 3x3::k: at its start")
	}
	if head[1] != head[2] || head[1] < "2" || head[1] > "4" || head[3] != "" && head[3] != "d" || head[4] != "k" {
		return fmt.Errorf("JSudoku puzzles of the kind %.40s are not supported, only killers with square boxes, with or without diagonals", head[0])
	}
	order, _ := strconv.Atoi(head[1])
	l := layout{givens: sudoku.NewGrid(sudoku.ShapeOf(order * order)), diagonals: head[3] == "d"}
	numbers, _, _ := strings.Cut(firstWord(strings.ReplaceAll(text[len(head[0]):], ": ", ":")), ",")
	fields := strings.Split(numbers, ":")
	if last := len(fields) - 1; last == len(l.givens.Digits) && !isDigits(fields[last]) || fields[last] == "" {
		fields = fields[:last] // a note, or nothing
	}
	if len(fields) != len(l.givens.Digits) {
		return fmt.Errorf("the JSudoku killer has %d numbers, not %d", len(fields), len(l.givens.Digits))
	}
	numbered := map[int]int{} // the index of each cage
	for i, field := range fields {
		value, err := strconv.ParseUint(field, 10, 24)
		if err != nil {
			return fmt.Errorf("%v holds %.20q, which is not a sum and a cage's number", l.givens.Cell(i), field)
		}
		sum, number := int(value)/jsudokuCages, int(value)%jsudokuCages
		if sum == 0 {
			continue
		}
		if _, ok := numbered[number]; !ok {
			numbered[number] = len(l.cages)
			l.cages = append(l.cages, variants.Cage{Sum: sum})
		}
		cage := &l.cages[numbered[number]]
		if cage.Sum != sum {
			return fmt.Errorf("%v gives the cage at %v the sum %d, and not %d", l.givens.Cell(i), cage.Cells[0], sum, cage.Sum)
		}
		cage.Cells = append(cage.Cells, l.givens.Cell(i))
	}
	e.Puzzle = l.puzzle()
	return nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func appendJSudoku(dst []byte, p *sudoku.Puzzle) ([]byte, error) {
	l, err := layoutOf(p, JSudoku)
	if err != nil {
		return dst, err
	}
	s := l.givens.Shape
	if l.regions != nil {
		return dst, wouldLose(JSudoku, "the jigsaw")
	} else if s.BoxRows != s.BoxCols || s.BoxRows < 2 || s.Side*s.Side > jsudokuCages {
		return dst, fmt.Errorf("the format %s holds only 4x4, 9x9 and 16x16 grids with square boxes", JSudoku)
	} else if err := l.cageGivens(JSudoku); err != nil {
		return dst, err
	}
	values := make([]int, s.Side*s.Side)
	for _, cage := range l.cages {
		if cage.Sum <= 0 || cage.Sum >= 1<<16 {
			return dst, wouldLose(JSudoku, cage.String())
		}
		for _, cell := range cage.Cells {
			values[s.Index(cell)] = cage.Sum*jsudokuCages + firstIndex(s, cage.Cells)
		}
	}
	dst = fmt.Appendf(dst, "%dx%d:%s:k:", s.BoxRows, s.BoxCols, letterIf(l.diagonals, "d"))
	for _, value := range values {
		dst = fmt.Appendf(dst, "%d:", value)
	}
	return append(dst, '\n'), nil
}

func letterIf(set bool, letter string) string {
	if set {
		return letter
	}
	return ""
}

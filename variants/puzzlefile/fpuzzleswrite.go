package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
	"github.com/dlxkit/dlxkit/variants/internal/window"
)

// appendFPuzzles appends a link that opens the puzzle in f-puzzles.
func appendFPuzzles(dst []byte, e *gridtext.Entry) ([]byte, error) {
	p := &e.Puzzle
	if err := p.Validate(); err != nil {
		return dst, err
	}
	w := fpuzzleWriter{puzzle: p, keys: map[string]any{"size": p.Givens.Side}}
	w.dots, w.xvs = markedPairs(p.Rules)
	for _, rule := range p.Rules {
		if !w.addGlobal(rule) && !w.addSum(rule) && !w.addLine(rule) && !w.addMark(rule) {
			return dst, fmt.Errorf("f-puzzles has no way to write %s", ruleText(rule))
		}
	}
	for _, marks := range p.Marks {
		if len(marks) == 0 {
			return dst, errors.New("f-puzzles has no way to write a cell with no candidates")
		}
	}
	w.keys["grid"] = w.grid()
	if e.Name != "" {
		w.keys["title"] = e.Name
	}
	if e.Solution != nil {
		w.keys["solution"] = e.Solution.Digits
	}
	text, err := json.Marshal(w.keys)
	if err == nil && len(text) > maxInflated {
		err = errInflated
	}
	if err != nil {
		return dst, err
	}
	return fmt.Appendf(dst, "https://www.f-puzzles.com/?load=%s\n", deflate(string(text))), nil
}

// An fpuzzleWriter gathers a puzzle's keys. Its add methods report whether they wrote the rule.
type fpuzzleWriter struct {
	puzzle    *sudoku.Puzzle
	dots, xvs [][2]sudoku.Cell
	regions   []cells
	keys      map[string]any
}

func (w *fpuzzleWriter) put(key string, value any) {
	list, _ := w.keys[key].([]any)
	w.keys[key] = append(list, value)
}

func cellNames(list ...sudoku.Cell) []string {
	return strings.Fields(strings.ToUpper(spaced(list)))
}

// numeralOf leaves out 0, which stands for no value.
func numeralOf(n int) numeral {
	if n == 0 {
		return ""
	}
	return numeral(strconv.Itoa(n))
}

func (w *fpuzzleWriter) grid() [][]map[string]any {
	g := w.puzzle.Givens
	regions := map[sudoku.Cell]any{}
	for i, region := range w.regions {
		for _, cell := range region {
			regions[cell] = i
		}
	}
	var all []map[string]any
	for _, cell := range g.Cells() {
		keys := map[string]any{}
		if d := g.At(cell); d != 0 {
			keys["value"], keys["given"] = d, true
		}
		if marks, ok := w.puzzle.Marks[cell]; ok {
			keys["givenPencilMarks"] = marks
		}
		region := regions[cell]
		if w.regions == nil {
			region = usualRegion(g.Shape, cell)
		}
		if region != any(usualRegion(sudoku.ShapeOf(g.Side), cell)) {
			keys["region"] = region
		}
		all = append(all, keys)
	}
	return slices.Collect(slices.Chunk(all, g.Side))
}

func (w *fpuzzleWriter) addGroups(groups ...cells) {
	for _, group := range groups {
		w.put("extraregion", clue{Cells: cellNames(group...)})
	}
}

func (w *fpuzzleWriter) addGlobal(rule sudoku.Rule) bool {
	switch r := rule.(type) {
	case sudoku.Group:
		w.addGroups(r.Cells)
	case variants.Windoku:
		w.addGroups(window.All(w.puzzle.Givens.Shape)...)
	case variants.Jigsaw:
		if w.regions == nil && !w.puzzle.Givens.HasBoxes() {
			w.regions = r.Regions
		} else {
			w.addGroups(r.Regions...)
		}
	case variants.Diagonals:
		w.keys["diagonal-"] = r.Main || w.keys["diagonal-"] == true
		w.keys["diagonal+"] = r.Anti || w.keys["diagonal+"] == true
	case variants.AntiKnight:
		w.keys["antiknight"] = true
	case variants.AntiKing:
		w.keys["antiking"] = true
	case variants.Disjoint:
		w.keys["disjointgroups"] = true
	case variants.NonConsecutive:
		w.keys["nonconsecutive"] = true
		return samePairs(r.Except, w.dots)
	case variants.NoDoubles:
		w.put("negative", "ratio")
		return samePairs(r.Except, w.dots) && !slices.ContainsFunc(w.puzzle.Rules, isOtherRatio)
	case variants.NoXV:
		w.put("negative", "xv")
		return samePairs(r.Except, w.xvs)
	default:
		return false
	}
	return true
}

func (w *fpuzzleWriter) addSum(rule sudoku.Rule) bool {
	switch r := rule.(type) {
	case variants.Cage:
		w.put("killercage", clue{Cells: cellNames(r.Cells...), Value: numeralOf(r.Sum)})
		return r.Sum >= 0
	case variants.LittleKiller:
		return w.addDiagonalSum(r.Cells, r.Sum)
	case variants.Sum:
		if w.inOneHouse(r.Cells) && r.Total > 0 {
			return w.addSum(variants.Cage{Cells: r.Cells, Sum: r.Total})
		}
		return w.addDiagonalSum(r.Cells, r.Total)
	case variants.Sandwich:
		// f-puzzles has these at the top and on the left only.
		line := slices.SortedFunc(slices.Values(r.Cells), readingOrder)
		return w.addOutside("sandwichsum", line, r.Sum)
	case variants.Skyscraper:
		return w.addOutside("skyscraper", r.Cells, r.Seen)
	}
	return false
}

func (w *fpuzzleWriter) inOneHouse(list cells) bool {
	s := w.puzzle.Givens.Shape
	return slices.ContainsFunc([]cells{s.Row(list[0]), s.Column(list[0]), s.Box(list[0])}, func(house cells) bool {
		return !slices.ContainsFunc(list, func(cell sudoku.Cell) bool { return !slices.Contains(house, cell) })
	})
}

func (w *fpuzzleWriter) addDiagonalSum(line cells, sum int) bool {
	s, steps := w.puzzle.Givens.Shape, diagonalSteps()
	for _, direction := range []string{"DR", "DL", "UR", "UL"} {
		step := steps[direction]
		from := sudoku.Cell{Row: line[0].Row - step.Row, Col: line[0].Col - step.Col}
		if !s.Contains(from) && slices.Equal(ray(s, from, step), line) {
			w.put("littlekillersum", clue{Cell: cellNames(from)[0], Cells: cellNames(line...), Direction: direction, Value: numeralOf(sum)})
			return sum > 0
		}
	}
	return false
}

func (w *fpuzzleWriter) addOutside(key string, line cells, value int) bool {
	from := sudoku.Cell{Row: -1}
	if len(line) > 1 {
		from = sudoku.Cell{Row: 2*line[0].Row - line[1].Row, Col: 2*line[0].Col - line[1].Col}
	}
	w.put(key, clue{Cell: cellNames(from)[0], Value: numeral(strconv.Itoa(value))})
	return value >= 0
}

func (w *fpuzzleWriter) addLine(rule sudoku.Rule) bool {
	line := func(list cells) clue { return clue{Lines: [][]string{cellNames(list...)}} }
	switch r := rule.(type) {
	case variants.Thermo:
		w.put("thermometer", line(r.Cells))
	case variants.Renban:
		w.put("renban", line(r.Cells))
	case variants.Palindrome:
		w.put("palindrome", line(r.Cells))
	case variants.Between:
		w.put("betweenline", line(r.Cells))
	case variants.Zipper:
		w.put("zipperline", line(r.Cells))
	case variants.Whisper:
		w.put("whispers", clue{Lines: line(r.Cells).Lines, Value: numeralOf(r.Gap)})
		return r.Gap >= 0
	case variants.RegionSum:
		list, ok := regionSumLine(w.puzzle, r)
		w.put("regionsumline", line(list))
		return ok && !(w.puzzle.Givens.HasBoxes() && slices.ContainsFunc(w.puzzle.Rules, isJigsaw))
	case variants.Arrow:
		start := r.Circle[len(r.Circle)-1:]
		w.put("arrow", clue{Cells: cellNames(r.Circle...), Lines: line(slices.Concat(start, r.Shaft)).Lines})
		return slices.IsSortedFunc(r.Circle, readingOrder)
	default:
		return false
	}
	return true
}

func isJigsaw(rule sudoku.Rule) bool {
	_, ok := rule.(variants.Jigsaw)
	return ok
}

func (w *fpuzzleWriter) putEach(key string, list cells) (first bool) {
	first = w.keys[key] == nil
	for _, name := range cellNames(list...) {
		w.put(key, clue{Cell: name})
	}
	return first
}

func (w *fpuzzleWriter) putAll(key string, list cells) {
	if len(list) > 0 {
		w.put(key, clue{Cells: cellNames(list...)})
	}
}

func (w *fpuzzleWriter) addMark(rule sudoku.Rule) bool {
	switch r := rule.(type) {
	case variants.Even:
		w.putEach("even", r.Cells)
	case variants.Odd:
		w.putEach("odd", r.Cells)
	case variants.Minimum:
		return w.putEach("minimum", r.Cells) // joining two lists would change their borders
	case variants.Maximum:
		return w.putEach("maximum", r.Cells)
	case variants.RowIndexer:
		w.putAll("rowindexer", r.Cells)
	case variants.ColumnIndexer:
		w.putAll("columnindexer", r.Cells)
	case variants.BoxIndexer:
		w.putAll("boxindexer", r.Cells)
	case variants.WhiteDot:
		w.put("difference", clue{Cells: cellNames(r.Cells[:]...), Value: numeralOf(r.Difference)})
		return r.Difference >= 0
	case variants.BlackDot:
		w.put("ratio", clue{Cells: cellNames(r.Cells[:]...), Value: numeralOf(r.Ratio)})
		return r.Ratio >= 0
	case variants.XV:
		w.put("xv", clue{Cells: cellNames(r.Cells[:]...), Value: map[int]numeral{5: "V", 10: "X"}[r.Sum]})
	case variants.Clone:
		w.put("clone", clue{Cells: cellNames(r.Cells...), CloneCells: cellNames(r.Copy...)})
	case variants.Quadruple:
		w.put("quadruple", clue{Cells: cellNames(r.Cells...), Values: r.Digits})
	default:
		return false
	}
	return true
}

package puzzlefile

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
)

// appendYAML appends a document. It starts with ---, so that documents can be joined.
func appendYAML(dst []byte, e *gridtext.Entry) ([]byte, error) {
	p := &e.Puzzle
	if err := p.Validate(); err != nil {
		return dst, err
	}
	w := yamlWriter{puzzle: p, values: map[string][]string{}}
	w.dots, w.xvs = markedPairs(p.Rules)
	for _, rule := range p.Rules {
		if !w.add(rule) {
			return dst, fmt.Errorf("YAML has no way to write %s", ruleText(rule))
		}
	}
	text := append(dst, "---\n"...)
	if e.Name != "" {
		name, err := yaml.Dump(map[string]string{"name": strings.ToValidUTF8(e.Name, "?")}, yaml.WithLineWidth(-1))
		if err != nil {
			return dst, err
		}
		text = append(text, name...)
	}
	text = w.appendRules(w.appendGrid(text))
	if e.Solution != nil {
		text = appendDigits(text, "solution", *e.Solution)
	}
	if e.Solutions != nil {
		text = fmt.Appendf(text, "solutions: %v\n", e.Solutions)
	}
	return text, nil
}

func ruleText(rule sudoku.Rule) string {
	if named, ok := rule.(fmt.Stringer); ok {
		return named.String()
	}
	return fmt.Sprintf("the rule %T", rule)
}

// A yamlWriter gathers the text of each rule under its key.
type yamlWriter struct {
	puzzle    *sudoku.Puzzle
	dots, xvs [][2]sudoku.Cell
	regions   []cells
	values    map[string][]string
}

func (w *yamlWriter) put(key, format string, args ...any) {
	for i, arg := range args {
		if list, ok := arg.(cells); ok {
			args[i] = spaced(list)
		}
	}
	w.values[key] = append(w.values[key], fmt.Sprintf(format, args...))
}

// spaced returns the elements of a list with spaces between them.
func spaced[T any](list []T) string { return strings.Trim(fmt.Sprint(list), "[]") }

// line puts a list of cells, unless it is too short to say anything.
func (w *yamlWriter) line(key string, line cells) {
	if len(line) > 1 {
		w.put(key, "%s", line)
	}
}

// numbered puts a list of cells, with a number if that is not the usual one.
func (w *yamlWriter) numbered(key, name string, number int, line cells) bool {
	if number == 0 {
		w.line(key, line)
	} else {
		w.put(key, "{%s: %d, cells: %s}", name, number, line)
	}
	return number >= 0
}

// add reports whether the format can hold the rule.
func (w *yamlWriter) add(rule sudoku.Rule) bool {
	for _, name := range variants.GlobalNames() {
		if global, _ := variants.Global(name); reflect.DeepEqual(global, rule) {
			w.put("rules", "%s", name)
			return true
		}
	}
	switch r := rule.(type) {
	case variants.Diagonals: // with neither diagonal
	case variants.NonConsecutive:
		return w.negative("non-consecutive", "white-dots", r.Except, w.dots)
	case variants.NoDoubles:
		return w.negative("no-doubles", "black-dots", r.Except, w.dots)
	case variants.NoXV:
		return w.negative("no-xv", "xv", r.Except, w.xvs)
	case variants.Jigsaw:
		w.addJigsaw(r)
	case variants.Cage:
		if r.Sum == 0 {
			w.put("cages", "{cells: %s}", r.Cells)
		} else {
			w.put("cages", "{sum: %d, cells: %s}", r.Sum, r.Cells)
		}
	case variants.Sum:
		w.put("sums", "{sum: %d, cells: %s}", r.Total, r.Cells)
	case variants.LittleKiller:
		w.put("little-killers", "{sum: %d, cells: %s}", r.Sum, r.Cells)
	case variants.Sandwich:
		line, _ := lineAndEnd(r.Cells)
		w.put("sandwiches", "{sum: %d, line: %s}", r.Sum, line)
	case variants.Skyscraper:
		line, end := lineAndEnd(r.Cells)
		w.put("skyscrapers", "{seen: %d, line: %s, from: %s}", r.Seen, line, end)
	default:
		return w.addLine(rule) || w.addMark(rule)
	}
	return true
}

func (w *yamlWriter) negative(global, marks string, except, marked [][2]sudoku.Cell) bool {
	if len(except) == 0 {
		w.put("rules", "%s", global)
		return true
	}
	w.put("all-given", "%s", marks)
	return samePairs(except, marked)
}

func (w *yamlWriter) addJigsaw(jigsaw variants.Jigsaw) {
	if w.regions == nil {
		w.regions = jigsaw.Regions
		return
	}
	for _, region := range jigsaw.Regions {
		w.line("groups", region)
	}
}

func (w *yamlWriter) addLine(rule sudoku.Rule) bool {
	switch r := rule.(type) {
	case sudoku.Group:
		w.line("groups", r.Cells)
	case variants.Thermo:
		w.line("thermos", r.Cells)
	case variants.Renban:
		w.line("renbans", r.Cells)
	case variants.Palindrome:
		w.line("palindromes", r.Cells)
	case variants.Between:
		w.line("between-lines", r.Cells)
	case variants.Zipper:
		w.line("zippers", r.Cells)
	case variants.Whisper:
		return w.numbered("whispers", "gap", r.Gap, r.Cells)
	case variants.RegionSum:
		line, ok := regionSumLine(w.puzzle, r)
		w.line("region-sum-lines", line)
		return ok
	case variants.Arrow:
		if len(r.Circle) == 1 {
			w.line("arrows", slices.Concat(r.Circle, r.Shaft))
		} else {
			w.put("arrows", "{circle: %s, shaft: %s}", r.Circle, r.Shaft)
		}
	default:
		return false
	}
	return true
}

func (w *yamlWriter) addMark(rule sudoku.Rule) bool {
	switch r := rule.(type) {
	case variants.Even:
		w.put("even", "%s", r.Cells)
	case variants.Odd:
		w.put("odd", "%s", r.Cells)
	case variants.Minimum:
		w.put("minimum", "%s", r.Cells)
		return len(w.values["minimum"]) == 1 // joining two lists would change their borders
	case variants.Maximum:
		w.put("maximum", "%s", r.Cells)
		return len(w.values["maximum"]) == 1
	case variants.RowIndexer:
		w.put("row-indexers", "%s", r.Cells)
	case variants.ColumnIndexer:
		w.put("column-indexers", "%s", r.Cells)
	case variants.BoxIndexer:
		w.put("box-indexers", "%s", r.Cells)
	case variants.WhiteDot:
		return w.numbered("white-dots", "difference", r.Difference, r.Cells[:])
	case variants.BlackDot:
		return w.numbered("black-dots", "ratio", r.Ratio, r.Cells[:])
	case variants.XV:
		w.line(map[int]string{5: "v-pairs", 10: "x-pairs"}[r.Sum], r.Cells[:])
	case variants.Clone:
		if len(r.Cells) > 0 {
			w.put("clones", "{cells: %s, copy: %s}", r.Cells, r.Copy)
		}
	case variants.Quadruple:
		if len(r.Digits) > 0 {
			w.put("quadruples", "{digits: %s, cells: %s}", spaced(r.Digits), r.Cells)
		}
	default:
		return false
	}
	return true
}

// lineAndEnd names a whole row or column, and the end at which its cells start.
func lineAndEnd(line cells) (name, end string) {
	first, last := line[0], line[len(line)-1]
	switch {
	case first.Col > last.Col:
		return fmt.Sprint("r", first.Row+1), "right"
	case first.Row == last.Row:
		return fmt.Sprint("r", first.Row+1), "left"
	case first.Row > last.Row:
		return fmt.Sprint("c", first.Col+1), "bottom"
	}
	return fmt.Sprint("c", first.Col+1), "top"
}

func (w *yamlWriter) appendGrid(text []byte) []byte {
	g := w.puzzle.Givens
	text = fmt.Appendf(text, "size: %d\n", g.Side)
	if g.HasBoxes() {
		text = fmt.Appendf(text, "boxes: %dx%d\n", g.BoxRows, g.BoxCols)
	} else if w.regions == nil {
		text = append(text, "boxes: none\n"...)
	}
	if slices.Max(g.Digits) > 0 {
		text = appendDigits(text, "grid", g)
	}
	if len(w.puzzle.Marks) > 0 {
		text = append(text, "marks:\n"...)
		for _, cell := range g.Cells() {
			if digits, ok := w.puzzle.Marks[cell]; ok {
				text = fmt.Appendf(text, "  %v: [%s]\n", cell, strings.ReplaceAll(spaced(digits), " ", ", "))
			}
		}
	}
	if w.regions == nil {
		return text
	}
	labels := slices.Repeat([]string{"."}, len(g.Digits))
	// Letters go in reading order, whatever the order of the rule's list.
	start := func(region cells) int {
		return g.Index(slices.MinFunc(region, func(a, b sudoku.Cell) int { return g.Index(a) - g.Index(b) }))
	}
	for i, region := range slices.SortedFunc(slices.Values(w.regions), func(a, b cells) int { return start(a) - start(b) }) {
		for _, cell := range region {
			if labels[g.Index(cell)] = strconv.Itoa(i + 1); g.Side <= 26 {
				labels[g.Index(cell)] = string(rune('a' + i))
			}
		}
	}
	return appendDrawing(text, "regions", labels, g.Side)
}

func appendDigits(text []byte, key string, g sudoku.Grid) []byte {
	symbols := slices.Repeat([]string{"."}, len(g.Digits))
	for i, d := range g.Digits {
		if d != 0 {
			symbols[i] = strconv.Itoa(int(d))
		}
	}
	return appendDrawing(text, key, symbols, g.Side)
}

// appendDrawing pads symbols on the right, since YAML takes a block's indent from its first line.
func appendDrawing(text []byte, key string, symbols []string, side int) []byte {
	width := len(slices.MaxFunc(symbols, func(a, b string) int { return len(a) - len(b) }))
	text = fmt.Appendf(text, "%s: |\n", key)
	for row := range slices.Chunk(symbols, side) {
		text = append(text, "  "...)
		for _, symbol := range row[:len(row)-1] {
			text = fmt.Appendf(text, "%-*s ", width, symbol)
		}
		text = append(append(text, row[len(row)-1]...), '\n')
	}
	return text
}

func (w *yamlWriter) appendRules(text []byte) []byte {
	for _, key := range yamlKeys() {
		values := w.values[key]
		if len(values) == 0 {
			continue
		}
		switch key {
		case "rules", "all-given":
			text = fmt.Appendf(text, "%s: [%s]\n", key, strings.Join(values, ", "))
		case "even", "odd", "minimum", "maximum", "row-indexers", "column-indexers", "box-indexers":
			text = fmt.Appendf(text, "%s: %s\n", key, strings.Join(values, " "))
		default:
			text = fmt.Appendf(text, "%s:\n  - %s\n", key, strings.Join(values, "\n  - "))
		}
	}
	return text
}

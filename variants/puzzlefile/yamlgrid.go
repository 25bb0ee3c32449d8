package puzzlefile

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
)

// This file reads the values that are drawn as a grid: givens, regions and cages.

// A row is the words of one line of a drawing, or one symbol of it.
type row struct {
	line  int
	words []string
}

// rows returns the lines of a drawing, which is a text or a list of rows, less its borders.
func (d *document) rows(n *yaml.Node) (rows []row) {
	add := func(line int, text string) {
		if strings.Contains(text, "--") && strings.Trim(text, "-+| \t\r") == "" && strings.Trim(text, "- ") != "" {
			return
		}
		if words := splitWords(strings.ReplaceAll(text, "|", " ")); len(words) > 0 {
			rows = append(rows, row{line, words})
		}
	}
	for _, element := range d.list(n) {
		if element.Kind == yaml.SequenceNode {
			var words []string
			for _, word := range d.words(element) {
				words = append(words, word)
			}
			add(element.Line, strings.Join(words, " "))
			continue
		}
		for i, text := range strings.Split(d.text(element), "\n") {
			if element.Style&yaml.LiteralStyle != 0 {
				add(element.Line+1+i, text)
			} else {
				add(element.Line, text)
			}
		}
	}
	return rows
}

// sideOf returns the side of a drawing, or 0 if it is not square.
func sideOf(rows []row) int {
	if len(rows) != 1 {
		return len(rows)
	}
	words := rows[0].words
	for _, cells := range []int{len(words), len([]rune(strings.Join(words, "")))} {
		spaced := !slices.ContainsFunc(words, func(word string) bool { return len(word) > 3 })
		if side := int(math.Sqrt(float64(cells))); side*side == cells && (spaced || cells != len(words)) {
			return side
		}
	}
	return 0
}

// A symbol is what a drawing has for one cell.
type symbol struct {
	text string
	line int
}

func (s symbol) blank() bool { return s.text == "." || s.text == "_" || s.text == "-" }

// symbols returns a drawing's symbol for each cell. A line has a word for each
// of its cells, or else a character for each.
func (d *document) symbols(n *yaml.Node, what string) (symbols []symbol) {
	rows, side := d.rows(n), d.shape.Side
	if len(rows) != side && len(rows) != 1 {
		rows = slices.DeleteFunc(rows, func(r row) bool { return strings.Trim(strings.Join(r.words, ""), "-") == "" })
	}
	perRow := side
	if len(rows) == 1 {
		perRow = side * side
	} else if len(rows) != side {
		d.failAt(n.Line, "%s has %d rows, not %d", what, len(rows), side)
		return nil
	}
	for i, r := range rows {
		words := r.words
		// With spaces between most cells, "1 2 12" is a row that lacks one, not 1 2 1 2.
		spaced := 2*len(words) > perRow
		if len(words) != perRow && !spaced {
			words = strings.Split(strings.Join(words, ""), "")
		}
		if len(words) != perRow && len(rows) == 1 {
			d.failAt(r.line, "%s has %d cells, not %d", what, len(words), perRow)
			return nil
		} else if len(words) != perRow {
			d.failAt(r.line, "row %d of %s has %d cells, not %d", i+1, what, len(words), perRow)
			return nil
		}
		for _, word := range words {
			symbols = append(symbols, symbol{word, r.line})
		}
	}
	return symbols
}

// grid reads givens, which may be left out.
func (d *document) grid(n *yaml.Node) sudoku.Grid {
	g := sudoku.NewGrid(d.shape)
	if n == nil {
		return g
	}
	symbols := d.symbols(n, "the grid")
	isLetter := func(s symbol) bool { return len(s.text) == 1 && s.text[0]|0x20 >= 'a' && s.text[0]|0x20 <= 'z' }
	if d.options.Alphabet != "" && symbols != nil || d.shape.Side > 9 && slices.ContainsFunc(symbols, isLetter) {
		return d.letteredGrid(symbols)
	}
	for i, s := range symbols {
		digit, err := strconv.ParseUint(s.text, 10, 16)
		if err != nil && !s.blank() || int(digit) > g.Side {
			d.failAt(s.line, "%v holds %s, but digits run from 1 to %d", g.Cell(i), quoted(s.text), g.Side)
		}
		g.Digits[i] = uint16(digit)
	}
	return g
}

// letteredGrid leaves the meaning of letters to the reader of plain grids.
func (d *document) letteredGrid(symbols []symbol) sudoku.Grid {
	var text strings.Builder
	for _, s := range symbols {
		text.WriteString(s.text)
	}
	g := sudoku.NewGrid(d.shape)
	o := gridtext.Options{Format: gridtext.Line, Side: g.Side, Alphabet: d.options.Alphabet}
	for e := range gridtext.Read(strings.NewReader(text.String()), o) {
		if e.Err != nil {
			d.failAt(symbols[0].line, "%w", e.Err)
		}
		copy(g.Digits, e.Puzzle.Givens.Digits)
		return g
	}
	d.failAt(symbols[0].line, "the grid's symbols cannot be read as digits")
	return g
}

// An area is the cells of a drawing that have one label.
type area struct {
	symbol
	cells []sudoku.Cell
}

// areas returns the areas of a drawing, in the order in which they start.
func (d *document) areas(n *yaml.Node, what string) (areas []area) {
	index := map[string]int{}
	for i, s := range d.symbols(n, what) {
		if s.blank() {
			continue
		}
		if _, known := index[s.text]; !known {
			index[s.text], areas = len(areas), append(areas, area{symbol: s})
		}
		a := &areas[index[s.text]]
		a.cells = append(a.cells, d.shape.Cell(i))
	}
	return areas
}

func (d *document) readRegions(n *yaml.Node) {
	if n == nil {
		return
	}
	var jigsaw variants.Jigsaw
	for _, a := range d.areas(n, "the map of regions") {
		if len(a.cells) != d.shape.Side {
			d.failAt(a.line, "region %s, which starts at %v, has %d cells, not %d", quoted(a.text), a.cells[0], len(a.cells), d.shape.Side)
		}
		jigsaw.Regions = append(jigsaw.Regions, a.cells)
	}
	d.add(n, jigsaw)
}

func (d *document) readCageMap(drawing, sums *yaml.Node) {
	var areas []area
	if drawing != nil {
		areas = d.areas(drawing, "the cage map")
	}
	sumOf := map[string]*yaml.Node{}
	for _, a := range areas {
		sumOf[a.text] = nil
	}
	for label, sum := range d.pairs(sums) {
		if earlier, drawn := sumOf[d.text(label)]; !drawn {
			d.failAt(label.Line, "cage %s has a sum, but is not in the cage map", quoted(label.Value))
		} else if earlier != nil {
			d.failAt(label.Line, "cage %s has two sums", quoted(label.Value))
		}
		sumOf[label.Value] = sum
	}
	for _, a := range areas {
		d.addCage(&yaml.Node{Line: a.line}, a.cells, sumOf[a.text])
	}
}

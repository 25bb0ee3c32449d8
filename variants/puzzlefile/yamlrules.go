package puzzlefile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

type cells = []sudoku.Cell

// ruleKeys are the keys that list rules, in the order in which they are read and written.
var ruleKeys = [...]struct {
	name string
	read func(*document, *yaml.Node)
}{
	{"cages", eachElement((*document).readCage)},
	{"sums", summed(func(c cells, sum int) sudoku.Rule { return variants.Sum{Cells: c, Total: sum} })},
	{"little-killers", summed(func(c cells, sum int) sudoku.Rule { return variants.LittleKiller{Cells: c, Sum: sum} })},
	{"groups", lines(func(c cells) sudoku.Rule { return sudoku.Group{Cells: c} })},
	{"even", oneList[variants.Even]},
	{"odd", oneList[variants.Odd]},
	{"minimum", oneList[variants.Minimum]},
	{"maximum", oneList[variants.Maximum]},
	{"row-indexers", oneList[variants.RowIndexer]},
	{"column-indexers", oneList[variants.ColumnIndexer]},
	{"box-indexers", oneList[variants.BoxIndexer]},
	{"thermos", lines(ruleOf[variants.Thermo])},
	{"arrows", eachElement((*document).readArrow)},
	{"whispers", eachElement((*document).readWhisper)},
	{"renbans", lines(ruleOf[variants.Renban])},
	{"palindromes", lines(ruleOf[variants.Palindrome])},
	{"between-lines", lines(ruleOf[variants.Between])},
	{"zippers", lines(ruleOf[variants.Zipper])},
	{"region-sum-lines", eachElement((*document).readRegionSum)},
	{"white-dots", eachElement((*document).readWhiteDot)},
	{"black-dots", eachElement((*document).readBlackDot)},
	{"x-pairs", eachElement(func(d *document, n *yaml.Node) { d.add(n, variants.XV{Cells: d.pair(n), Sum: 10}) })},
	{"v-pairs", eachElement(func(d *document, n *yaml.Node) { d.add(n, variants.XV{Cells: d.pair(n), Sum: 5}) })},
	{"clones", eachElement((*document).readClone)},
	{"quadruples", eachElement((*document).readQuadruple)},
	{"sandwiches", eachElement((*document).readSandwich)},
	{"skyscrapers", eachElement((*document).readSkyscraper)},
}

// A cellsRule is a rule that is nothing but a list of cells.
type cellsRule interface {
	~struct{ Cells []sudoku.Cell }
	sudoku.Rule
}

func ruleOf[R cellsRule](c cells) sudoku.Rule { return R{Cells: c} }

func oneList[R cellsRule](d *document, n *yaml.Node) { d.add(n, ruleOf[R](d.cells(n))) }

// eachElement reads a key's list, or the one element that stands for it.
func eachElement(read func(*document, *yaml.Node)) func(*document, *yaml.Node) {
	return func(d *document, n *yaml.Node) {
		// YAML joins lines that have no dashes, which would make one long thermo of several.
		text := strings.TrimSpace(n.Value)
		if n.Kind == yaml.ScalarNode && (strings.ContainsAny(text, ",\n") || !bytes.Contains(d.source, []byte(text))) {
			d.failAt(n.Line, "start each line of the list with a dash, or put it in square brackets, as in [r1c1 r1c2, r5c5 r5c6]")
		}
		for _, element := range d.list(n) {
			read(d, element)
		}
	}
}

func lines(rule func(cells) sudoku.Rule) func(*document, *yaml.Node) {
	return eachElement(func(d *document, n *yaml.Node) { d.add(n, rule(d.line(n))) })
}

func summed(rule func(c cells, sum int) sudoku.Rule) func(*document, *yaml.Node) {
	return eachElement(func(d *document, n *yaml.Node) {
		f := d.record(n, "sum", "cells")
		d.add(n, rule(d.cells(f["cells"]), d.number(f["sum"])))
	})
}

// line reads two cells or more. One alone is a comma typed in place of a space.
func (d *document) line(n *yaml.Node) cells {
	if n.Kind == yaml.MappingNode {
		n = d.record(n, "cells")["cells"]
	}
	line := d.cells(n)
	if len(line) < 2 {
		d.failAt(n.Line, "this list needs two cells or more; put spaces between its cells, and commas only between lists")
		return make(cells, 2)
	}
	return line
}

func (d *document) pair(n *yaml.Node) [2]sudoku.Cell {
	line := d.line(n)
	if len(line) != 2 {
		d.failAt(n.Line, "a pair has 2 cells, not %d", len(line))
	}
	return [2]sudoku.Cell(line)
}

// withNumber reads a list of cells alone, or as "cells" beside a number from 1 up.
func (d *document) withNumber(n *yaml.Node, name string) (list *yaml.Node, number int) {
	if n.Kind != yaml.MappingNode {
		return n, 0
	}
	f := d.require(n, d.fields(n, name, "cells"), "cells")
	if f[name] != nil {
		if number = d.number(f[name]); number < 1 {
			d.failAt(f[name].Line, "the %s must be 1 or more", name)
		}
	}
	return f["cells"], number
}

func (d *document) readCage(n *yaml.Node) {
	if n.Kind != yaml.MappingNode {
		d.addCage(n, d.line(n), nil)
		return
	}
	f := d.require(n, d.fields(n, "sum", "cells"), "cells")
	d.addCage(n, d.cells(f["cells"]), f["sum"])
}

func (d *document) addCage(at *yaml.Node, c cells, sum *yaml.Node) {
	if sum == nil || isEmpty(sum) {
		d.add(at, variants.Cage{Cells: c})
	} else if total := d.number(sum); total != 0 {
		d.add(at, variants.Cage{Cells: c, Sum: total})
	} else {
		d.add(at, variants.Sum{Cells: c}) // as impossible as it reads; a Cage would take 0 for no sum
	}
}

func (d *document) readArrow(n *yaml.Node) {
	if n.Kind == yaml.MappingNode {
		f := d.record(n, "circle", "shaft")
		d.add(n, variants.Arrow{Circle: d.cells(f["circle"]), Shaft: d.cells(f["shaft"])})
		return
	}
	line := d.line(n)
	d.add(n, variants.Arrow{Circle: line[:1:1], Shaft: line[1:]})
}

func (d *document) readWhisper(n *yaml.Node) {
	list, gap := d.withNumber(n, "gap")
	d.add(n, variants.Whisper{Cells: d.line(list), Gap: gap})
}

func (d *document) readWhiteDot(n *yaml.Node) {
	list, difference := d.withNumber(n, "difference")
	d.add(n, variants.WhiteDot{Cells: d.pair(list), Difference: difference})
}

func (d *document) readBlackDot(n *yaml.Node) {
	list, ratio := d.withNumber(n, "ratio")
	d.add(n, variants.BlackDot{Cells: d.pair(list), Ratio: ratio})
}

func (d *document) readRegionSum(n *yaml.Node) {
	rule, err := regionSum(&d.entry.Puzzle, d.line(n))
	if err != nil {
		d.failAt(n.Line, "%w", err)
	}
	d.add(n, rule)
}

func (d *document) readClone(n *yaml.Node) {
	f := d.record(n, "cells", "copy")
	d.add(n, variants.Clone{Cells: d.cells(f["cells"]), Copy: d.cells(f["copy"])})
}

func (d *document) readQuadruple(n *yaml.Node) {
	f := d.record(n, "digits", "cells")
	d.add(n, variants.Quadruple{Cells: d.cells(f["cells"]), Digits: d.digits(f["digits"])})
}

func (d *document) readSandwich(n *yaml.Node) {
	f := d.record(n, "sum", "line")
	line, _ := d.rowOrColumn(f["line"])
	d.add(n, variants.Sandwich{Cells: line, Sum: d.number(f["sum"])})
}

func (d *document) readSkyscraper(n *yaml.Node) {
	f := d.record(n, "seen", "line", "from")
	line, ends := d.rowOrColumn(f["line"])
	if from := strings.ToLower(d.text(f["from"])); from == ends[1] {
		slices.Reverse(line)
	} else if from != ends[0] {
		d.failAt(f["from"].Line, "this line is seen from the %s or the %s, not %s", ends[0], ends[1], quoted(from))
	}
	d.add(n, variants.Skyscraper{Cells: line, Seen: d.number(f["seen"])})
}

// rowOrColumn reads a line such as r3 or c1, and names its two ends.
func (d *document) rowOrColumn(n *yaml.Node) (line cells, ends [2]string) {
	text := strings.ToLower(d.text(n))
	if i, err := strconv.Atoi(text[min(len(text), 1):]); err == nil && text[0] == 'r' {
		line, ends = d.shape.Row(sudoku.Cell{Row: i - 1}), [2]string{"left", "right"}
	} else if err == nil && text[0] == 'c' {
		line, ends = d.shape.Column(sudoku.Cell{Col: i - 1}), [2]string{"top", "bottom"}
	}
	if line == nil {
		d.failAt(n.Line, "%s is not a line; write r1 to r%d for a row, or c1 to c%[2]d for a column", quoted(text), d.shape.Side)
	}
	return line, ends
}

// names returns the names in a list, or in one value with commas between them.
func (d *document) names(n *yaml.Node, visit func(at *yaml.Node, name string)) {
	for _, element := range d.list(n) {
		for name := range strings.SplitSeq(d.text(element), ",") {
			if name = strings.TrimSpace(name); name != "" {
				visit(element, name)
			}
		}
	}
}

func (d *document) readGlobals(n *yaml.Node) {
	d.names(n, func(at *yaml.Node, name string) {
		if rule, err := variants.Global(name); err != nil {
			d.failAt(at.Line, "%w", err)
		} else {
			d.add(at, rule)
		}
	})
}

func (d *document) readAllGiven(n *yaml.Node) {
	dots, xvs := markedPairs(d.entry.Puzzle.Rules)
	d.names(n, func(at *yaml.Node, name string) {
		switch known, _ := matchName(name, []string{"white-dots", "black-dots", "xv"}); known {
		case "white-dots":
			d.add(at, variants.NonConsecutive{Except: dots})
		case "black-dots":
			d.add(at, variants.NoDoubles{Except: dots})
		case "xv":
			d.add(at, variants.NoXV{Except: xvs})
		default:
			d.failAt(at.Line, "all-given takes white-dots, black-dots and xv, not %s", quoted(name))
		}
	})
}

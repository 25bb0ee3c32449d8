package draw

import (
	"slices"
	"strconv"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// addArea draws a rule about a set of cells, and reports whether it is one.
func (f *figure) addArea(rule sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.Jigsaw: // drawn before all others
	case variants.Cage:
		f.cage(rule)
	case variants.Sum:
		f.explain("Digits in a dotted outline add up to its Σ, and may repeat.")
		if !f.enclose(rule.Cells, "Σ"+strconv.Itoa(rule.Total), pen{width: 0.03, dash: [2]float64{0.001, 0.07}, round: true}) {
			f.spell("%v add up to %d.", rule.Cells, rule.Total)
		}
	case sudoku.Group:
		f.group(rule.Cells)
	case variants.Clone:
		f.clone(rule)
	case variants.RowIndexer:
		f.indexer(rule.Cells, "row", 0xffd9ecf7, "If a cell marked “row” is in row R and holds V, row V of its column holds R.")
	case variants.ColumnIndexer:
		f.indexer(rule.Cells, "col", 0xfffbe0dc, "If a cell marked “col” is in column C and holds V, column V of its row holds C.")
	case variants.BoxIndexer:
		f.indexer(rule.Cells, "box", 0xffdff2da, "If a cell marked “box” is at place P of its box and holds V, place V holds P.")
	default:
		return false
	}
	return true
}

// jigsaw gives regions thick borders, unless boxes or other regions have those.
func (f *figure) jigsaw(regions [][]sudoku.Cell) {
	if f.shape.HasBoxes() || f.regions != nil || len(regions) < f.shape.Side {
		for _, region := range regions {
			f.group(region)
		}
		return
	}
	f.regions = regions
	f.explain("Each row, column and outlined region holds every digit once.")
	for _, region := range regions {
		if !isOnePiece(region) {
			f.explain("Cells with the same small letter are one region.")
			f.letter(region)
		}
	}
}

func (f *figure) cage(c variants.Cage) {
	sum := ""
	if c.Sum == 0 {
		f.explain("In a dashed cage with no sum, digits just differ.")
	} else {
		sum = strconv.Itoa(c.Sum)
		f.explain("Digits in a dashed cage differ, and add up to the sum in its corner.")
	}
	if f.enclose(c.Cells, sum, pen{width: 0.02, dash: [2]float64{0.075, 0.055}}) {
		return
	}
	if sum != "" {
		sum = ", with sum " + sum
	}
	f.spell("%v are one cage%s.", c.Cells, sum)
}

// outlineInks tell overlapping outlines apart, from the outermost in.
var outlineInks = [...]ink{black, 0xffc02020, 0xff1858b8}

// enclose outlines cells, with a text in the corner, and reports whether the
// drawing is beyond doubt. An area in several pieces gets an asterisk.
func (f *figure) enclose(cells []sudoku.Cell, text string, p pen) bool {
	depth, free := f.freeDepth(cells)
	if !free {
		return false
	}
	p.stroke, f.caged = outlineInks[depth], true
	for _, loop := range outlines(cells, 0.1+0.06*float64(depth)) {
		f.add(outlineLayer, path{p, loop, true})
	}
	whole := isOnePiece(cells)
	if !whole {
		text += "*"
		f.explain("An outline with * has several pieces.")
	}
	return f.writeSum(slices.MinFunc(cells, readingOrder), text, p.stroke) && whole
}

// freeDepth takes the outermost depth at which none of the cells has an outline.
func (f *figure) freeDepth(cells []sudoku.Cell) (depth int, free bool) {
	for depth := range outlineInks {
		kind := "outline " + strconv.Itoa(depth)
		if !slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return f.taken[place{kind, centre(c)}] > 0 }) {
			f.meets(kind, cells)
			return depth, true
		}
	}
	return 0, false
}

// writeSum puts a text in the top left of a cell, and reports whether it had room.
func (f *figure) writeSum(c sudoku.Cell, text string, i ink) bool {
	const size = 0.27
	if text == "" {
		return true
	}
	width := float64(len([]rune(text)))*digitWidth*size + 0.06
	before := f.take("sum", centre(c), width)
	if before+width > 0.95 {
		return false
	}
	corner := vector(c).plus(point{0.055 + before, 0.055})
	f.add(signLayer,
		rectangle(pen{fill: white}, corner, point{width, size*digitHeight + 0.07}),
		label{font{size: size}, text, corner.plus(point{0.02, size*digitHeight + 0.03}), 0, i})
	return true
}

func (f *figure) shade(cells []sudoku.Cell, tint ink) {
	for _, c := range cells {
		f.add(shadeLayer, square(pen{fill: tint}, centre(c), 1))
	}
}

// tag writes a small text at the foot of each cell, and reports whether all had room.
func (f *figure) tag(cells []sudoku.Cell, text string) (fits bool) {
	const size = 0.2
	fits = true
	for _, c := range cells {
		width := float64(len(text))*digitWidth*size + 0.04
		if before := f.take("tag", centre(c), width); before+width < 0.9 {
			f.add(signLayer, label{font{size: size}, text, vector(c).plus(point{0.92 - before, 0.92}), 1, charcoal})
		} else {
			fits = false
		}
	}
	return fits
}

// nextLetter returns a, b, c and so on to z, then aa, ab and so on.
func (f *figure) nextLetter() (letter string) {
	f.lettered++
	for n := f.lettered; n > 0; n = (n - 1) / 26 {
		letter = string(rune('a'+(n-1)%26)) + letter
	}
	return letter
}

// letter marks cells whose digits differ with a new letter.
func (f *figure) letter(cells []sudoku.Cell) {
	if !f.tag(cells, f.nextLetter()) {
		f.spell("%v differ.", cells)
	}
}

// tint returns a pale colour that differs from those of the last few letters.
func (f *figure) tint() ink {
	tints := [...]ink{0xfffdf0c8, 0xffd9ecf7, 0xffdff2da, 0xfffbe0dc, 0xffe9e0f5, 0xffd5f1ee}
	return tints[f.lettered%len(tints)]
}

func (f *figure) group(cells []sudoku.Cell) {
	f.explain("Cells with the same small letter differ.")
	f.shade(cells, f.tint())
	f.letter(cells)
}

// clone names each two matching cells, which says all whatever their shapes.
func (f *figure) clone(c variants.Clone) {
	f.explain("Cells with the same “=” mark hold the same digit.")
	f.shade(slices.Concat(c.Cells, c.Copy), f.tint())
	for i := range min(len(c.Cells), len(c.Copy)) {
		name := "=" + strconv.Itoa(1+int(f.take("clones", point{}, 1)))
		if pair := []sudoku.Cell{c.Cells[i], c.Copy[i]}; !f.tag(pair, name) {
			f.spell("%v hold the same digit.", pair)
		}
	}
	f.lettered++
}

func (f *figure) indexer(cells []sudoku.Cell, mark string, tint ink, meaning string) {
	f.explain("%s", meaning)
	if f.shade(cells, tint); !f.tag(cells, mark) {
		f.spell("%v count as marked “%s”.", cells, mark)
	}
}

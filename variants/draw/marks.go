package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

var (
	whiteDotPen = pen{stroke: black, width: 0.025, fill: white}
	blackDotPen = pen{stroke: black, width: 0.025, fill: black}
)

// addMark draws a rule that is a sign in a cell, on an edge or at a corner, and
// reports whether it is one.
func (f *figure) addMark(rule sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.Even:
		f.explain("A grey square holds an even digit.")
		for _, c := range rule.Cells {
			f.add(parityLayer, square(parityPen, centre(c), 0.72))
		}
	case variants.Odd:
		f.explain("A grey disc holds an odd digit.")
		for _, c := range rule.Cells {
			f.add(parityLayer, disc{parityPen, centre(c), 0.34})
		}
	case variants.Minimum:
		f.extreme(rule.Cells, -1)
	case variants.Maximum:
		f.extreme(rule.Cells, +1)
	case variants.WhiteDot:
		f.whiteDot(rule)
	case variants.BlackDot:
		f.blackDot(rule)
	case variants.XV:
		f.xv(rule)
	case variants.Quadruple:
		f.quadruple(rule)
	default:
		return false
	}
	return true
}

// parityPen has a rim, which shows against a bulb or a shaded cell.
var parityPen = pen{stroke: white, width: 0.025, fill: silver}

// extreme shades cells that are higher than their neighbours, or lower if sign is -1.
func (f *figure) extreme(cells []sudoku.Cell, sign float64) {
	f.explain("A small arrowhead at the edge of a shaded cell points to the lower digit.")
	f.shade(cells, mist)
	inside := setOf(cells)
	for _, c := range cells {
		for _, step := range steps {
			if other := moved(c, step); f.shape.Contains(other) && !inside[other] {
				tip := centre(c).plus(vector(step).times(0.385 + sign*0.045))
				f.add(signLayer, chevron(pen{stroke: black, width: 0.025, round: true}, tip, vector(step).times(sign), 0.09))
			}
		}
	}
}

func (f *figure) whiteDot(d variants.WhiteDot) {
	text := ""
	if d.Difference == 0 || d.Difference == 1 {
		f.explain("A white dot joins consecutive digits.")
	} else {
		text = strconv.Itoa(d.Difference)
		f.explain("A number in a white dot is the difference of the digits beside it.")
	}
	if !f.onEdge(d.Cells, whiteDotPen, text, black) {
		f.spell("%v and %v differ by %d.", d.Cells[0], d.Cells[1], max(d.Difference, 1))
	}
}

func (f *figure) blackDot(d variants.BlackDot) {
	text, ratio := "", 2
	if d.Ratio == 0 || d.Ratio == 2 {
		f.explain("A black dot joins a digit and its double.")
	} else {
		text, ratio = strconv.Itoa(d.Ratio), d.Ratio
		f.explain("A number in a black dot is the ratio of the digits beside it.")
	}
	if !f.onEdge(d.Cells, blackDotPen, text, white) {
		f.spell("One of %v and %v is %d times the other.", d.Cells[0], d.Cells[1], ratio)
	}
}

func (f *figure) xv(x variants.XV) {
	at, ok := f.placeOnEdge(x.Cells)
	switch letter := map[int]string{5: "V", 10: "X"}[x.Sum]; {
	case !ok:
		f.spell("%v and %v add up to %d.", x.Cells[0], x.Cells[1], x.Sum)
	case letter != "":
		f.explain("Digits joined by X add up to 10, and by V to 5.")
		f.add(signLayer, disc{pen{fill: white}, at, 0.165}, centred(letter, at, font{0.325, true}, black))
	default:
		f.explain("A number in a square on an edge is the sum of the digits beside it.")
		f.add(signLayer, square(whiteDotPen, at, 0.4), edgeLabel(strconv.Itoa(x.Sum), at, black))
	}
}

// onEdge puts a dot, with any text, between two cells, and reports whether it could.
func (f *figure) onEdge(pair [2]sudoku.Cell, p pen, text string, i ink) bool {
	at, ok := f.placeOnEdge(pair)
	if ok && text == "" {
		f.add(signLayer, disc{p, at, 0.11})
	} else if ok {
		f.add(signLayer, disc{p, at, 0.165}, edgeLabel(text, at, i))
	}
	return ok
}

// placeOnEdge takes a place on the edge between two cells, unless they have none or it is full.
func (f *figure) placeOnEdge(pair [2]sudoku.Cell) (at point, ok bool) {
	a, b := centre(pair[0]), centre(pair[1])
	shifts := [...]float64{0, 0.31, -0.31}
	before := int(f.take("edge", a.halfwayTo(b), 1))
	if !shareEdge(pair) || before >= len(shifts) {
		return at, false
	}
	along := point{max(a.y-b.y, b.y-a.y), max(a.x-b.x, b.x-a.x)}
	return a.halfwayTo(b).plus(along.times(shifts[before])), true
}

func edgeLabel(number string, at point, i ink) shape {
	return centred(number, at, font{min(0.26, 0.3/digitWidth/float64(len(number))), true}, i)
}

func (f *figure) quadruple(q variants.Quadruple) {
	var digits []string
	for _, digit := range slices.Sorted(slices.Values(q.Digits)) {
		digits = append(digits, f.symbol(digit))
	}
	cells := slices.SortedFunc(slices.Values(q.Cells), readingOrder)
	corner := moved(cells[0], sudoku.Cell{Row: 1, Col: 1})
	around := []sudoku.Cell{cells[0], moved(corner, steps[0]), moved(corner, steps[3]), corner}
	if len(digits) > 4 || !slices.Equal(cells, around) || f.take("corner", vector(corner), 1) > 0 {
		f.spell("%v hold %s among them.", q.Cells, strings.Join(digits, ", "))
		return
	}
	f.explain("The digits in a circle at a corner appear in the four cells around it.")
	f.add(signLayer, disc{whiteDotPen, vector(corner), 0.27})
	rows := slices.Collect(slices.Chunk(digits, 2))
	for i, row := range rows {
		at := vector(corner).plus(point{y: 0.19 * (float64(i) - float64(len(rows)-1)/2)})
		size := 0.22 / max(float64(len([]rune(f.symbol(f.shape.Side))))*0.75, 1)
		f.add(signLayer, centred(strings.Join(row, " "), at, font{size: size}, black))
	}
}

package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// Each kind of line has its customary colour and also a weight or pattern of its
// own, so that a page printed in grey loses nothing.
var (
	thermoPen     = pen{stroke: silver, width: 0.26, round: true}
	renbanPen     = pen{stroke: 0xffe9d5f5, width: 0.44, round: true}
	whisperPen    = pen{stroke: 0xff7fd08a, width: 0.12, round: true}
	palindromePen = pen{stroke: 0xffb5b5b5, width: 0.14, dash: [2]float64{0.22, 0.1}}
	regionSumPen  = pen{stroke: 0xff7db8ee, width: 0.16, dash: [2]float64{0.001, 0.25}, round: true}
	zipperPen     = pen{stroke: 0xfff3ad6a, width: 0.25, dash: [2]float64{0.05, 0.07}}
	finePen       = pen{stroke: slate, width: 0.04, round: true}
	ringPen       = pen{stroke: slate, width: 0.04, fill: white}
)

const ringRadius = 0.4

// addLine draws a rule about a path through cells, and reports whether it is one.
func (f *figure) addLine(rule sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.Thermo:
		f.thermo(rule.Cells)
	case variants.Renban:
		f.explain("A wide purple line holds consecutive digits, in any order.")
		f.trace("wide purple line", rule.Cells, renbanPen)
	case variants.Whisper:
		f.whisper(rule)
	case variants.Palindrome:
		f.explain("A dashed grey line reads the same both ways.")
		f.trace("dashed grey line", rule.Cells, palindromePen)
	case variants.RegionSum:
		f.regionSum(rule.Segments)
	case variants.Zipper:
		f.explain("On a striped orange line, every two cells equally far from the middle have the same sum, which a middle cell holds.")
		f.trace("striped orange line", rule.Cells, zipperPen)
	case variants.Between:
		f.between(rule.Cells)
	case variants.Arrow:
		f.arrow(rule)
	default:
		return false
	}
	return true
}

func centres(cells []sudoku.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = centre(c)
	}
	return points
}

// trace draws a line through cells. If the eye could not follow it, the caption lists them.
func (f *figure) trace(name string, cells []sudoku.Cell, p pen) {
	f.add(lineLayer, line(p, centres(cells)...))
	if f.meets(name, cells) || jumps(cells) || len(cells) == 1 {
		f.spell("One %s is %v.", name, cells)
	}
}

// jumps reports whether some cell does not touch the next.
func jumps(cells []sudoku.Cell) bool {
	for i := 1; i < len(cells); i++ {
		if centre(cells[i]).minus(centre(cells[i-1])).length() > 1.5 {
			return true
		}
	}
	return false
}

// meets notes that a kind of line runs through the cells, and reports whether one did before.
func (f *figure) meets(kind string, cells []sudoku.Cell) (met bool) {
	for _, c := range cells {
		met = f.take(kind, centre(c), 1) > 0 || met
	}
	return met
}

func (f *figure) thermo(cells []sudoku.Cell) {
	f.explain("Digits rise along a thermometer, from its bulb.")
	f.add(lineLayer, line(thermoPen, centres(cells)...))
	f.add(bulbLayer, disc{pen{fill: silver}, centre(cells[0]), 0.38})
	// Thermometers that share a bulb and then branch are plain to read.
	branch := 1
	for i := 1; i < len(cells); i++ {
		if f.meets("stem from "+cells[i-1].String(), cells[i:i+1]) && branch == i {
			branch++
		}
	}
	if f.meets("stem", cells[branch:]) || jumps(cells) {
		f.spell("One thermometer is %v.", cells)
	}
}

// whisper gives the gap in the caption. If lines have different gaps, each after
// the first kind is listed there.
func (f *figure) whisper(w variants.Whisper) {
	gap := cmp.Or(w.Gap, (f.shape.Side+1)/2)
	f.whisperGap = cmp.Or(f.whisperGap, gap)
	f.explain("Neighbours on a solid green line differ by at least %d.", f.whisperGap)
	p := whisperPen
	if gap != f.whisperGap {
		p.dash = [2]float64{0.4, 0.25}
	}
	f.add(lineLayer, line(p, centres(w.Cells)...))
	if gap != f.whisperGap || jumps(w.Cells) {
		f.spell("Neighbours along %v differ by at least %d.", w.Cells, gap)
	}
}

func (f *figure) regionSum(segments [][]sudoku.Cell) {
	f.explain("A dotted blue line has the same sum in each box or region that it passes through.")
	f.trace("dotted blue line", slices.Concat(segments...), regionSumPen)
	for i, segment := range segments {
		region := f.regionOf(segment[0])
		strays := slices.ContainsFunc(segment, func(c sudoku.Cell) bool { return !slices.Contains(region, c) })
		if strays || i > 0 && slices.Contains(region, segments[i-1][0]) {
			f.spell("The parts with equal sums are %s.", strings.Trim(strings.ReplaceAll(fmt.Sprint(segments), "] [", "; "), "[]"))
			return
		}
	}
}

func (f *figure) regionOf(c sudoku.Cell) []sudoku.Cell {
	for _, region := range f.regions {
		if slices.Contains(region, c) {
			return region
		}
	}
	return f.shape.Box(c)
}

func (f *figure) between(cells []sudoku.Cell) {
	f.explain("Digits on a line between two circles lie between the digits in those.")
	f.add(lineLayer, line(pen{stroke: 0xffb5b5b5, width: 0.08, round: true}, centres(cells)...))
	last := len(cells) - 1
	for _, end := range []sudoku.Cell{cells[0], cells[last]} {
		f.add(ringLayer, disc{ringPen, centre(end), ringRadius})
	}
	if f.meets("between", cells[1:last]) || jumps(cells) {
		f.spell("One line between circles is %v.", cells)
	}
}

func (f *figure) arrow(a variants.Arrow) {
	f.explain("Digits along an arrow add up to the number in its circle, and may repeat.")
	distance := func(c sudoku.Cell) float64 { return centre(c).minus(centre(a.Shaft[0])).length() }
	start := slices.MinFunc(a.Circle, func(c, d sudoku.Cell) int { return cmp.Compare(distance(c), distance(d)) })
	cells := append([]sudoku.Cell{start}, a.Shaft...)
	points, last := centres(cells), len(a.Shaft)
	direction := points[last-1].toward(points[last])
	points[last] = points[last].plus(direction.times(0.2))
	f.add(lineLayer, line(finePen, points...), chevron(finePen, points[last], direction, 0.17))

	if len(a.Circle) == 1 {
		f.add(ringLayer, disc{ringPen, centre(start), ringRadius})
	} else {
		rim, inside := pen{stroke: slate, width: 2*ringRadius + ringPen.width, round: true}, pen{stroke: white, width: 2*ringRadius - ringPen.width, round: true}
		f.add(ringLayer, line(rim, centres(a.Circle)...), line(inside, centres(a.Circle)...))
	}
	if f.meets("arrow", a.Shaft) || jumps(cells) || jumps(a.Circle) || !slices.IsSortedFunc(a.Circle, readingOrder) {
		f.spell("One arrow has the circle %v and the shaft %v.", a.Circle, a.Shaft)
	}
}

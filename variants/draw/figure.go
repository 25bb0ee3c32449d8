package draw

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dlxkit/dlxkit/internal/byvalue"
	"github.com/dlxkit/dlxkit/sudoku"
)

// A figure is the drawing of one puzzle. Its unit is the cell, and its origin
// the top left corner of the grid.
type figure struct {
	shape   sudoku.Shape
	givens  sudoku.Grid
	marks   map[sudoku.Cell][]int
	symbols []rune // nil if digits are numbers
	regions [][]sudoku.Cell

	layers [layerCount][]shape

	legend  []string // what the drawings mean
	spelled []string // what no drawing could say for certain

	outside    [2]point          // how far clues reach beyond the top left, and the bottom right
	taken      map[place]float64 // how much of each place is used
	lettered   int               // the groups that have a letter
	whisperGap int               // of the first whisper
	caged      bool
}

// A layer is a height in the drawing. What is small lies above what could hide it.
type layer int

const (
	shadeLayer layer = iota
	lineLayer
	ringLayer
	bulbLayer
	parityLayer
	outlineLayer
	signLayer // the only one above the lines of the grid
	layerCount
)

func (f *figure) add(l layer, shapes ...shape) { f.layers[l] = append(f.layers[l], shapes...) }

// A place is somewhere that several rules may want for a mark. Marks of
// different kinds keep out of each other's way by design.
type place struct {
	kind string
	at   point
}

// take uses up some of a place, and returns how much was used before.
func (f *figure) take(kind string, at point, amount float64) float64 {
	before := f.taken[place{kind, at}]
	f.taken[place{kind, at}] += amount
	return before
}

func (p *Puzzle) figure() (*figure, error) {
	if err := p.Puzzle.Validate(); err != nil {
		return nil, err
	}
	if p.Answer.Side != 0 {
		if err := p.Puzzle.Judge(p.Answer); err != nil {
			return nil, fmt.Errorf("the answer is wrong: %w", err)
		}
	}
	f := &figure{shape: p.Givens.Shape, givens: p.Givens, marks: p.Marks, taken: map[place]float64{}}
	if symbols := []rune(p.Alphabet); len(symbols) >= f.shape.Side {
		f.symbols = symbols
	}
	if err := f.addRules(byvalue.Rules(p.Rules)); err != nil {
		return nil, err
	}
	if len(p.Marks) > 0 {
		f.explain("A cell with small digits holds one of them.")
	}
	// A wide line would hide a narrow one.
	slices.SortStableFunc(f.layers[lineLayer], func(a, b shape) int { return cmp.Compare(b.(path).width, a.(path).width) })
	return f, nil
}

// explain adds a sentence to the caption, once.
func (f *figure) explain(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(f.legend, text) {
		f.legend = append(f.legend, text)
	}
}

// spell adds a sentence about particular cells to the end of the caption.
func (f *figure) spell(format string, args ...any) {
	for i, arg := range args {
		if cells, ok := arg.([]sudoku.Cell); ok {
			args[i] = strings.Trim(fmt.Sprint(cells), "[]")
		}
	}
	f.spelled = append(f.spelled, fmt.Sprintf(format, args...))
}

func (f *figure) caption() string { return strings.Join(slices.Concat(f.legend, f.spelled), " ") }

func (f *figure) symbol(digit int) string {
	if f.symbols != nil && digit >= 1 && digit <= len(f.symbols) {
		return oneLine(string(f.symbols[digit-1]))
	}
	return strconv.Itoa(digit)
}

// extent is the side of the square that holds the grid and the clues outside it.
func (f *figure) extent() float64 {
	beyond := f.outside[0].plus(f.outside[1])
	return float64(f.shape.Side) + max(beyond.x, beyond.y)
}

// draw appends the figure, with the answer unless that is zero, as it fills a square of the page.
func (f *figure) draw(shapes []shape, corner point, square float64, answer sudoku.Grid) []shape {
	scale := square / f.extent()
	spare := f.extent() - float64(f.shape.Side) - f.outside[0].x - f.outside[1].x
	origin := corner.plus(f.outside[0].plus(point{x: spare / 2}).times(scale))
	for _, drawn := range append(f.layers[:signLayer:signLayer], f.rulings(scale), f.layers[signLayer], f.digits(answer)) {
		for _, s := range drawn {
			shapes = append(shapes, s.placed(scale, origin))
		}
	}
	return shapes
}

// rulings returns the lines of the grid. Their weight grows more slowly than the
// cells, as a printer's would.
func (f *figure) rulings(scale float64) (shapes []shape) {
	weight := min(math.Sqrt(scale)/10, scale/25) / scale
	thin, thick := pen{stroke: charcoal, width: weight * 0.8}, pen{stroke: black, width: weight * 3.6}
	side := float64(f.shape.Side)
	rule := func(p pen, rows, cols int) {
		for i := 1; i < f.shape.Side; i++ {
			at := float64(i)
			if i%rows == 0 {
				shapes = append(shapes, line(p, point{0, at}, point{side, at}))
			}
			if i%cols == 0 {
				shapes = append(shapes, line(p, point{at, 0}, point{at, side}))
			}
		}
	}
	rule(thin, 1, 1)
	if f.shape.HasBoxes() {
		rule(thick, f.shape.BoxRows, f.shape.BoxCols)
	}
	for _, region := range f.regions {
		for _, loop := range outlines(region, 0) {
			shapes = append(shapes, path{thick, loop, true})
		}
	}
	return append(shapes, rectangle(thick, point{}, point{side, side}))
}

// digits returns the givens, and the rest of the answer or else the pencil marks.
func (f *figure) digits(answer sudoku.Grid) (shapes []shape) {
	length := float64(len([]rune(f.symbol(f.shape.Side))))
	size, shift := min(0.64, 0.64/digitWidth/length), point{}
	if length > 2 {
		size *= 1.25
	}
	if f.caged {
		size, shift = size*0.85, point{y: 0.05}
	}
	solved := answer.Side != 0
	for _, c := range f.shape.Cells() {
		middle := centre(c).plus(shift)
		if given := f.givens.At(c); given != 0 {
			shapes = append(shapes, centred(f.symbol(given), middle, font{size, solved}, black))
		} else if digit := answer.At(c); digit != 0 {
			shapes = append(shapes, centred(f.symbol(digit), middle, font{size: size}, charcoal))
		} else if marks, limited := f.marks[c]; limited {
			shapes = append(shapes, f.pencil(marks, middle, length)...)
		}
	}
	return shapes
}

// pencil sets each mark in its own part of the cell, as on a telephone.
func (f *figure) pencil(marks []int, middle point, length float64) (shapes []shape) {
	if len(marks) == 0 {
		return []shape{centred("×", middle, font{size: 0.6}, slate)}
	}
	across := int(math.Ceil(math.Sqrt(float64(f.shape.Side))))
	down := (f.shape.Side + across - 1) / across
	pitch := 0.84 / float64(max(across, 3))
	if f.caged {
		pitch *= 0.72
	}
	for _, digit := range slices.Compact(slices.Sorted(slices.Values(marks))) {
		offset := point{float64((digit-1)%across) - float64(across-1)/2, float64((digit-1)/across) - float64(down-1)/2}
		shapes = append(shapes, centred(f.symbol(digit), middle.plus(offset.times(pitch)), font{size: pitch * min(0.95, 1.45/length)}, charcoal))
	}
	return shapes
}

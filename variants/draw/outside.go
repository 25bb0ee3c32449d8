package draw

import (
	"slices"
	"strconv"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

var slants = [4]sudoku.Cell{{Row: 1, Col: 1}, {Row: 1, Col: -1}, {Row: -1, Col: 1}, {Row: -1, Col: -1}}

// addOutside draws a rule whose clue stands outside the grid, and reports whether it is one.
func (f *figure) addOutside(rule sudoku.Rule) bool {
	switch rule := rule.(type) {
	case variants.Sandwich:
		low, high := f.symbol(1), f.symbol(f.shape.Side)
		if _, _, ok := f.clue(rule.Cells, steps, rule.Sum); ok {
			f.explain("A plain number outside is the sum of the digits between the %s and the %s of its line.", low, high)
		} else {
			f.spell("Along %v, the digits between %s and %s add up to %d.", rule.Cells, low, high, rule.Sum)
		}
	case variants.Skyscraper:
		if at, _, ok := f.clue(rule.Cells, steps, rule.Seen); ok {
			f.explain("A boxed number outside counts the digits of its line that are higher than all before them.")
			f.add(outlineLayer, square(pen{stroke: black, width: 0.025}, at, 0.6))
		} else {
			f.spell("Along %v, %d digits are higher than all before them.", rule.Cells, rule.Seen)
		}
	case variants.LittleKiller:
		if at, inward, ok := f.clue(rule.Cells, slants, rule.Sum); ok {
			f.explain("A number with an arrow outside is the sum along that diagonal, where digits may repeat.")
			p, tip := pen{stroke: black, width: 0.03, round: true}, at.plus(inward.times(0.43))
			f.add(signLayer, line(p, at.plus(inward.times(0.24)), tip), chevron(p, tip, point{}.toward(inward), 0.09))
		} else {
			f.spell("%v add up to %d.", rule.Cells, rule.Sum)
		}
	default:
		return false
	}
	return true
}

// clue writes a number outside the grid, if the cells run from edge to edge in
// one of the directions. It returns where, and that direction.
func (f *figure) clue(cells []sudoku.Cell, directions [4]sudoku.Cell, number int) (at, inward point, ok bool) {
	i := slices.IndexFunc(directions[:], func(step sudoku.Cell) bool { return f.crosses(cells, step) })
	if i < 0 {
		return at, inward, false
	}
	inward = vector(directions[i])
	at = centre(cells[0]).minus(inward)
	for f.take("outside", at, 1) > 0 {
		at = at.minus(inward)
	}
	text := strconv.Itoa(number)
	f.add(signLayer, centred(text, at, font{size: min(0.44, 0.52/digitWidth/float64(len(text)))}, black))

	const reach = 0.35 // of a clue, from its middle
	side, near, far := float64(f.shape.Side), &f.outside[0], &f.outside[1]
	*near = point{max(near.x, reach-at.x), max(near.y, reach-at.y)}
	*far = point{max(far.x, at.x+reach-side), max(far.y, at.y+reach-side)}
	return at, inward, true
}

// crosses reports whether the cells go by equal steps from one edge of the grid to another.
func (f *figure) crosses(cells []sudoku.Cell, step sudoku.Cell) bool {
	if len(cells) == 0 || f.shape.Contains(moved(cells[0], reversed(step))) {
		return false
	}
	var ray []sudoku.Cell
	for c := cells[0]; f.shape.Contains(c); c = moved(c, step) {
		ray = append(ray, c)
	}
	return slices.Equal(cells, ray)
}

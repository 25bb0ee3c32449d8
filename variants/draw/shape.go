package draw

import (
	"math"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A point is measured right and down: in cells on a figure, in points on a page.
type point struct{ x, y float64 }

func (p point) plus(q point) point      { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) length() float64         { return math.Hypot(p.x, p.y) }
func (p point) turned() point           { return point{-p.y, p.x} } // a quarter turn clockwise
func (p point) toward(q point) point    { return q.minus(p).times(1 / max(q.minus(p).length(), 1e-9)) }
func (p point) halfwayTo(q point) point { return p.plus(q).times(0.5) }
func vector(step sudoku.Cell) point     { return point{float64(step.Col), float64(step.Row)} }
func centre(c sudoku.Cell) point        { return vector(c).plus(point{0.5, 0.5}) }
func moved(c, by sudoku.Cell) sudoku.Cell {
	return sudoku.Cell{Row: c.Row + by.Row, Col: c.Col + by.Col}
}
func reversed(step sudoku.Cell) sudoku.Cell { return sudoku.Cell{Row: -step.Row, Col: -step.Col} }

// An ink is a colour, 0xffRRGGBB, or 0 for none.
type ink uint32

const (
	black    ink = 0xff000000
	charcoal ink = 0xff404040
	slate    ink = 0xff808080
	silver   ink = 0xffcfcfcf
	mist     ink = 0xffe6e6e6
	white    ink = 0xffffffff
)

func (i ink) rgb() (r, g, b int) { return int(i >> 16 & 0xff), int(i >> 8 & 0xff), int(i & 0xff) }

// A pen says how to draw an outline and fill it.
type pen struct {
	stroke, fill ink
	width        float64
	dash         [2]float64 // the lengths on and off; solid if zero
	round        bool       // ends and corners
}

// A shape is a path, a disc or a label: all that a file format has to draw.
type shape interface {
	// placed returns the shape scaled, then moved.
	placed(scale float64, origin point) shape
}

type path struct {
	pen
	points []point
	closed bool
}

type disc struct {
	pen
	centre point
	radius float64
}

// A label is one line of text.
type label struct {
	font
	text  string
	at    point   // on the baseline
	align float64 // the share of the text that lies left of at: 0, 0.5 or 1
	ink   ink
}

func (p pen) scaled(k float64) pen {
	p.width, p.dash = p.width*k, [2]float64{p.dash[0] * k, p.dash[1] * k}
	return p
}

func (p path) placed(scale float64, origin point) shape {
	points := make([]point, len(p.points))
	for i, q := range p.points {
		points[i] = q.times(scale).plus(origin)
	}
	return path{p.scaled(scale), points, p.closed}
}

func (d disc) placed(scale float64, origin point) shape {
	return disc{d.scaled(scale), d.centre.times(scale).plus(origin), d.radius * scale}
}

func (l label) placed(scale float64, origin point) shape {
	l.size, l.at = l.size*scale, l.at.times(scale).plus(origin)
	return l
}

func line(p pen, points ...point) path { return path{pen: p, points: points} }

func rectangle(p pen, corner, size point) path {
	return path{p, []point{corner, corner.plus(point{x: size.x}), corner.plus(size), corner.plus(point{y: size.y})}, true}
}

func square(p pen, middle point, side float64) path {
	return rectangle(p, middle.minus(point{side / 2, side / 2}), point{side, side})
}

// chevron returns the head of an arrow that points in a direction, of length 1.
func chevron(p pen, tip, direction point, size float64) path {
	back, wing := tip.minus(direction.times(size)), direction.turned().times(size*0.85)
	return line(p, back.plus(wing), tip, back.minus(wing))
}

// centred returns a label whose digits have their middle at a point.
func centred(text string, middle point, f font, i ink) label {
	return label{f, text, middle.plus(point{y: f.size * digitHeight / 2}), 0.5, i}
}

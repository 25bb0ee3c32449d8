package draw

import (
	"math"
	"strings"
)

// Lengths on the page, in points.
const (
	margin     = 42.0 // 15 mm, which any printer reaches
	gutter     = 24.0
	headHeight = 40.0 // of the title and its rule
	footHeight = 12.0
	maxCell    = 46.0 // or a lone 4x4 would fill the sheet

	smallestCaption = 5.0
)

// An arrangement places a page's exhibits in rows of equal slots:
//
//	heading            grade
//	┌──────────────────────┐
//	│ a square, for the    │
//	│ grid and the clues   │
//	│ outside it           │
//	└──────────────────────┘
//	caption
type arrangement struct {
	columns int
	corner  point // of the first slot
	slot    point // the size of each
	square  float64

	heading, caption font
	above, below     float64 // the heights of the tallest heading and caption
}

func (a arrangement) isCramped() bool { return a.square < min(a.slot.x, a.slot.y, 3*maxCell)/3 }

// arrange tries each number of columns, and returns the one with the largest grids.
func (p Page) arrange() (best arrangement) {
	top := margin
	if p.title != "" || p.answers {
		top += headHeight
	}
	area := point{p.paper.x - 2*margin, p.paper.y - top - margin - footHeight}
	for columns := 1; columns <= min(p.slots, 4); columns++ {
		rows := math.Ceil(float64(p.slots) / float64(columns))
		a := arrangement{columns: columns, corner: point{margin, top}}
		a.slot = point{(area.x+gutter)/float64(columns) - gutter, (area.y+gutter)/rows - gutter}
		if p.fitSquare(&a); columns == 1 || a.square > best.square {
			best = a
		}
	}
	return best
}

// fitSquare finds the largest square that leaves room for the text around it.
func (p Page) fitSquare(a *arrangement) {
	widest := 0.0
	for _, e := range p.shown {
		widest = max(widest, e.extent(), 6)
	}
	for a.square = min(a.slot.x, a.slot.y, widest*maxCell); !a.isCramped(); a.square -= max(a.square/60, 1) {
		a.heading = font{size: min(6+a.square/50, 14), bold: true}
		a.caption = font{size: min(smallestCaption+a.square/100, 10)}
		a.above, a.below = 0, 0
		for _, e := range p.shown {
			lines, f := p.headingLines(e, *a)
			a.above = max(a.above, (float64(max(len(lines), 1))*leading*f.size)+a.heading.size/3)
			if e.caption != "" {
				a.below = max(a.below, (float64(len(p.wrap(e.caption, a.caption, a.square)))+0.5)*leading*a.caption.size)
			}
		}
		if a.above+a.square+a.below <= a.slot.y {
			return
		}
	}
	a.square = 0
}

func (p Page) gradeLine(e exhibit, a arrangement) (string, font) {
	lines, f := p.fit(e.grade, font{size: a.heading.size * 0.9}, a.square*0.45, 1)
	return strings.Join(lines, ""), f
}

func (p Page) headingLines(e exhibit, a arrangement) ([]string, font) {
	grade, f := p.gradeLine(e, a)
	return p.fit(e.heading, a.heading, a.square-p.width(grade, f)-a.heading.size, 2)
}

// shapes returns all that is on the page, from the bottom layer up.
func (p Page) shapes() []shape {
	a := p.arrange()
	shapes := p.furniture()
	// Spare width is shared out. Spare height mostly stays at the foot.
	gap := (a.slot.x - a.square) * float64(a.columns) / float64(a.columns+1)
	pitch := min(a.slot.y, a.above+a.square+a.below+gutter) + gutter
	for i, e := range p.shown {
		column, row := float64(i%a.columns), float64(i/a.columns)
		corner := a.corner.plus(point{gap + column*(a.square+gutter+gap), row*pitch + a.above})
		shapes = append(shapes, p.text(e, a, corner)...)
		shapes = e.draw(shapes, corner, a.square, e.answer)
	}
	return shapes
}

// text returns the words around the square that has this corner.
func (p Page) text(e exhibit, a arrangement, corner point) (shapes []shape) {
	baseline := corner.y - a.heading.size*0.6
	lines, f := p.headingLines(e, a)
	for i, text := range lines {
		shapes = append(shapes, label{f, text, point{corner.x, baseline - float64(len(lines)-1-i)*leading*f.size}, 0, black})
	}
	if grade, f := p.gradeLine(e, a); grade != "" {
		shapes = append(shapes, label{f, grade, point{corner.x + a.square, baseline}, 1, charcoal})
	}
	for i, text := range p.wrap(e.caption, a.caption, a.square) {
		at := corner.plus(point{y: a.square + (float64(i)+1.3)*leading*a.caption.size})
		shapes = append(shapes, label{a.caption, text, at, 0, charcoal})
	}
	return shapes
}

// furniture returns the title, the rule under it and the page number.
func (p Page) furniture() (shapes []shape) {
	const titleSize, answers = 22, "Answers"
	left, right, baseline := margin, p.paper.x-margin, margin+titleSize*digitHeight
	title, room := p.title, right-left
	if p.answers && title == "" {
		title = answers
	} else if p.answers {
		f := font{size: titleSize * 0.6}
		shapes, room = append(shapes, label{f, answers, point{right, baseline}, 1, black}), room-p.width(answers, f)-gutter
	}
	if lines, f := p.fit(title, font{titleSize, true}, room, 1); len(lines) > 0 {
		rule := line(pen{stroke: black, width: 1}, point{left, baseline + 9}, point{right, baseline + 9})
		shapes = append(shapes, label{f, lines[0], point{left, baseline}, 0, black}, rule)
	}
	if p.folio != "" {
		shapes = append(shapes, label{font{size: 9}, p.folio, point{p.paper.x / 2, p.paper.y - margin + 8}, 0.5, charcoal})
	}
	return shapes
}

package draw

import (
	"bytes"
	"io"
	"strings"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
)

const family = "LiberationSans"

// WritePDF writes pages as a PDF document, with its fonts embedded. A character
// that the font lacks shows as an empty box. The same pages give the same bytes.
func WritePDF(w io.Writer, pages ...Page) error {
	if err := checkPages(pages); err != nil {
		return err
	}
	doc := document{Fpdf: fpdf.New("P", "pt", "", "")}
	doc.AddUTF8FontFromBytes(family, "", bytes.Clone(liberationsansregular.TTF)) // fpdf writes in them
	doc.AddUTF8FontFromBytes(family, "B", bytes.Clone(liberationsansbold.TTF))
	doc.SetTitle(basicPlane(pages[0].title), true)
	doc.SetCreator("dlxkit", false)
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	for _, page := range pages {
		doc.AddPageFormat("P", fpdf.SizeType{Wd: page.paper.x, Ht: page.paper.y})
		for _, s := range page.shapes() {
			doc.draw(s)
		}
	}
	return doc.Output(w)
}

type document struct {
	*fpdf.Fpdf
	font font // the one that is set
}

func (d *document) draw(s shape) {
	switch s := s.(type) {
	case path:
		style := d.setPen(s.pen)
		d.MoveTo(s.points[0].x, s.points[0].y)
		for _, p := range s.points[1:] {
			d.LineTo(p.x, p.y)
		}
		if s.closed {
			d.ClosePath()
		}
		d.DrawPath(style)
	case disc:
		d.Circle(s.centre.x, s.centre.y, s.radius, d.setPen(s.pen))
	case label:
		if s.font != d.font {
			d.font = s.font
			d.SetFont(family, map[bool]string{true: "B"}[s.bold], s.size)
		}
		text := basicPlane(s.text)
		d.SetTextColor(s.ink.rgb())
		d.Text(s.at.x-s.align*d.GetStringWidth(text), s.at.y, text)
	}
}

// setPen takes up a pen, and returns fpdf's style for what it draws.
func (d *document) setPen(p pen) (style string) {
	if p.fill != 0 {
		style = "F"
		d.SetFillColor(p.fill.rgb())
	}
	if p.stroke == 0 {
		return style
	}
	d.SetDrawColor(p.stroke.rgb())
	d.SetLineWidth(p.width)
	var dash []float64
	if p.dash[1] > 0 {
		dash = p.dash[:]
	}
	d.SetDashPattern(dash, 0)
	ends, corners := "butt", "miter"
	if p.round {
		ends, corners = "round", "round"
	}
	d.SetLineCapStyle(ends)
	d.SetLineJoinStyle(corners)
	return style + "D"
}

// basicPlane puts a box for each character past the 16 bits that fpdf can write.
func basicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff {
			return '□'
		}
		return r
	}, text)
}

package dlx

import "iter"

// An Item describes one item of a problem.
type Item struct {
	Name        string // the item's value, as fmt prints it
	Secondary   bool
	Least, Most int // how often a primary item is covered; both are 1 unless it is bounded
}

// An Entry is one item of an option.
type Entry struct {
	Item   int    // an index into Problem.Items
	Colour string // empty for none
}

// Items returns the primary items, then the secondary ones, each in the order declared.
func (p *Problem[O]) Items() []Item {
	items := make([]Item, p.built().Items)
	for i := range int32(len(items)) {
		items[i] = Item{Name: p.itemName(i), Secondary: !p.built().IsPrimary(i)}
		if !items[i].Secondary {
			b := p.built().Bound(i)
			items[i].Least, items[i].Most = int(b.Min), int(b.Max)
		}
	}
	return items
}

// Options returns an iterator over the label and the entries of each option
// that was not dropped. Each slice is new.
func (p *Problem[O]) Options() iter.Seq2[O, []Entry] {
	return func(yield func(O, []Entry) bool) {
		for o, label := range p.labels {
			option := p.built().Option(int32(o))
			entries := make([]Entry, len(option))
			for i, e := range option {
				entries[i].Item = int(e.Item)
				if e.Colour != 0 {
					entries[i].Colour = p.colours[e.Colour-1]
				}
			}
			if !yield(label, entries) {
				return
			}
		}
	}
}

package narrow

import "github.com/dlxkit/dlxkit/sudoku/internal/candidate"

// A matcher finds every candidate that no filling of one group can use, which
// takes in naked and hidden sets of all sizes. This is Régin's method.
//
// First match each cell with a digit of its own. Then draw an arrow from each
// digit to the other candidates of its cell, and from each spare digit to all
// digits. Moving every cell along a cycle of arrows gives another matching, and
// every matching arises so. A cell can therefore hold just the candidates in the
// strongly connected component of its present digit.
//
// The components come from Gabow's path-based search, with sets of digits in
// place of edge lists, so the cost is a few words for each cell.
type matcher struct {
	*candidate.Table
	holder []int32 // the cell matched with each digit that is not spare
	used   digits  // the candidates of all the cells together
	spare  digits  // those of them with no holder
	unseen digits

	path      []uint64 // a stack of sets: the components that may yet merge
	pending   digits   // their union
	necessary digits   // the digits that every matching uses
}

func newMatcher(t *candidate.Table) *matcher {
	return &matcher{
		Table: t, holder: make([]int32, t.Side),
		used: newDigits(t), spare: newDigits(t), unseen: newDigits(t),
		path: make([]uint64, 0, t.Side*len(t.Set(0))), pending: newDigits(t), necessary: newDigits(t),
	}
}

// match gives each cell a digit of its own, and reports whether it could.
func (m *matcher) match(cells []int32) bool {
	clear(m.used)
	for _, cell := range cells {
		m.used.unite(m.Set(int(cell)))
	}
	copy(m.spare, m.used)
	for _, cell := range cells {
		copy(m.unseen, m.used)
		if !m.augment(cell) {
			return false
		}
	}
	return true
}

// augment finds the cell a digit, moving other cells if it must.
func (m *matcher) augment(cell int32) bool {
	set := digits(m.Set(int(cell)))
	if d := set.firstShared(m.spare); d != none {
		m.spare.remove(d)
		m.holder[d] = cell
		return true
	}
	for d := set.firstShared(m.unseen); d != none; d = set.firstShared(m.unseen) {
		m.unseen.remove(d)
		if m.augment(m.holder[d]) {
			m.holder[d] = cell
			return true
		}
	}
	return false
}

// prune confines each matched cell to its component. It returns the digits that
// the group must hold.
func (m *matcher) prune(n *narrower) digits {
	copy(m.unseen, m.used)
	clear(m.necessary)
	for d := m.used.firstShared(m.unseen); d != none; d = m.used.firstShared(m.unseen) {
		m.visit(n, d)
	}
	return m.necessary
}

func (m *matcher) visit(n *narrower, d int) {
	arrows, words, base := m.used, len(m.used), len(m.path)
	if !m.spare.has(d) {
		arrows = m.Set(int(m.holder[d]))
	}
	m.path = m.path[:base+words]
	clear(m.path[base:])
	m.top().add(d)
	m.pending.add(d)
	m.unseen.remove(d)
	for next := arrows.firstShared(m.unseen); next != none; next = arrows.firstShared(m.unseen) {
		m.visit(n, next)
	}
	for w := range arrows {
		for arrows[w]&m.pending[w]&^m.top()[w] != 0 {
			last := m.top()
			m.path = m.path[:len(m.path)-words]
			m.top().unite(last)
		}
	}
	if len(m.path) > base {
		m.confine(n, m.top())
		m.path = m.path[:base]
	}
}

func (m *matcher) top() digits { return m.path[len(m.path)-len(m.used):] }

// confine closes a component.
func (m *matcher) confine(n *narrower, component digits) {
	if component.firstShared(m.spare) == none {
		m.necessary.unite(component)
	}
	for d := component.firstShared(m.pending); d != none; d = component.firstShared(m.pending) {
		m.pending.remove(d)
		if !m.spare.has(d) {
			n.keep(m.holder[d], component)
		}
	}
}

package packed

import (
	"math/bits"
	"slices"
)

// A diagramCheck keeps the values that lie on a path through a diagram. Nodes
// are bits, so one move takes all the edges of a value that go the same distance
// between the same two words.
type diagramCheck struct {
	layers []wordLayer
	end    int32
}

type wordLayer struct {
	slot  int32
	moves [][]move // for each bit of the slot
}

type move struct {
	sources  uint64
	from, to int32 // words
	turn     int
}

func (b *board) addDiagram(d Diagram, variables []variable) {
	own, scope := make([]variable, len(d.Layers)), make([]int32, len(d.Layers))
	for i, l := range d.Layers {
		own[i], scope[i] = variables[l.Variable], variables[l.Variable].slot
	}
	if sum := b.newSumCheck(d, own); sum != nil {
		b.add(sum, scope)
		return
	}
	c := &diagramCheck{end: d.End}
	for i, l := range d.Layers {
		c.layers = append(c.layers, b.newWordLayer(l.Edges, own[i]))
	}
	b.nodeWords = max(b.nodeWords, int(d.End)/64+1)
	b.add(c, scope)
}

func (b *board) newWordLayer(edges []Edge, v variable) wordLayer {
	l := wordLayer{v.slot, make([][]move, b.start[v.slot].Highest())}
	for _, e := range edges {
		moves := &l.moves[int(e.Value)-v.least]
		m := move{from: e.From / 64, to: e.To / 64, turn: int(e.To-e.From) & 63}
		// Edges come in order of their source, so a like move is a recent one.
		at := len(*moves) - 1
		for at >= 0 && (*moves)[at].from == m.from && ((*moves)[at].to != m.to || (*moves)[at].turn != m.turn) {
			at--
		}
		if at < 0 || (*moves)[at].from != m.from {
			at, *moves = len(*moves), append(*moves, m)
		}
		(*moves)[at].sources |= 1 << (e.From % 64)
	}
	return l
}

func (c *diagramCheck) run(s *searcher) bool {
	reached, useful := s.reached[:c.end/64+1], s.useful[:c.end/64+1]
	clear(reached)
	clear(useful)
	reached[0], useful[c.end/64] = 1, 1<<(c.end%64)
	for _, l := range c.layers[:len(c.layers)-1] {
		for value := range s.state[l.slot].Digits() {
			for _, m := range l.moves[value-1] {
				reached[m.to] |= bits.RotateLeft64(reached[m.from]&m.sources, m.turn)
			}
		}
	}
	for _, l := range slices.Backward(c.layers) {
		var used mask
		for values := s.state[l.slot]; values != 0; values &= values - 1 {
			moves, any := l.moves[values.Lowest()-1], uint64(0)
			for _, m := range moves {
				sources := bits.RotateLeft64(useful[m.to], -m.turn) & reached[m.from] & m.sources
				useful[m.from] |= sources
				any |= sources
			}
			if s.steps += uint64(len(moves)+8) / 16; any != 0 {
				used |= values & -values
			}
		}
		if !s.keep(l.slot, used) {
			return false
		}
	}
	return true
}

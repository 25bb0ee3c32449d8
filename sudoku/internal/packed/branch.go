package packed

import (
	"math"
	"slices"
)

var (
	alpha   = float64(tune("ALPHA", 40)) / 1000
	rate    = float32(tune("RATE", 20)) / 100
	wdeg    = float32(tune("WDEG", 300)) / 100
	growth  = 1 + 1/float32(tune("DECAY", 1000))
	own     = float32(tune("OWN", 0)) / 100
	initial = float32(tune("INIT", 30)) / 100
	negs    = float32(tune("NEGS", 3)) / 100
	valueBy = tune("VAL", 0)
	houses  = float32(tune("HOUSES", 200)) / 100
)

// A guide learns where to branch.
type guide struct {
	sizes   [][MaxSide]float32 // for each cell and digit, a guess at the size of its branch
	weights []float32          // for each slot, its part in recent dead ends
	halves  []float32
	unit    float32 // grows, so that older weights fade
}

func newGuide(b *board) guide {
	g := guide{sizes: make([][MaxSide]float32, b.cells), weights: make([]float32, len(b.start)), unit: 1}
	g.halves = slices.Repeat([]float32{0.5}, len(b.start))
	for cell := range g.sizes {
		for d := range MaxSide {
			g.sizes[cell][d] = initial
		}
	}
	return g
}

func (g *guide) clone() guide {
	return guide{slices.Clone(g.sizes), slices.Clone(g.weights), slices.Clone(g.halves), g.unit}
}

// blame shares a dead end among the slots of the check that met it.
func (g *guide) blame(slots []int32) {
	share := wdeg * g.unit / float32(len(slots))
	for _, slot := range slots {
		g.weights[slot] += share
	}
	if g.unit *= growth; g.unit > 1e9 {
		for slot := range g.weights {
			g.weights[slot] = g.weights[slot]/g.unit + 1e-9
		}
		g.unit = 1
	}
}

// note records how many candidates a guess removed, if it did not fail at once.
func (g *guide) note(cell int32, digit mask, removed float32, alive, half bool) {
	size := negs
	if alive {
		size += float32(math.Exp(-alpha * float64(removed)))
	} else {
		g.weights[cell] += own * g.unit
	}
	if half {
		g.halves[cell] += (size - g.halves[cell]) * rate / 2
		return
	}
	for m := digit; m != 0; m &= m - 1 {
		at := &g.sizes[cell][index(m)]
		*at += (size/float32(digit.Count()) - *at) * rate
	}
}

var split = tune("SPLIT", 99)
var perCount = tune("PC", 0)

// choose returns the guess to make, or a cell of -1 if all are settled.
func (g *guide) choose(b *board, state []mask) (cell int32, digit mask, ways int) {
	cells, all := state[:b.cells], b.houses
	cell = -1
	least := float32(math.MaxFloat32)
	for c, m := range cells {
		if m.Single() {
			continue
		}
		var size float32
		for sizes := &g.sizes[c]; m != 0; m &= m - 1 {
			size += sizes[index(m)]
		}
		if size /= g.unit + g.weights[c]; size < least {
			cell, least = int32(c), size
		}
	}
	if cell < 0 {
		return cell, 0, 0
	}
	half := int32(-1)
	if cellHalves > 0 {
		for c, m := range cells {
			if size := cellHalves * g.halves[c] / (g.unit + g.weights[c]); size < least && m.Count() > 3 {
				half, least = int32(c), size
			}
		}
	}
	if sumHalves > 0 {
		for _, slot := range b.summed {
			if !state[slot].Single() {
				var weight float32
				for _, c := range b.unders[slot] {
					weight += g.unit + g.weights[c]
				}
				if size := sumHalves * g.halves[slot] * float32(len(b.unders[slot])) / weight; size < least {
					half, least = slot, size
				}
			}
		}
	}
	if half >= 0 {
		m := state[half]
		for range m.Count() / 2 {
			digit |= m & -m
			m &= m - 1
		}
		return half, digit, -2
	}
	if houses > 0 {
		least *= houses
		for _, h := range all {
			for d := cells[:h.claimed+1][h.claimed] >> hp & 0xffff; d != 0; d &= d - 1 {
				var size, best, weight float32 = 0, math.MaxFloat32, 0
				var at int32
				n := 0
				for _, c := range h.cells {
					if cells[c]&d&-d != 0 {
						own := g.sizes[c][index(d)]
						weight += g.unit + g.weights[c]
						if size, n = size+own, n+1; own < best {
							best, at = own, c
						}
					}
				}
				if size *= float32(n) / weight; size < least && n > 1 {
					least, cell, digit, ways = size, at, d&-d, n
				}
			}
		}
		if digit != 0 {
			return
		}
	}
	m := cells[cell]
	if ways = m.Count(); ways >= split {
		for range ways / 2 {
			digit |= m & -m
			m &= m - 1
		}
		return cell, digit, 2
	}
	least = math.MaxFloat32
	for ; m != 0; m &= m - 1 {
		size := g.sizes[cell][index(m)]
		if valueBy == 1 {
			size = -size
		} else if valueBy == 2 {
			size = 0
		}
		if size < least {
			digit, least = m&-m, size
		}
	}
	return cell, digit, ways
}

var cellHalves, sumHalves = float32(tune("CH", 0)) / 100, float32(tune("SH", 0)) / 100
var hp = tune("HP", 32)

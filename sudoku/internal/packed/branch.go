package packed

import (
	"math"
	"slices"
)

var (
	alpha   = float64(tune("ALPHA", 10)) / 1000
	rate    = float32(tune("RATE", 20)) / 100
	wdeg    = float32(tune("WDEG", 300)) / 100
	growth  = 1 + 1/float32(tune("DECAY", 1000))
	own     = float32(tune("OWN", 0)) / 100
	initial = float32(tune("INIT", 30)) / 100
	negs    = float32(tune("NEGS", 3)) / 100
	valueBy = tune("VAL", 0)
	houses  = float32(tune("HOUSES", 0)) / 100
)

// A guide learns where to branch.
type guide struct {
	sizes   [][MaxSide]float32 // for each cell and digit, a guess at the size of its branch
	weights []float32          // for each slot, its part in recent dead ends
	unit    float32            // grows, so that older weights fade
}

func newGuide(b *board) guide {
	g := guide{sizes: make([][MaxSide]float32, b.cells), weights: make([]float32, len(b.start)), unit: 1}
	for cell := range g.sizes {
		for d := range MaxSide {
			g.sizes[cell][d] = initial
		}
	}
	return g
}

func (g *guide) clone() guide { return guide{slices.Clone(g.sizes), slices.Clone(g.weights), g.unit} }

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
func (g *guide) note(cell int32, digit mask, removed int, alive bool) {
	size := negs
	if alive {
		size += float32(math.Exp(-alpha * float64(removed)))
	} else {
		g.weights[cell] += own * g.unit
	}
	at := &g.sizes[cell][index(digit)]
	*at += (size - *at) * rate
}

// choose returns the guess to make, or a cell of -1 if all are settled.
func (g *guide) choose(cells []mask) (cell int32, digit mask) {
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
		return cell, 0
	}
	least = math.MaxFloat32
	for m := cells[cell]; m != 0; m &= m - 1 {
		size := g.sizes[cell][index(m)]
		if valueBy == 1 {
			size = -size
		}
		if size < least {
			digit, least = m&-m, size
		}
	}
	return cell, digit
}

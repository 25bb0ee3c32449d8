package bands

// What the steps of a join cost, in nanoseconds on a machine where a node of the
// 9x9 search takes 100. Only the ratios matter. Set on sparse grids of 0 to 17 givens.
const (
	setUpCost  = 10e6
	pairCost   = 1500 // finding two rows, and sometimes working them out
	gatherCost = 2    // for each entry of those rows
	termCost   = 0.1  // for each product

	nodeCost = 100
)

// A Plan is a grid, turned so that joining its bands costs least.
type Plan struct {
	grid Grid
	cost float64
}

// NewPlan takes a millisecond or two. The tighter the candidates, the quicker the
// count: a placed digit should have left its row, column and box.
func NewPlan(g *Grid) *Plan {
	var best *Plan
	relabellings := float64(classesOf(g[:]).relabellings())
	for _, turned := range []Grid{*g, g.transposed()} {
		stacks := [3]*stack{newStack(&turned, 0), newStack(&turned, 1), newStack(&turned, 2)}
		for first := range stacks {
			s0, s1, s2 := stacks[first], stacks[(first+1)%3], stacks[(first+2)%3]
			top := mostSettled(s0, s1)
			pairs := float64(s0.size) * float64(s1.size) / (relabellings * float64(len(s0.columnOrders)*len(s1.columnOrders)))
			entries := len(s2.live[(top+1)%3]) + len(s2.live[(top+2)%3])
			terms := s2.size / len(s2.columnOrders)
			cost := setUpCost + pairs*(pairCost+gatherCost*float64(entries)+termCost*float64(terms))
			if best == nil || cost < best.cost {
				best = &Plan{turned.rotated(top, first), cost}
			}
		}
	}
	return best
}

// mostSettled returns the band with the fewest partitions in two stacks. On top,
// it leaves the most splits to each, which keeps the vectors full.
func mostSettled(s0, s1 *stack) (top int) {
	choices := func(band int) int { return len(s0.live[band]) * len(s1.live[band]) }
	for band := range 3 {
		if choices(band) < choices(top) {
			top = band
		}
	}
	return top
}

// Nodes estimates the cost of Count, as the number of nodes that the 9x9 search
// would visit in the same time.
func (p *Plan) Nodes() float64 { return p.cost / nodeCost }

package probe

import "math"

// A walker tames the rare heavy walk, after Purdom (1978). A node's weight is
// the number of nodes that it stands for. Where one branch would pass a ceiling,
// the walk follows several and shares the weight among them. The guesses are
// still right on average, and they meet deep, rare solutions far more often.
type walker struct {
	*prober

	// Logarithms to base 2.
	ceiling, nodes, solutions float64

	deadline uint64 // in steps; after it, the walk no longer forks
}

const (
	// nodesPerWalk sets the ceiling, as that part of the whole tree. More would
	// make fewer and better walks; this gave the narrowest intervals on testdata/cover.
	nodesPerWalk = 64

	// forkingSteps keeps a walk short when the tree is far larger than was thought.
	forkingSteps = 10e6
)

// guess makes one walk from the root.
func (w *walker) guess(ceiling float64) (nodes, solutions float64) {
	w.ceiling, w.nodes, w.solutions = ceiling, math.Inf(-1), math.Inf(-1)
	w.deadline = w.Steps() + forkingSteps
	w.walk(0)
	w.Ascend(0)
	return w.nodes, w.solutions
}

// walk goes on from the present node, and ends somewhere below it.
func (w *walker) walk(weight float64) {
	for {
		w.nodes = addLogs(w.nodes, weight)
		degree := w.Degree()
		if degree == 0 {
			break
		}
		weight += math.Log2(float64(degree))
		follow := 1
		if weight > w.ceiling && w.Steps() < w.deadline {
			follow = int(min(math.Ceil(math.Exp2(weight-w.ceiling)), float64(degree)))
			weight -= math.Log2(float64(follow))
		}
		// Evenly spaced from a random start, so that each branch has the same chance.
		start, depth := w.below(degree), w.Depth()
		for i := 1; i < follow; i++ {
			w.Descend((start + i*degree/follow) % degree)
			w.walk(weight)
			w.Ascend(depth)
		}
		w.Descend(start)
	}
	if w.Solved() {
		w.solutions = addLogs(w.solutions, weight)
	}
}

// addLogs returns log₂(2ᵃ + 2ᵇ). At most one of them is -Inf.
func addLogs(a, b float64) float64 {
	return max(a, b) + math.Log2(1+math.Exp2(-math.Abs(a-b)))
}

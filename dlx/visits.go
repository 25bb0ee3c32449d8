package dlx

import (
	"slices"
	"sync"
)

// mostVisits is how many solutions are remembered. An engine that gets that
// far is doing well, and keeps the job.
const mostVisits = 64

// visits lets several engines list one problem in turn, with no solution seen twice.
type visits struct {
	earlier [][]int32 // from the turns that are over, each sorted, and in order

	mu     sync.Mutex
	recent [][]int32
}

// once wraps a job's Visit, so that it is spared the solutions of earlier turns.
func (v *visits) once(visit func([]int32) bool) func([]int32) bool {
	if visit == nil {
		return nil
	}
	return func(solution []int32) bool {
		if len(v.earlier) > 0 {
			slices.Sort(solution)
			if _, seen := slices.BinarySearchFunc(v.earlier, solution, slices.Compare); seen {
				return true
			}
		}
		v.mu.Lock()
		if len(v.recent) < mostVisits {
			v.recent = append(v.recent, slices.Clone(solution))
		}
		v.mu.Unlock()
		return visit(solution)
	}
}

// tooMany reports whether solutions may have been forgotten, so that no other engine
// may take over.
func (v *visits) tooMany() bool { return len(v.earlier)+len(v.recent) >= mostVisits }

// handOver ends a turn.
func (v *visits) handOver() {
	for _, solution := range v.recent {
		slices.Sort(solution)
	}
	v.earlier, v.recent = append(v.earlier, v.recent...), nil
	slices.SortFunc(v.earlier, slices.Compare)
}

package covertest

import (
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// Solutions lists the solutions of m, sorted, by trying sets of options.
func Solutions(m *matrix.Matrix) [][]int32 {
	var all [][]int32
	var extend func(chosen []int32, from int32)
	extend = func(chosen []int32, from int32) {
		fits, complete := Judge(m, chosen)
		if !fits {
			return
		}
		if complete {
			all = append(all, slices.Clone(chosen))
		}
		for o := from; int(o) < m.Options(); o++ {
			extend(append(chosen, o), o+1)
		}
	}
	extend([]int32{}, 0)
	return all
}

// Judge reports whether the options fit together, and whether they also cover
// every primary item often enough.
func Judge(m *matrix.Matrix, options []int32) (fits, complete bool) {
	covers := make([]int32, m.Items)
	colours := make([]int32, m.Items)
	for _, o := range options {
		for _, e := range m.Option(o) {
			covers[e.Item]++
			if m.IsPrimary(e.Item) {
				if covers[e.Item] > m.Bound(e.Item).Max {
					return false, false
				}
			} else if covers[e.Item] > 1 && (e.Colour == 0 || e.Colour != colours[e.Item]) {
				return false, false
			}
			colours[e.Item] = e.Colour
		}
	}
	for i := range int32(m.Primary) {
		if covers[i] < m.Bound(i).Min {
			return true, false
		}
	}
	return true, true
}

// Package narrow removes candidates that no solution uses, before any search.
package narrow

import "github.com/dlxkit/dlxkit/sudoku/internal/candidate"

// Singles removes each settled cell's digit from the rest of its groups, until
// no more cells settle. It reports false if a cell is left with no digit.
func Singles(t *candidate.Table, groups [][]int32) bool {
	for changed := true; changed; {
		changed = false
		for _, group := range groups {
			for _, cell := range group {
				if t.Count(int(cell)) == 0 {
					return false
				}
				d := t.Single(int(cell))
				for _, other := range group {
					if d != 0 && other != cell && t.Has(int(other), d) {
						t.Remove(int(other), d)
						changed = true
					}
				}
			}
		}
	}
	return true
}

// Package spelling matches names as people type them.
package spelling

import "strings"

// Fold returns a name in lower case, with no hyphens, underscores or spaces.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// Nearest returns the known name that is most like name, if any is near enough
// to have been meant.
func Nearest(name string, known []string) (nearest string, ok bool) {
	name = Fold(name)
	best := 0
	for _, candidate := range known {
		folded := Fold(candidate)
		if len(name) > 2*len(folded) {
			continue
		}
		if n := edits(name, folded); 2*n <= max(len(name), len(folded)) && (!ok || n < best) {
			nearest, best, ok = candidate, n, true
		}
	}
	return nearest, ok
}

// edits counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func edits(a, b string) int {
	cost := make([][]int, len(a)+1) // of turning a[:i] into b[:j]
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}

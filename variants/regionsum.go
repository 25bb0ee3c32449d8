package variants

import (
	"math"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A RegionSum is a line with the same sum in each box or region that it passes
// through. Each visit to a region is a segment.
type RegionSum struct{ Segments [][]sudoku.Cell }

func (r RegionSum) String() string { return named("region-sum line", slices.Concat(r.Segments...)) }

// Cover implements [sudoku.Rule].
func (r RegionSum) Cover(c *sudoku.Cover) {
	if len(r.Segments) < 2 || slices.ContainsFunc(r.Segments, func(s []sudoku.Cell) bool { return len(s) == 0 }) {
		c.Errorf("it must pass through two regions or more")
		return
	}
	coverEqualSums(c, r.Segments)
}

// coverEqualSums ties each part to the shortest, which has the fewest sums.
func coverEqualSums(c *sudoku.Cover, parts [][]sudoku.Cell) {
	parts = slices.Clone(parts)
	slices.SortStableFunc(parts, func(a, b []sudoku.Cell) int { return len(a) - len(b) })
	for _, part := range parts[1:] {
		weights := append(slices.Repeat([]int{-1}, len(parts[0])), slices.Repeat([]int{1}, len(part))...)
		c.WeightedSum(slices.Concat(parts[0], part), weights, 0)
	}
}

// Allows implements [sudoku.Rule].
func (r RegionSum) Allows(g sudoku.Grid) bool {
	low, high := 0, math.MaxInt
	for _, segment := range r.Segments {
		least, most := sumRange(g, segment...)
		low, high = max(low, least), min(high, most)
	}
	return low <= high
}

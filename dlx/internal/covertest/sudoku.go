package covertest

import (
	"math/rand/v2"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// Sudoku returns a solvable puzzle with boxes of that side, in which each cell is
// given with that probability. The items are cells, then the digits of rows, of
// columns and of boxes.
func Sudoku(rng *rand.Rand, box int, given float64) *matrix.Matrix {
	side := box * box
	cells := side * side
	itemsOf := func(cell, digit int) [4]int {
		row, col := cell/side, cell%side
		return [4]int{cell, cells + row*side + digit, 2*cells + col*side + digit, 3*cells + (row/box*box+col/box)*side + digit}
	}
	settled := make([]bool, 4*cells)
	for cell := range cells {
		if row := cell / side; rng.Float64() < given {
			for _, item := range itemsOf(cell, (row%box*box+row/box+cell)%side) {
				settled[item] = true
			}
		}
	}
	numbers, open := make([]int32, len(settled)), 0
	for item := range settled {
		if numbers[item] = int32(open); !settled[item] {
			open++
		}
	}
	m := matrix.New(slices.Repeat([]matrix.Bound{matrix.Once}, open), 0)
	for placement := range cells * side {
		items := itemsOf(placement/side, placement%side)
		if !slices.ContainsFunc(items[:], func(item int) bool { return settled[item] }) {
			var option [4]matrix.Entry
			for i, item := range items {
				option[i].Item = numbers[item]
			}
			m.Add(option[:]...)
		}
	}
	return m
}

// Package window lays out the windows of a windoku.
package window

import "github.com/dlxkit/dlxkit/sudoku"

// All returns the cells of each window, row by row.
func All(s sudoku.Shape) [][]sudoku.Cell {
	if !s.HasBoxes() || s.Validate() != nil {
		return nil
	}
	var windows [][]sudoku.Cell
	for top := 1; top+s.BoxRows < s.Side; top += s.BoxRows + 1 {
		for left := 1; left+s.BoxCols < s.Side; left += s.BoxCols + 1 {
			window := s.Box(sudoku.Cell{})
			for i, cell := range window {
				window[i] = sudoku.Cell{Row: top + cell.Row, Col: left + cell.Col}
			}
			windows = append(windows, window)
		}
	}
	return windows
}

package variants

import "github.com/dlxkit/dlxkit/sudoku"

// Windoku makes box-sized windows, one cell in from the edges and one cell
// apart, hold each digit once.
type Windoku struct{}

func (Windoku) String() string { return "the windoku rule" }

// Windows returns the cells of each window, row by row.
func (Windoku) Windows(s sudoku.Shape) [][]sudoku.Cell {
	if !s.HasBoxes() || s.Validate() != nil {
		return nil
	}
	var windows [][]sudoku.Cell
	for top := 1; top+s.BoxRows < s.Side; top += s.BoxRows + 1 {
		for left := 1; left+s.BoxCols < s.Side; left += s.BoxCols + 1 {
			window := s.Box(sudoku.Cell{})
			for i, cell := range window {
				window[i] = moved(cell, sudoku.Cell{Row: top, Col: left})
			}
			windows = append(windows, window)
		}
	}
	return windows
}

// Cover implements [sudoku.Rule].
func (w Windoku) Cover(c *sudoku.Cover) {
	windows := w.Windows(c.Shape())
	if len(windows) == 0 {
		c.Errorf("it needs a grid with boxes")
	}
	for _, window := range windows {
		c.Distinct(sudoku.Group{Name: named("window", window), Cells: window})
	}
}

// Allows implements [sudoku.Rule].
func (Windoku) Allows(g sudoku.Grid) bool {
	if !g.HasBoxes() {
		return true
	}
	for down := range (g.Side - 1) / (g.BoxRows + 1) {
		for across := range (g.Side - 1) / (g.BoxCols + 1) {
			var seen digitSet
			for i := range g.Side {
				cell := sudoku.Cell{Row: 1 + down*(g.BoxRows+1) + i/g.BoxCols, Col: 1 + across*(g.BoxCols+1) + i%g.BoxCols}
				if !seen.add(g.At(cell)) {
					return false
				}
			}
		}
	}
	return true
}

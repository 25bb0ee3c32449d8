package variants

import "github.com/dlxkit/dlxkit/sudoku"

// Diagonals makes long diagonals hold each digit once. Sudoku X has both.
type Diagonals struct {
	Main bool // from the top left
	Anti bool // from the top right
}

func (d Diagonals) String() string {
	switch {
	case d.Main && !d.Anti:
		return "the main diagonal"
	case d.Anti && !d.Main:
		return "the anti-diagonal"
	}
	return "the diagonals"
}

// Cover implements [sudoku.Rule].
func (d Diagonals) Cover(c *sudoku.Cover) {
	main, anti := sudoku.Group{Name: "the main diagonal"}, sudoku.Group{Name: "the anti-diagonal"}
	for i := range c.Shape().Side {
		main.Cells = append(main.Cells, sudoku.Cell{Row: i, Col: i})
		anti.Cells = append(anti.Cells, sudoku.Cell{Row: i, Col: c.Shape().Side - 1 - i})
	}
	if d.Main {
		c.Distinct(main)
	}
	if d.Anti {
		c.Distinct(anti)
	}
}

// Allows implements [sudoku.Rule].
func (d Diagonals) Allows(g sudoku.Grid) bool {
	var main, anti digitSet
	for i := range g.Side {
		if d.Main && !main.add(g.At(sudoku.Cell{Row: i, Col: i})) ||
			d.Anti && !anti.add(g.At(sudoku.Cell{Row: i, Col: g.Side - 1 - i})) {
			return false
		}
	}
	return true
}

package variants

import "github.com/dlxkit/dlxkit/sudoku"

// A Jigsaw has regions that each hold every digit once. A region's cells need
// not touch, and no cell is in two regions. Give the grid a shape with no boxes,
// unless the boxes are to hold as well.
type Jigsaw struct{ Regions [][]sudoku.Cell }

func (Jigsaw) String() string { return "the jigsaw" }

// Cover implements [sudoku.Rule].
func (j Jigsaw) Cover(c *sudoku.Cover) {
	taken := map[sudoku.Cell]bool{}
	for _, region := range j.Regions {
		name := named("region", region)
		if side := c.Shape().Side; len(region) != side {
			c.Errorf("%s has %d cells, not %d", name, len(region), side)
		}
		c.Distinct(sudoku.Group{Name: name, Cells: region})
		for _, cell := range region {
			if taken[cell] {
				c.Errorf("%v is in two regions", cell)
			}
			taken[cell] = true
		}
	}
}

// Allows implements [sudoku.Rule].
func (j Jigsaw) Allows(g sudoku.Grid) bool {
	for _, region := range j.Regions {
		if !differ(g, region) {
			return false
		}
	}
	return true
}

package variants

import "github.com/dlxkit/dlxkit/sudoku"

// An XV joins two cells whose digits add up to Sum: 10 for an X, 5 for a V.
type XV struct {
	Cells [2]sudoku.Cell
	Sum   int
}

func (m XV) String() string {
	if m.Sum == 5 {
		return between("V", m.Cells)
	}
	return between("X", m.Cells)
}

// Cover implements [sudoku.Rule].
func (m XV) Cover(c *sudoku.Cover) {
	if m.Sum != 5 && m.Sum != 10 {
		c.Errorf("its sum must be 5 or 10, not %d", m.Sum)
	}
	c.Sum(m.Cells[:], m.Sum)
}

// Allows implements [sudoku.Rule].
func (m XV) Allows(g sudoku.Grid) bool { return Sum{m.Cells[:], m.Sum}.Allows(g) }

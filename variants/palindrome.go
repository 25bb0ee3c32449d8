package variants

import "github.com/dlxkit/dlxkit/sudoku"

// A Palindrome is a line that reads the same both ways.
type Palindrome struct{ Cells []sudoku.Cell }

func (p Palindrome) String() string { return named("palindrome", p.Cells) }

// Cover implements [sudoku.Rule].
func (p Palindrome) Cover(c *sudoku.Cover) {
	if atLeast(c, 2, p.Cells) {
		for i := range (len(p.Cells) + 1) / 2 {
			coverEqual(c, p.Cells[i], p.Cells[len(p.Cells)-1-i])
		}
	}
}

// coverEqual makes two cells hold the same digit.
func coverEqual(c *sudoku.Cover, a, b sudoku.Cell) {
	if a != b {
		c.Pair(a, b, func(x, y int) bool { return x == y })
	} else if !c.Shape().Contains(a) {
		c.Errorf("%v is outside the grid", a)
	}
}

// Allows implements [sudoku.Rule].
func (p Palindrome) Allows(g sudoku.Grid) bool {
	for i, j := 0, len(p.Cells)-1; i < j; i, j = i+1, j-1 {
		if !agree(g, p.Cells[i], p.Cells[j]) {
			return false
		}
	}
	return true
}

package draw

import (
	"cmp"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// steps lead to the cells that share an edge, clockwise from the one above.
var steps = [4]sudoku.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

func setOf(cells []sudoku.Cell) map[sudoku.Cell]bool {
	set := make(map[sudoku.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func readingOrder(a, b sudoku.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// A wall is one side of a cell, by its index in steps.
type wall struct {
	cell sudoku.Cell
	side int
}

// outlines returns the corners of each border of an area, drawn so far inside it.
// It follows the walls, keeping the area on its right.
func outlines(cells []sudoku.Cell, inset float64) (loops [][]point) {
	inside, followed := setOf(cells), map[wall]bool{}
	for _, c := range cells {
		for side, out := range steps {
			var loop []point
			for w := (wall{c, side}); !inside[moved(c, out)] && !followed[w]; {
				followed[w] = true
				outward, onward := steps[w.side], steps[(w.side+1)%4]
				ahead, onWall := moved(w.cell, onward), centre(w.cell).plus(vector(outward).times(0.5-inset))
				switch {
				case !inside[ahead]: // turn right
					loop, w = append(loop, onWall.plus(vector(onward).times(0.5-inset))), wall{w.cell, (w.side + 1) % 4}
				case inside[moved(ahead, outward)]: // turn left
					loop, w = append(loop, onWall.plus(vector(onward).times(0.5+inset))), wall{moved(ahead, outward), (w.side + 3) % 4}
				default:
					w.cell = ahead
				}
			}
			if loop != nil {
				loops = append(loops, loop)
			}
		}
	}
	return loops
}

// isOnePiece reports whether the cells are all joined by their edges.
func isOnePiece(cells []sudoku.Cell) bool {
	left := setOf(cells)
	for queue := slices.Clone(cells[:min(len(cells), 1)]); len(queue) > 0; queue = queue[1:] {
		if c := queue[0]; left[c] {
			delete(left, c)
			for _, step := range steps {
				queue = append(queue, moved(c, step))
			}
		}
	}
	return len(left) == 0
}

package puzzlefile

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

const noRegion = -1

// usualRegion numbers the boxes as f-puzzles does. With no boxes it takes the rows.
func usualRegion(s sudoku.Shape, cell sudoku.Cell) int {
	if !s.HasBoxes() {
		return cell.Row
	}
	return cell.Row/s.BoxRows*s.BoxRows + cell.Col/s.BoxCols
}

func (f *fpuzzle) readGrid() {
	var rows [][]map[string]json.RawMessage
	f.decode("grid", &rows)
	side := len(rows)
	f.decode("size", &side)
	if len(rows) != side || slices.ContainsFunc(rows, func(row []map[string]json.RawMessage) bool { return len(row) != side }) {
		f.fail("the grid does not have %d rows of %[1]d cells", side)
	}
	f.shape = sudoku.ShapeOf(side)
	if err := f.shape.Validate(); err != nil {
		f.fail("%w", err)
	}
	if f.err != nil {
		return
	}
	f.Puzzle.Givens = sudoku.NewGrid(f.shape)
	regions := map[int]cells{}
	for _, cell := range f.shape.Cells() {
		if region := f.readCell(cell, rows[cell.Row][cell.Col]); region != noRegion {
			regions[region] = append(regions[region], cell)
		}
	}
	f.setRegions(regions)
}

// readCell reads a cell's given and marks, and returns its region.
func (f *fpuzzle) readCell(cell sudoku.Cell, keys map[string]json.RawMessage) (region int) {
	region = usualRegion(f.shape, cell)
	var digit numeral
	var given bool
	var marks []int
	targets := map[string]any{"value": &digit, "given": &given, "givenPencilMarks": &marks, "region": &region}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		switch value := keys[key]; {
		case key == "region" && string(value) == "null":
			region = noRegion
		case isEmptyJSON(value) || key == "centerPencilMarks" || key == "cornerPencilMarks" || key == "highlight": // a player's notes
		case key == "c" || key == "cArray":
			f.warn("the colours of cells are not read; if they stand for a rule, the answer leaves it out")
		case targets[key] == nil && len(f.Warnings) < 10:
			f.warn("the key %s of a cell is not read", quoted(key))
		case targets[key] != nil && json.Unmarshal(value, targets[key]) != nil:
			f.fail("the f-puzzles key %q of %v does not have its usual form", key, cell)
		}
	}
	if d, ok := f.number(digit, "digit in "+cell.String()); ok && given {
		if d < 1 || d > f.shape.Side {
			f.fail("%v holds %d, but digits run from 1 to %d", cell, d, f.shape.Side)
		}
		f.Puzzle.Givens.Set(cell, d)
	} else if ok && d != 0 {
		f.warn("digits that a player entered are not read, only the givens")
	}
	if len(marks) > 0 {
		if f.Puzzle.Marks == nil {
			f.Puzzle.Marks = map[sudoku.Cell][]int{}
		}
		f.Puzzle.Marks[cell] = marks
	}
	return region
}

// setRegions gives the grid boxes if the regions are those, and a jigsaw if not.
func (f *fpuzzle) setRegions(regions map[int]cells) {
	side := f.shape.Side
	var jigsaw variants.Jigsaw
	for _, number := range slices.Sorted(maps.Keys(regions)) {
		region := regions[number]
		if len(region) != side {
			f.fail("region %d, which starts at %v, has %d cells, not %d", number+1, region[0], len(region), side)
			return
		}
		jigsaw.Regions = append(jigsaw.Regions, region)
	}
	all := func(house func(sudoku.Cell) cells) bool {
		return !slices.ContainsFunc(jigsaw.Regions, func(region cells) bool { return !slices.Equal(region, house(region[0])) })
	}
	f.shape = sudoku.Shape{Side: side}
	if !all(f.shape.Row) && !all(f.shape.Column) {
		first := jigsaw.Regions[0]
		boxed := sudoku.Shape{Side: side, BoxRows: first[side-1].Row - first[0].Row + 1, BoxCols: first[side-1].Col - first[0].Col + 1}
		if len(jigsaw.Regions) == side && all(boxed.Box) {
			f.shape = boxed
		} else {
			f.add(jigsaw)
		}
	}
	f.Puzzle.Givens.Shape = f.shape
}

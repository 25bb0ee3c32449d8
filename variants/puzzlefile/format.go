package puzzlefile

import (
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/internal/spelling"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// The formats that this package adds to those of gridtext.
const (
	YAML       gridtext.Format = "yaml"       // holds every rule of package variants
	FPuzzles   gridtext.Format = "fpuzzles"   // an f-puzzles string, or a link that holds one
	JSudoku    gridtext.Format = "jsudoku"    // a killer or killer-X on one line
	SumoCue    gridtext.Format = "sumocue"    // a 9x9 with cages, regions or diagonals, on one line
	Solo       gridtext.Format = "solo"       // a game ID of Simon Tatham's Solo
	OpenSudoku gridtext.Format = "opensudoku" // XML, with classic 9x9 puzzles
	CSV        gridtext.Format = "csv"        // a header, then a row for each puzzle
)

// Formats returns every format. Each can be read and written.
func Formats() []gridtext.Format {
	return []gridtext.Format{
		gridtext.Line, gridtext.Numbers, gridtext.Grid, gridtext.Rows, gridtext.Order, gridtext.Sheet, gridtext.Marks, gridtext.Sukaku,
		CSV, OpenSudoku, YAML, FPuzzles, JSudoku, SumoCue, Solo,
	}
}

// ParseFormat returns the format with a name, or with a usual file extension.
func ParseFormat(name string) (gridtext.Format, error) {
	f := gridtext.Format(spelling.Fold(name))
	byExtension := map[gridtext.Format]gridtext.Format{"sdm": gridtext.Line, "sdk": gridtext.Rows, "ss": gridtext.Grid, "xml": OpenSudoku, "yml": YAML}
	if meant, ok := byExtension[f]; ok {
		return meant, nil
	}
	if slices.Contains(Formats(), f) {
		return f, nil
	}
	return "", fmt.Errorf("unknown format %.40q; the formats are %s", name, spaced(Formats()))
}

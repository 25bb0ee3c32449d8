// Package gridtext reads and writes plain grids as text.
package gridtext

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"github.com/dlxkit/dlxkit/sudoku"
)

// An Entry is one puzzle of a file, or the reason why one could not be read.
type Entry struct {
	Puzzle sudoku.Puzzle
	Line   int    // where the puzzle starts or, with Err, where the fault is; from 1
	Name   string // if the file gives one
	Style  Style  // how the puzzle was written
	Err    error  // the cause alone, with no file or line

	// What the file claims, for checking. Neither is ever an input to solving.
	Solution  *sudoku.Grid
	Solutions *big.Int

	Warnings []string // what the file holds that could not be read, and may matter
}

// Options settle what a file leaves ambiguous. The zero value settles nothing.
type Options struct {
	Format           Format
	Side             int
	BoxRows, BoxCols int
	NoBoxes          bool
	Alphabet         string // the symbols for the digits, from 1 up
}

// Read returns the puzzles of r, each as soon as its text has arrived.
// Every entry is new, and the caller may keep it.
func Read(r io.Reader, o Options) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		lines := bufio.NewScanner(r)
		for number := 1; lines.Scan(); number++ {
			fields := strings.Fields(lines.Text())
			if len(fields) == 0 || fields[0][0] == '#' {
				continue
			}
			e := &Entry{Line: number, Style: Style{Format: Line}}
			e.Puzzle.Givens, e.Err = parseLine(fields[0])
			if !yield(e) {
				return
			}
		}
	}
}

// Parse returns the one puzzle in text.
func Parse(text string) (*sudoku.Puzzle, error) {
	for e := range Read(strings.NewReader(text), Options{}) {
		return &e.Puzzle, e.Err
	}
	return nil, fmt.Errorf("there is no puzzle in the text")
}

func parseLine(text string) (sudoku.Grid, error) {
	side := map[int]int{16: 4, 36: 6, 81: 9}[len(text)]
	if side == 0 {
		return sudoku.Grid{}, fmt.Errorf("the line has %d cells, not 81", len(text))
	}
	g := sudoku.NewGrid(sudoku.ShapeOf(side))
	for i, c := range []byte(text) {
		if c != '.' {
			g.Digits[i] = uint16(c - '0')
		}
	}
	return g, g.Validate()
}

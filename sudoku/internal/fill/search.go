package fill

import (
	"math/rand/v2"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku/internal/candidate"
)

// A search is a full grid that may have clashes. Digits count from 1.
type search struct {
	*candidate.Table
	digits  []uint16
	blocks  [][]int32 // the open cells of each block
	blockOf []int32
	holder  []int32 // for each block and digit, the cell that has it

	// A line is a group that is not a block. Line l has its tallies from
	// l*(Side+1), and each cell lists those offsets for its lines.
	lines     []int32
	lineStart []int32
	lineCells [][]int32 // the open cells of each line
	tally     []int16   // how often each line holds each digit

	clashes []int32 // every tally above 1, and some that no longer are
	listed  []bool
	moved   []int32 // for each cell, the move that last changed it
	moves   int32
	started int // how many blocks have been filled

	rng   *rand.Rand
	steps int64 // work done, in steps of a few nanoseconds
}

func newSearch(t *candidate.Table, groups [][]int32) *search {
	cells := t.Side * t.Side
	s := &search{
		Table: t, digits: make([]uint16, cells), blockOf: make([]int32, cells), moved: make([]int32, cells),
		holder: make([]int32, t.Side*(t.Side+1)), lineStart: make([]int32, cells+1),
		rng: rand.New(rand.NewPCG(1, 0)),
	}
	for cell := range s.digits {
		s.digits[cell] = uint16(t.Single(cell))
	}
	first := lastPartition(groups, t.Side)
	for g, group := range groups {
		open := slices.DeleteFunc(slices.Clone(group), func(cell int32) bool { return s.digits[cell] != 0 })
		if g < first || g >= first+t.Side {
			s.lineCells = append(s.lineCells, open)
			continue
		}
		for _, cell := range open {
			s.blockOf[cell] = int32(len(s.blocks))
		}
		s.blocks = append(s.blocks, open)
	}
	s.indexLines()
	return s
}

// lastPartition returns where the last run of groups that parts the grid starts.
func lastPartition(groups [][]int32, side int) int {
	next := slices.Repeat([]int{len(groups)}, side*side) // the next group of each cell
	end := len(groups)                                   // of the run that starts at g
	for g := len(groups) - 1; g > 0; g-- {
		if len(groups[g]) != side {
			end = g
		}
		for _, cell := range groups[g] {
			end, next[cell] = min(end, next[cell]), g
		}
		if end-g == side {
			return g
		}
	}
	return 0
}

func (s *search) indexLines() {
	for _, cells := range s.lineCells {
		for _, cell := range cells {
			s.lineStart[cell]++
		}
	}
	for cell := 1; cell < len(s.lineStart); cell++ {
		s.lineStart[cell] += s.lineStart[cell-1]
	}
	s.lines = make([]int32, s.lineStart[len(s.digits)])
	for line, cells := range s.lineCells {
		for _, cell := range cells {
			s.lineStart[cell]--
			s.lines[s.lineStart[cell]] = int32(line * (s.Side + 1))
		}
	}
	s.tally = make([]int16, len(s.lineCells)*(s.Side+1))
	s.listed = make([]bool, len(s.tally))
}

func (s *search) linesOf(cell int32) []int32 { return s.lines[s.lineStart[cell]:s.lineStart[cell+1]] }

func (s *search) holders(cell int32) []int32 {
	return s.holder[int(s.blockOf[cell])*(s.Side+1):][:s.Side+1]
}

// load returns how many of the cell's lines hold the digit.
func (s *search) load(cell int32, d uint16) (lines int) {
	for _, line := range s.linesOf(cell) {
		lines += int(min(s.tally[line+int32(d)], 1))
	}
	return lines
}

func (s *search) put(cell int32, d uint16) {
	s.digits[cell], s.holders(cell)[d], s.moved[cell] = d, cell, s.moves
	for _, line := range s.linesOf(cell) {
		at := line + int32(d)
		if s.tally[at]++; s.tally[at] > 1 && !s.listed[at] {
			s.clashes, s.listed[at] = append(s.clashes, at), true
		}
	}
}

func (s *search) lift(cell int32) {
	for _, line := range s.linesOf(cell) {
		s.tally[line+int32(s.digits[cell])]--
	}
}

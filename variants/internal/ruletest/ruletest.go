// Package ruletest makes small random puzzles with every rule, and solves them
// by brute force, for tests.
package ruletest

import (
	"math/rand/v2"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A Maker draws rules that mostly fit one full grid, so that counts are seldom 0.
type Maker struct {
	*rand.Rand
	Solution sudoku.Grid
}

// NewMaker returns a maker with a random grid of that shape.
func NewMaker(seed uint64, shape sudoku.Shape) *Maker {
	m := &Maker{Rand: rand.New(rand.NewPCG(seed, 0))}
	order := func() []int { return m.Perm(shape.Side) }
	fill(sudoku.NewGrid(shape), 0, order, func(g sudoku.Grid) bool {
		m.Solution = g.Clone()
		return false
	})
	return m
}

// Puzzle returns a puzzle with the rules, and all but some cells of the grid as givens.
func (m *Maker) Puzzle(blanks int, rules ...sudoku.Rule) *sudoku.Puzzle {
	p := &sudoku.Puzzle{Givens: m.Solution.Clone(), Rules: rules}
	for _, i := range m.Perm(len(p.Givens.Digits))[:blanks] {
		p.Givens.Digits[i] = 0
	}
	return p
}

// Solutions tries every grid that fits the givens and houses, and keeps those
// that each rule's Allows accepts.
func Solutions(p *sudoku.Puzzle) (solutions []sudoku.Grid) {
	digits := make([]int, p.Givens.Side)
	for i := range digits {
		digits[i] = i
	}
	fill(p.Givens.Clone(), 0, func() []int { return digits }, func(g sudoku.Grid) bool {
		if !slices.ContainsFunc(p.Rules, func(r sudoku.Rule) bool { return !r.Allows(g) }) {
			solutions = append(solutions, g.Clone())
		}
		return true
	})
	return solutions
}

// fill visits each way to fill the blanks from cell i on, until visit returns false.
func fill(g sudoku.Grid, i int, order func() []int, visit func(sudoku.Grid) bool) bool {
	for i < len(g.Digits) && g.Digits[i] != 0 {
		i++
	}
	if i == len(g.Digits) {
		return visit(g)
	}
	taken, row, col := 0, i/g.Side, i%g.Side
	for k := range g.Side {
		taken |= 1<<g.Digits[row*g.Side+k] | 1<<g.Digits[k*g.Side+col]
		if g.HasBoxes() {
			taken |= 1 << g.Digits[(row-row%g.BoxRows+k/g.BoxCols)*g.Side+col-col%g.BoxCols+k%g.BoxCols]
		}
	}
	defer func() { g.Digits[i] = 0 }()
	for _, d := range order() {
		if g.Digits[i] = uint16(d + 1); taken&(2<<d) == 0 && !fill(g, i+1, order, visit) {
			return false
		}
	}
	return true
}

// Rule draws a rule of a kind. Nine times in ten it is one that the grid obeys,
// if there is such a rule.
func (m *Maker) Rule(k Kind) sudoku.Rule {
	rule := k.draw(m)
	for tries := min(m.IntN(10), 1) * 200; tries > 0 && !rule.Allows(m.Solution); tries-- {
		rule = k.draw(m)
	}
	return rule
}

func (m *Maker) between(least, most int) int { return least + m.IntN(most-least+1) }

func (m *Maker) digit() int { return m.between(1, m.Solution.Side) }

func (m *Maker) cell() sudoku.Cell { return m.Solution.Cell(m.IntN(len(m.Solution.Digits))) }

// line returns from least to most cells, each a king's move from the last where it can be.
func (m *Maker) line(least, most int) []sudoku.Cell {
	line := []sudoku.Cell{m.cell()}
	for length := m.between(least, most); len(line) < length; {
		last := line[len(line)-1]
		next := sudoku.Cell{Row: last.Row + m.between(-1, 1), Col: last.Col + m.between(-1, 1)}
		if m.IntN(12) == 0 {
			next = m.cell()
		}
		if m.Solution.Contains(next) && !slices.Contains(line, next) {
			line = append(line, next)
		}
	}
	return line
}

func (m *Maker) pair() [2]sudoku.Cell { return [2]sudoku.Cell(m.line(2, 2)) }

// rowOrColumn returns one from either end.
func (m *Maker) rowOrColumn() []sudoku.Cell {
	line := [...][]sudoku.Cell{m.Solution.Row(m.cell()), m.Solution.Column(m.cell())}[m.IntN(2)]
	if m.IntN(2) == 0 {
		slices.Reverse(line)
	}
	return line
}

// nearSum returns the sum of the cells, or one more.
func (m *Maker) nearSum(cells []sudoku.Cell) int {
	sum := m.IntN(2)
	for _, cell := range cells {
		sum += m.Solution.At(cell)
	}
	return sum
}

// edges returns the pairs that share an edge and whose digits are marked, and a few more.
func (m *Maker) edges(marked func(x, y int) bool) (pairs [][2]sudoku.Cell) {
	for _, a := range m.Solution.Cells() {
		for _, b := range []sudoku.Cell{{Row: a.Row + 1, Col: a.Col}, {Row: a.Row, Col: a.Col + 1}} {
			if m.Solution.Contains(b) && (marked(m.Solution.At(a), m.Solution.At(b)) || m.IntN(2) == 0) {
				pairs = append(pairs, [2]sudoku.Cell{a, b})
			}
		}
	}
	return pairs
}

// regions starts from the rows, and swaps cells that hold the same digit.
func (m *Maker) regions() (regions [][]sudoku.Cell) {
	g := m.Solution
	for row := range g.Side {
		byDigit := g.Row(sudoku.Cell{Row: row})
		slices.SortFunc(byDigit, func(a, b sudoku.Cell) int { return g.At(a) - g.At(b) })
		regions = append(regions, byDigit)
	}
	for range m.between(1, 2*g.Side) {
		i, d := m.IntN(g.Side-1), m.IntN(g.Side)
		regions[i][d], regions[i+1][d] = regions[i+1][d], regions[i][d]
	}
	return regions
}

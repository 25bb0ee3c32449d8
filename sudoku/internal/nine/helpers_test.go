package nine

import (
	"math/bits"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/internal/corpus"
)

type puzzle struct {
	givens Digits
	count  uint64
}

// classic reads a file of the corpus.
func classic(tb testing.TB, set string) []puzzle {
	var puzzles []puzzle
	for _, row := range corpus.Table(tb, "classic/"+set+".tsv") {
		count, err := strconv.ParseUint(row[1], 10, 64)
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, puzzle{*parse(row[0]), count})
	}
	return puzzles
}

// parse reads a line of digits and dots. Cells past its end are blank.
func parse(line string) *Digits {
	var givens Digits
	for i, c := range line {
		if c != '.' {
			givens[i] = uint16(c - '0')
		}
	}
	return &givens
}

func boardOf(givens *Digits) (b Board) {
	b.Load(givens)
	return b
}

// marks holds the candidates of each cell, with bit 0 for the digit 1.
type marks [cells]uint16

func (m *marks) board() *Board {
	b := boardOf(new(Digits))
	for cell, candidates := range m {
		b.Keep(cell, candidates)
	}
	return &b
}

// slowSolutions is the obvious search: it tries each digit that no neighbour has
// in the blank cell that has the fewest.
func slowSolutions(m *marks, grid Digits) (solutions []Digits) {
	best, choices := -1, uint16(0)
	for cell, digit := range grid {
		if digit != 0 {
			continue
		}
		left := m[cell]
		row, col := cell/9, cell%9
		for i := range 9 {
			left &^= (1<<grid[9*row+i] | 1<<grid[9*i+col] | 1<<grid[(row/3*3+i/3)*9+col/3*3+i%3]) >> 1
		}
		if best < 0 || bits.OnesCount16(left) < bits.OnesCount16(choices) {
			best, choices = cell, left
		}
		if bits.OnesCount16(left) <= 1 {
			break
		}
	}
	if best < 0 {
		return []Digits{grid}
	}
	for grid[best] = 1; grid[best] <= 9; grid[best]++ {
		if choices>>(grid[best]-1)&1 != 0 {
			solutions = append(solutions, slowSolutions(m, grid)...)
		}
	}
	return solutions
}

// shuffled relabels the digits, reorders the lines and may transpose, none of
// which changes a count.
func shuffled(rng *rand.Rand, givens *Digits) *Digits {
	lines := func() (order []int) {
		for _, band := range rng.Perm(3) {
			for _, line := range rng.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows, cols, labels, transpose := lines(), lines(), rng.Perm(9), rng.IntN(2) == 0
	var moved Digits
	for cell, digit := range givens {
		row, col := rows[cell/9], cols[cell%9]
		if transpose {
			row, col = col, row
		}
		if digit != 0 {
			moved[9*row+col] = uint16(labels[digit-1] + 1)
		}
	}
	return &moved
}

// randomGivens keeps n cells of a solved grid.
func randomGivens(rng *rand.Rand, n int) *Digits {
	givens := shuffled(rng, parse("812753649943682175675491283154237896369845721287169534521974368438526917796318452"))
	for _, cell := range rng.Perm(cells)[n:] {
		givens[cell] = 0
	}
	return givens
}

// randomPuzzle has up to some thousands of solutions. Now and then a given is
// wrong, and may clash.
func randomPuzzle(rng *rand.Rand) *Digits {
	givens := randomGivens(rng, 29+rng.IntN(20))
	if rng.IntN(4) == 0 {
		givens[rng.IntN(cells)] = uint16(1 + rng.IntN(9))
	}
	return givens
}

func marksOf(givens *Digits) (m marks) {
	for cell, digit := range givens {
		m[cell] = anyDigit
		if digit != 0 {
			m[cell] = 1 << (digit - 1)
		}
	}
	return m
}

// randomMarks adds wrong candidates to a solved grid, and sometimes takes a right one away.
func randomMarks(rng *rand.Rand) marks {
	m := marksOf(randomGivens(rng, cells))
	for range 200 + rng.IntN(150) {
		m[rng.IntN(cells)] |= 1 << rng.IntN(9)
	}
	for range rng.IntN(4) {
		m[rng.IntN(cells)] &^= 1 << rng.IntN(9)
	}
	return m
}

func settings(threads int, limit uint64) dlx.Settings {
	return dlx.Settings{Threads: threads, Limit: limit, MaxMemory: dlx.DefaultMaxMemory}
}

func countOf(tb testing.TB, givens *Digits, s dlx.Settings) dlx.Result {
	b := boardOf(givens)
	return Search(tb.Context(), &b, s, nil)
}

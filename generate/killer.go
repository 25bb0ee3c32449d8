package generate

import (
	"slices"

	"github.com/dlxkit/dlxkit/logic"
)

// cagings is how many sets of cages are tried on one grid before it is given
// clues as well. On a 9x9 about one set in three needs none.
const cagings = 40

// addCages covers the grid with cages. It reports whether they fix the solution
// by themselves, and if so leaves the puzzle with no clues.
func (m *maker) addCages() bool {
	bare := m.current
	for try := 1; ; try++ {
		m.use(bare.withCages(m.growCages(), m.solution))
		if m.MinClues > 0 || !m.canProveMinimal() || try == cagings || m.stopped() {
			return false
		}
		if m.count(m.puzzle(), 2) == 1 {
			return true
		}
	}
}

// cageSizes returns the most cells in a cage, and the average to aim at, in
// tenths. Large cages say less, so they make harder puzzles.
func (m *maker) cageSizes() (largest, tenths int) {
	switch {
	case m.Level == logic.Easy || m.Level == logic.Medium:
		return 3, 20
	case m.Level == logic.Hard || m.Shape.Side != 9:
		return 4, 25
	}
	return 5, 28
}

// growCages starts with a cage for each cell, and joins cages across random edges.
func (m *maker) growCages() [][]int32 {
	c := caging{maker: m, of: make([]int32, len(m.solution)), members: make([][]int32, len(m.solution)), count: len(m.solution)}
	for cell := range int32(len(m.solution)) {
		c.of[cell], c.members[cell] = cell, []int32{cell}
	}
	largest, tenths := m.cageSizes()
	isLone := func(cell int32) bool { return len(c.members[c.of[cell]]) == 1 }
	walls := edges(m.Shape.Side)
	for _, wanted := range []func(a, b int32) bool{
		func(a, b int32) bool { return isLone(a) && isLone(b) && m.random.IntN(3) == 0 },
		func(a, b int32) bool { return isLone(a) || isLone(b) },
		func(_, _ int32) bool { return c.count*tenths > 10*len(c.of) },
	} {
		shuffle(m, walls)
		for _, wall := range walls {
			if c.of[wall[0]] != c.of[wall[1]] && wanted(wall[0], wall[1]) {
				c.join(wall, largest)
			}
		}
	}
	return parts(c.of)
}

type caging struct {
	*maker
	of      []int32   // the cage of each cell, named after one of its cells
	members [][]int32 // the cells of each cage
	count   int
}

// join knocks down a wall and its images under the symmetry, unless a cage would
// then be too large or hold a digit twice.
func (c *caging) join(wall [2]int32, largest int) {
	before, count := map[int32][]int32{}, c.count
	for _, motion := range c.motions {
		a, b := c.of[motion.move(c.Shape, wall[0])], c.of[motion.move(c.Shape, wall[1])]
		if a == b {
			continue
		}
		joined := slices.Concat(c.members[a], c.members[b])
		if len(joined) > largest || c.repeatsDigit(joined) {
			for cage, cells := range before {
				c.set(cage, cells)
			}
			c.count = count
			return
		}
		for _, cage := range []int32{a, b} {
			if before[cage] == nil {
				before[cage] = c.members[cage]
			}
		}
		c.set(a, joined)
		c.count--
	}
}

func (c *caging) set(cage int32, cells []int32) {
	c.members[cage] = cells
	for _, cell := range cells {
		c.of[cell] = cage
	}
}

func (c *caging) repeatsDigit(cells []int32) bool {
	for i, a := range cells {
		if slices.ContainsFunc(cells[:i], func(b int32) bool { return c.solution[a] == c.solution[b] }) {
			return true
		}
	}
	return false
}

package bands

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/dlxkit/dlxkit/dlx"
)

const solved = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

func gridOf(line string) (g Grid) {
	for cell := range g {
		g[cell] = anyDigit
		if cell < len(line) && line[cell] != '.' {
			g[cell] = 1 << (line[cell] - '1')
		}
	}
	return g
}

// place writes a digit in a cell, and takes it from the neighbours.
func (g *Grid) place(cell int, digit digitSet) {
	row, col := cell/9, cell%9
	for i := range 9 {
		g[9*row+i] &^= digit
		g[9*i+col] &^= digit
		g[(row/3*3+i/3)*9+col/3*3+i%3] &^= digit
	}
	g[cell] = digit
}

// narrowed takes the givens of a sound puzzle from their neighbours.
func narrowed(g Grid) Grid {
	for cell, candidates := range g {
		if bits.OnesCount16(candidates) == 1 {
			g.place(cell, candidates)
		}
	}
	return g
}

// slowCount is the obvious search.
func slowCount(g Grid, placed [81]bool) (n int64) {
	best := -1
	for cell := range g {
		if !placed[cell] && (best < 0 || bits.OnesCount16(g[cell]) < bits.OnesCount16(g[best])) {
			best = cell
		}
		if best >= 0 && g[best]&(g[best]-1) == 0 {
			break
		}
	}
	if best < 0 {
		return 1
	}
	placed[best] = true
	for left := g[best]; left != 0; left &= left - 1 {
		next := g
		next.place(best, left&-left)
		n += slowCount(next, placed)
	}
	return n
}

// randomGrid blanks some digits, two lines of a band or stack, and some cells of
// a solved grid, so that it has symmetries of each kind. Some grids also gain or
// lose a few candidates, which breaks those.
func randomGrid(rng *rand.Rand) Grid {
	g := gridOf(solved)
	if rng.IntN(2) == 0 {
		g = g.transposed()
	}
	g = g.rotated(rng.IntN(3), rng.IntN(3))
	columns := 2 * rng.IntN(2)
	var absent digitSet
	for _, d := range rng.Perm(9)[:rng.IntN(4)] {
		absent |= 1 << d
	}
	for cell := range g {
		if g[cell]&absent != 0 || cell%9 < columns {
			g[cell] = anyDigit
		}
	}
	for blanks, order := 0, rng.Perm(81); blanks < 48; order = order[1:] {
		g[order[0]], blanks = anyDigit, 0
		for _, candidates := range g {
			blanks += int(candidates / anyDigit)
		}
	}
	g = narrowed(g)
	for range 3 * rng.IntN(2) {
		g[rng.IntN(81)] ^= 1 << rng.IntN(9)
	}
	return g
}

func settings(threads int) dlx.Settings {
	return dlx.Settings{Threads: threads, MaxMemory: dlx.DefaultMaxMemory}
}

func TestCountOnThreadsAgreesWithSlowSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 60 {
		g := randomGrid(rng)
		want := slowCount(g, [81]bool{})
		plan := NewPlan(&g)
		if i%2 == 0 { // any way round must give the same
			plan = &Plan{grid: g.rotated(rng.IntN(3), rng.IntN(3))}
		}
		if r := plan.Count(t.Context(), settings(1+i%3)); r.Status != dlx.Exhausted || r.Count.Int64() != want {
			t.Errorf("%v counts %v, want %d", g, r, want)
		}
	}
}

// The count is too large for the slow search, and its cases have other symmetries.
func TestCasesAddUp(t *testing.T) {
	g := narrowed(gridOf("..2......9...........4.1...15..3..9..........2.7.6.......9....8......9..........2"))
	whole := NewPlan(&g).Count(t.Context(), settings(2)).Count.Int64()
	var sum int64
	for left := g[29]; left != 0; left &= left - 1 {
		part := g
		part.place(29, left&-left)
		sum += NewPlan(&part).Count(t.Context(), settings(2)).Count.Int64()
	}
	if sum != whole || whole < 1e6 {
		t.Errorf("the whole counts %d, and its cases %d", whole, sum)
	}
}

func TestCountStops(t *testing.T) {
	empty := gridOf("")
	plan := NewPlan(&empty)

	s := settings(2)
	s.MaxMemory = 16 << 20
	if r := plan.Count(t.Context(), s); r.Status != dlx.Undecided || r.Cause != dlx.ErrMemory {
		t.Errorf("in little memory: %v, %v", r.Status, r.Cause)
	}

	g := narrowed(gridOf(".....6....59.....82....8....45........3........6..3.54...325..6"))
	plan = NewPlan(&g)
	s = settings(1)
	s.Limit = 1000
	if r := plan.Count(t.Context(), s); r.Status != dlx.Limited || r.Count.Int64() < 1000 {
		t.Errorf("with a limit: %v, %v", r, r.Status)
	}

	ctx, cancel := context.WithCancel(t.Context())
	s = settings(2)
	s.Progress = func(float64) { cancel() }
	if r := plan.Count(ctx, s); r.Status != dlx.Undecided || r.Cause != context.Canceled {
		t.Errorf("after an interrupt: %v, %v", r.Status, r.Cause)
	}
}

func TestSumTermsAgreesWithGo(t *testing.T) {
	const mostFillings = 1728
	rng := rand.New(rand.NewPCG(2, 0))
	lines := make([]line, 2*partitions)
	for i := range width * len(lines) {
		lines[i/width][i%width] = uint16(min(rng.IntN(2*mostFillings), mostFillings))
	}
	terms := make([]term, 1000)
	for i := range terms {
		terms[i] = term{uint16(rng.IntN(partitions)), uint16(rng.IntN(partitions)), rng.Uint32N(mostFillings * partitions)}
	}
	middle, bottom := lines[:partitions], lines[partitions:]
	if got, want := sumTerms(terms, middle, bottom), sumTermsGo(terms, middle, bottom); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, c := range []struct{ name, line string }{
		{"17", ".....6....59.....82....8....45........3........6..3.54...325..6"},
		{"7", ".........................................3.54......325..6"},
		{"0", ""},
	} {
		b.Run("givens="+c.name, func(b *testing.B) {
			g := narrowed(gridOf(c.line))
			for b.Loop() {
				NewPlan(&g).Count(b.Context(), settings(1))
			}
		})
	}
}

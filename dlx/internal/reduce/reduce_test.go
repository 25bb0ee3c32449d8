package reduce

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dlxkit/dlxkit/dlx/internal/covertest"
	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

var all = covertest.Features{Colours: true, Bounds: true}

func TestKeepsTheContract(t *testing.T) { covertest.Check(t, Before(links.Run), all, 200) }

func TestKeepsEverySolution(t *testing.T) {
	for seed := range uint64(5000) {
		m := covertest.Random(rand.New(rand.NewPCG(seed, 2)), all)
		sub := Matrix(t.Context(), m)
		var got [][]int32
		for _, solution := range covertest.Solutions(sub.Matrix) {
			got = append(got, slices.Sorted(slices.Values(sub.Lift(solution))))
		}
		slices.SortFunc(got, slices.Compare)
		if want := covertest.Solutions(m); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("seed %d: %+v became %+v, with solutions %v, want %v", seed, *m, *sub.Matrix, got, want)
		}
	}
}

func build(bounds []matrix.Bound, secondary int, options ...[]int32) *matrix.Matrix {
	m := matrix.New(bounds, secondary)
	for _, items := range options {
		var option []matrix.Entry
		for _, i := range items {
			option = append(option, matrix.Entry{Item: i})
		}
		m.Add(option...)
	}
	return m
}

func TestSimplifies(t *testing.T) {
	once := func(n int) []matrix.Bound { return slices.Repeat([]matrix.Bound{matrix.Once}, n) }
	for _, c := range []struct {
		name                  string
		m                     *matrix.Matrix
		items, options, taken int
	}{
		{"a chain of forced options", build(once(4), 0, []int32{0, 1}, []int32{1, 2}, []int32{2, 3}), 0, 0, 2},
		{"items that go together", build(once(2), 1, []int32{0, 1, 2}, []int32{0, 1, 2}, []int32{0, 1}), 1, 3, 0},
		{"an option that blocks item 0", build(once(3), 0, []int32{0, 1}, []int32{0, 2}, []int32{1, 2}, []int32{1}, []int32{2}), 3, 4, 0},
	} {
		sub := Matrix(t.Context(), c.m)
		if sub.Items != c.items || sub.Options() != c.options || len(sub.Prefix.Taken) != c.taken {
			t.Errorf("%s: %d items and %d options are left, and %v taken", c.name, sub.Items, sub.Options(), sub.Prefix.Taken)
		}
	}
}

func TestRaisesABoundThatCannotBePassed(t *testing.T) {
	m := build([]matrix.Bound{{Min: 2, Max: 2}, {Min: 1, Max: 2}}, 0, []int32{0, 1}, []int32{0, 1}, []int32{0, 1}, []int32{0})
	if got, want := Matrix(t.Context(), m).Bound(1), (matrix.Bound{Min: 1, Max: 3}); got != want {
		t.Errorf("the bound is %v, want %v", got, want)
	}
}

package covertest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// A renaming is a permutation of the items, and one of the colours.
type renaming struct{ items, colours []int32 }

// symmetric returns a problem that one or two random renamings leave as it is.
// One in four then gets a flaw, which must not be overlooked.
func symmetric(rng *rand.Rand, f Features) *matrix.Matrix {
	like := Random(rng, f)
	renamings := []renaming{randomRenaming(rng, like), randomRenaming(rng, like)}[rng.IntN(2):]
	bounds := make([]matrix.Bound, like.Primary)
	for i := range int32(like.Primary) {
		for _, alike := range images([]matrix.Entry{{Item: i}}, renamings) {
			bounds[alike[0].Item] = like.Bound(i)
		}
	}
	most := 24
	if like.Bounded() {
		most = 13
	}
	var options [][]matrix.Entry
	for range 12 {
		if orbit := images(randomOption(rng, like, f.Colours), renamings); len(options)+len(orbit) <= most {
			options = append(options, orbit...)
		}
	}
	rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	switch flaw := rng.IntN(12); {
	case flaw == 0 && f.Bounds:
		bounds[0].Max++
	case flaw == 1 && len(options) > 0:
		options = options[1:]
	case flaw == 2 && len(options) > 0:
		for i, e := range options[0] {
			options[0][i].Colour = e.Colour / 2
		}
	}
	m := matrix.New(bounds, like.Items-like.Primary)
	for _, option := range options {
		m.Add(option...)
	}
	return m
}

// randomRenaming makes a few swaps, so that orbits are of all sizes.
func randomRenaming(rng *rand.Rand, m *matrix.Matrix) (r renaming) {
	for i := range int32(m.Items) {
		r.items = append(r.items, i)
	}
	r.colours = []int32{0, 1, 2, 3}
	for _, kind := range [][]int32{r.items[:m.Primary], r.items[m.Primary:], r.colours[1:]} {
		for range rng.IntN(len(kind) + 1) {
			i, j := rng.IntN(len(kind)), rng.IntN(len(kind))
			kind[i], kind[j] = kind[j], kind[i]
		}
	}
	return r
}

// images returns the different options that renamings make of one, or enough of them
// to be too many for a problem.
func images(option []matrix.Entry, renamings []renaming) (all [][]matrix.Entry) {
	seen := map[string]bool{}
	add := func(option []matrix.Entry) {
		slices.SortFunc(option, func(a, b matrix.Entry) int { return int(a.Item - b.Item) })
		if key := fmt.Sprint(option); !seen[key] {
			seen[key], all = true, append(all, option)
		}
	}
	add(option)
	for n := 0; n < len(all) && len(all) < 32; n++ {
		for _, r := range renamings {
			var image []matrix.Entry
			for _, e := range all[n] {
				image = append(image, matrix.Entry{Item: r.items[e.Item], Colour: r.colours[e.Colour]})
			}
			add(image)
		}
	}
	return all
}

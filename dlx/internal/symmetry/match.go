package symmetry

import (
	"cmp"
	"slices"
)

// match returns the image of each vertex under a symmetry that turns one set of
// labels into the other, or nil if it finds none.
//
// It pairs off the vertices in the order of their labels. If ties make that go
// wrong, it singles out an option on each side, and tries again.
func (g *graph) match(a, b labels) (image []int32) {
	image = make([]int32, len(a))
	for b != nil && !g.over() {
		from, to := g.sorted(a), g.sorted(b)
		for n, v := range from {
			image[v] = to[n]
		}
		if g.isSymmetry(image) {
			return image
		}
		first, end := g.largestClass(a, from)
		if end-first < 2 {
			break
		}
		a = g.single(a, from[first])
		b = g.singleLike(b, to[first:end], a.digest())
	}
	return nil
}

// sorted returns the vertices in the order of their labels.
func (g *graph) sorted(l labels) []int32 {
	order := make([]int32, len(l))
	for v := range order {
		order[v] = int32(v)
	}
	slices.SortFunc(order, func(v, w int32) int { return cmp.Or(cmp.Compare(l[v], l[w]), cmp.Compare(v, w)) })
	g.left -= 40 * int64(len(l))
	return order
}

// largestClass returns where the longest run of options with one label lies in order.
func (g *graph) largestClass(l labels, order []int32) (first, end int) {
	from := 0
	for n, v := range order {
		if l[v] != l[order[from]] {
			from = n
		}
		if v >= g.firstOption && n+1-from > end-first {
			first, end = from, n+1
		}
	}
	return first, end
}

// singleLike singles out the first of the vertices that gives that digest.
func (g *graph) singleLike(l labels, vertices []int32, digest uint64) labels {
	for _, v := range vertices {
		if next := g.single(l, v); next.digest() == digest || g.over() {
			return next
		}
	}
	return nil
}

// isSymmetry reports whether a permutation keeps every kind and every edge.
// Exact counts rest on this check alone.
func (g *graph) isSymmetry(image []int32) bool {
	g.left -= int64(len(g.joined))
	joinedTo := slices.Repeat([]int32{-1}, len(image))
	for v, w := range image {
		if g.kinds[v] != g.kinds[w] {
			return false
		}
		for _, x := range g.neighbours(w) {
			joinedTo[x] = w
		}
		for _, x := range g.neighbours(int32(v)) {
			if joinedTo[image[x]] != w {
				return false
			}
		}
	}
	return true
}

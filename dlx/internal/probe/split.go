package probe

import (
	"cmp"
	"container/heap"
	"context"
	"crypto/sha256"
	"fmt"
	"math/big"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// Split divides the tree of m into n parts of about equal size. It hands each
// prefix to deal with its part, from 0, and returns a hash of the whole division.
//
// It expands the largest node again and again, sizing the children by a few
// walks each, until there are many leaves to a part. It then deals the leaves out
// like cards, the largest first. Each size is rough, and neighbours err alike, but
// the errors cancel over the scattered leaves of a part. Nothing depends on the machine.
func Split(ctx context.Context, m *matrix.Matrix, n int, deal func(part int, prefix matrix.Prefix)) (digest []byte, err error) {
	s := splitter{prober: newProber(m), parts: n}
	s.source.Seed(1, 1)
	root := &subtree{size: big.NewInt(1)}
	leaves := s.grow(ctx, root)
	slices.SortFunc(leaves, compareSubtrees)
	for i, leaf := range leaves {
		if leaf.part = i % n; i/n%2 == 1 { // every other round goes backwards
			leaf.part = n - 1 - leaf.part
		}
	}
	hash := sha256.New()
	fmt.Fprintln(hash, n)
	s.Ascend(0)
	s.eachLeaf(ctx, root, func(leaf *subtree) {
		prefix := s.Prefix()
		fmt.Fprintln(hash, leaf.part, prefix.Taken, prefix.Excluded)
		deal(leaf.part, prefix)
	})
	return hash.Sum(nil), context.Cause(ctx)
}

// Branches returns a prefix for each branch at the first fork of m's tree,
// or nil if it has no fork.
func Branches(m *matrix.Matrix) (branches []matrix.Prefix) {
	p := newProber(m)
	degree := p.skipForced()
	depth := p.Depth()
	for branch := range degree {
		p.Descend(branch)
		branches = append(branches, p.Prefix())
		p.Ascend(depth)
	}
	return branches
}

// Size returns a rough number of nodes for m's tree.
func Size(m *matrix.Matrix) *big.Int { return newProber(m).size(walksPerLeaf) }

// These constants define the split. Changing one changes its hash, and parts of
// the old split would no longer merge with the new. BenchmarkBalance set them.
const (
	walksPerLeaf       = 4
	leastLeavesPerPart = 2
	mostLeavesPerPart  = 256
	mostLeaves         = 1 << 18

	// Every part repeats the whole split, so it may have only one leaf for each
	// nodesPerLeaf of a single part; but it may always take its share of freeSteps,
	// up to a hundredth, and never more than mostSteps.
	nodesPerLeaf = 64
	freeSteps    = 1e10
	mostSteps    = 2e9

	// A tree of more than 2^walkableBits nodes is for a cache to count, which
	// starts afresh on each leaf. So it gets the least leaves.
	walkableBits = 60
)

// A subtree is a node of the search tree. Its children are the branches of the
// first fork at or below it.
type subtree struct {
	parent       *subtree
	branch       int
	children     []*subtree
	size         *big.Int
	serial, part int
}

type splitter struct {
	*prober
	parts int
	made  int // how many subtrees there are below the root
}

// grow expands the largest leaves until there are enough, and returns them.
func (s *splitter) grow(ctx context.Context, root *subtree) []*subtree {
	open, forkless := largestFirst{root}, []*subtree{}
	nodes := new(big.Int).Set(root.size)
	for len(open) > 0 && ctx.Err() == nil && !s.enough(len(open)+len(forkless), nodes) {
		t := heap.Pop(&open).(*subtree)
		if s.expand(ctx, t); t.children == nil {
			forkless = append(forkless, t)
			continue
		}
		nodes.Sub(nodes, t.size)
		for _, child := range t.children {
			nodes.Add(nodes, child.size)
			heap.Push(&open, child)
		}
	}
	return append(forkless, open...)
}

func (s *splitter) enough(leaves int, nodes *big.Int) bool {
	switch {
	case s.parts == 1:
		return true
	case leaves < leastLeavesPerPart*s.parts:
		return false
	case leaves >= min(mostLeavesPerPart*s.parts, mostLeaves), s.Steps() > mostSteps, nodes.BitLen() > walkableBits:
		return true
	}
	return s.Steps() > freeSteps/uint64(max(s.parts, 100)) && nodes.Int64()/int64(s.parts) < int64(leaves)*nodesPerLeaf
}

// expand gives t its children. Walks that miss a child's large branch would leave
// it whole, to swamp a part. So half of its size comes from its own walks, and a
// quarter each from those of all the children and of t.
func (s *splitter) expand(ctx context.Context, t *subtree) {
	s.visit(t)
	degree, family := s.skipForced(), new(big.Int).Set(t.size)
	for branch, depth := 0, s.Depth(); branch < degree && ctx.Err() == nil; branch++ {
		s.Descend(branch)
		s.made++
		child := &subtree{parent: t, branch: branch, size: s.size(walksPerLeaf), serial: s.made}
		s.Ascend(depth)
		t.children = append(t.children, child)
		family.Add(family, child.size)
	}
	family.Quo(family, big.NewInt(int64(2*max(degree, 1))))
	for _, child := range t.children {
		child.size.Add(child.size, family).Rsh(child.size, 1)
	}
}

// visit moves the explorer to t.
func (s *splitter) visit(t *subtree) {
	if t.parent == nil {
		s.Ascend(0)
		return
	}
	s.visit(t.parent)
	s.skipForced()
	s.Descend(t.branch)
}

// eachLeaf moves the explorer to each leaf below t, where it is now, and calls f.
func (s *splitter) eachLeaf(ctx context.Context, t *subtree, f func(*subtree)) {
	if ctx.Err() != nil {
		return
	} else if t.children == nil {
		f(t)
		return
	}
	s.skipForced()
	depth := s.Depth()
	for _, child := range t.children {
		s.Descend(child.branch)
		s.eachLeaf(ctx, child, f)
		s.Ascend(depth)
	}
}

// compareSubtrees puts the largest first. The order is total, so that any heap
// or sort gives the same result.
func compareSubtrees(a, b *subtree) int { return cmp.Or(b.size.Cmp(a.size), a.serial-b.serial) }

// largestFirst is a heap.
type largestFirst []*subtree

func (h largestFirst) Len() int      { return len(h) }
func (h largestFirst) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *largestFirst) Push(t any)   { *h = append(*h, t.(*subtree)) }

func (h largestFirst) Less(i, j int) bool {
	return compareSubtrees(h[i], h[j]) < 0
}

func (h *largestFirst) Pop() any {
	t := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return t
}

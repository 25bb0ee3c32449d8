package probe

import (
	"cmp"
	"container/heap"
	"context"
	"crypto/sha256"
	"fmt"
	"hash"
	"math/big"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// Split divides the tree of m into n parts of about equal size. It hands each
// prefix to deal with its part, from 0, and returns a hash of the whole division.
//
// It expands the largest node again and again, sizing the children by a few
// walks each, until there are many leaves to a part. It then lays the leaves end
// to end and cuts that line into n equal lengths. Each size is rough, but their
// errors cancel over the leaves of a part. Nothing depends on the machine.
func Split(ctx context.Context, m *matrix.Matrix, n int, deal func(part int, prefix matrix.Prefix)) (digest []byte, err error) {
	s := splitter{prober: newProber(m), parts: big.NewInt(int64(n)), deal: deal, digest: sha256.New()}
	s.source.Seed(1, 1)
	root := &subtree{size: big.NewInt(1)}
	if n > 1 {
		s.grow(ctx, root, n)
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	fmt.Fprintln(s.digest, n)
	s.total = root.sum()
	s.assign(root, new(big.Int))
	s.Ascend(0)
	s.collect(root)
	return s.digest.Sum(nil), nil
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
// the old split would no longer merge with the new.
const (
	walksPerLeaf = 8

	// Every part repeats the whole split, so it may have only one leaf for each
	// nodesPerLeaf of a single part, within these bounds.
	nodesPerLeaf       = 128
	leastLeavesPerPart = 2
	mostLeavesPerPart  = 256
	mostLeaves         = 1 << 18
	mostSplitSteps     = 2e9
)

// A subtree is a node of the search tree. Its children are the branches of the
// first fork at or below it.
type subtree struct {
	parent      *subtree
	branch      int
	children    []*subtree
	size        *big.Int
	serial      int
	first, last int // the parts that its leaves fall in
}

type splitter struct {
	*prober
	parts, total *big.Int
	deal         func(part int, prefix matrix.Prefix)
	digest       hash.Hash
}

// grow expands the largest leaves until there are enough for n parts.
func (s *splitter) grow(ctx context.Context, root *subtree, n int) {
	open := largestFirst{root}
	total := new(big.Int).Set(root.size)
	for leaves := 1; len(open) > 0 && ctx.Err() == nil && !s.enough(leaves, n, total); {
		t := heap.Pop(&open).(*subtree)
		s.visit(t)
		degree := s.skipForced()
		if degree > 0 {
			total.Sub(total, t.size)
		}
		for branch, depth := 0, s.Depth(); branch < degree && ctx.Err() == nil; branch++ {
			s.Descend(branch)
			child := &subtree{parent: t, branch: branch, size: s.size(walksPerLeaf), serial: leaves}
			s.Ascend(depth)
			t.children = append(t.children, child)
			total.Add(total, child.size)
			heap.Push(&open, child)
			leaves++
		}
	}
}

func (s *splitter) enough(leaves, parts int, nodes *big.Int) bool {
	if leaves < leastLeavesPerPart*parts {
		return false
	}
	return leaves >= min(mostLeavesPerPart*parts, mostLeaves) || s.Steps() > mostSplitSteps ||
		nodes.Cmp(big.NewInt(int64(leaves)*int64(parts)*nodesPerLeaf)) < 0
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

func (t *subtree) sum() *big.Int {
	if t.children == nil {
		return t.size
	}
	sum := new(big.Int)
	for _, child := range t.children {
		sum.Add(sum, child.sum())
	}
	return sum
}

// assign gives each leaf to the part in which its middle falls.
// Before is the size of all earlier leaves, and grows by those of t.
func (s *splitter) assign(t *subtree, before *big.Int) {
	if t.children == nil {
		middle := new(big.Int).Rsh(t.size, 1)
		middle.Add(middle, before).Mul(middle, s.parts).Quo(middle, s.total)
		t.first, t.last = int(middle.Int64()), int(middle.Int64())
		before.Add(before, t.size)
		return
	}
	for _, child := range t.children {
		s.assign(child, before)
	}
	t.first, t.last = t.children[0].first, t.children[len(t.children)-1].last
}

// collect hashes and deals out the largest subtrees that lie in one part each.
// The explorer is at t.
func (s *splitter) collect(t *subtree) {
	if t.first == t.last {
		prefix := s.Prefix()
		fmt.Fprintln(s.digest, t.first, prefix.Taken, prefix.Excluded)
		s.deal(t.first, prefix)
		return
	}
	s.skipForced()
	depth := s.Depth()
	for _, child := range t.children {
		s.Descend(child.branch)
		s.collect(child)
		s.Ascend(depth)
	}
}

// largestFirst is a heap in a total order, so that any heap would pop the same.
type largestFirst []*subtree

func (h largestFirst) Len() int      { return len(h) }
func (h largestFirst) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *largestFirst) Push(t any)   { *h = append(*h, t.(*subtree)) }

func (h largestFirst) Less(i, j int) bool {
	return cmp.Or(h[j].size.Cmp(h[i].size), h[i].serial-h[j].serial) < 0
}

func (h *largestFirst) Pop() any {
	t := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return t
}

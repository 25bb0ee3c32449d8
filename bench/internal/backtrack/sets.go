package backtrack

// Algorithm X needs to know which options are still possible, and how many each
// item has. Dancing links keeps the dead options out of its lists. Here the lists
// never change: an option has a flag, and a scan steps over the dead ones. The
// choice of item is the same, so the tree is too, and any difference in time is
// the worth of the links themselves.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/dlxkit/dlxkit/dlx"
)

// A family is an exact-cover problem as plain sets. Threads share it.
type family struct {
	options [][]member // the items of each option
	items   [][]member // the options of each item
	slack   []int32    // for each primary item, its upper bound less its lower
	room    []int32    // for each primary item, its upper bound
}

// A member is an option's item or an item's option.
type member struct{ index, colour int32 }

func newFamily[O any](p *dlx.Problem[O]) *family {
	items, options, entries := p.Size()
	f := &family{options: make([][]member, 0, options), items: make([][]member, items)}
	for _, item := range p.Items() {
		if !item.Secondary {
			f.room, f.slack = append(f.room, int32(item.Most)), append(f.slack, int32(item.Most-item.Least))
		}
	}
	colours := map[string]int32{"": 0}
	sizes := make([]int, items)
	space := make([]member, 0, 2*entries)
	for _, option := range p.Options() {
		for _, e := range option {
			if _, known := colours[e.Colour]; !known {
				colours[e.Colour] = int32(len(colours))
			}
			space = append(space, member{int32(e.Item), colours[e.Colour]})
			sizes[e.Item]++
		}
		f.options, space = append(f.options, space), space[len(space):]
	}
	for i, n := range sizes {
		f.items[i], space = space[:0:n], space[n:n]
	}
	for o, option := range f.options {
		for _, item := range option {
			f.items[item.index] = append(f.items[item.index], member{int32(o), item.colour})
		}
	}
	return f
}

// Sets counts the solutions of an exact-cover problem by Algorithm X with no links.
// It ignores s.Engine and s.Progress.
func Sets[O any](ctx context.Context, p *dlx.Problem[O], s dlx.Settings) (dlx.Result, error) {
	s, err := s.WithDefaults()
	if err != nil {
		return dlx.Result{}, err
	}
	if items, options, entries := p.Size(); 16*int64(entries)+int64(items+options)*int64(24+8*s.Threads) > s.MaxMemory {
		return tooLarge(), nil
	}
	f := newFamily(p)
	return run(ctx, s, func(w *walker, width int) {
		if w.poll() {
			newSelection(f, w).search(width)
		}
	}), nil
}

// A selection is one thread's search of a family.
type selection struct {
	*walker
	family          // with a room of its own, which taking an option lessens
	live   []int32  // for each item, how many of its options are not dead
	open   []uint64 // a bit for each primary item with room
	dead   []bool   // for each option
	trail  []int32  // the dead options, latest last
}

func newSelection(f *family, w *walker) *selection {
	s := &selection{
		walker: w, family: *f,
		live:  make([]int32, len(f.items)),
		open:  make([]uint64, (len(f.room)+63)/64),
		dead:  make([]bool, len(f.options)),
		trail: make([]int32, 0, len(f.options)),
	}
	s.room = slices.Clone(f.room)
	for i, options := range f.items {
		s.live[i] = int32(len(options))
	}
	for i := range s.room {
		s.open[i/64] |= 1 << (i % 64)
	}
	return s
}

// search branches on which of an item's options is the first that it takes.
// The caller revives the options that it leaves dead.
func (s *selection) search(width int) {
	width, mine := s.enter(width)
	if !mine {
		return
	}
	item, branches := s.choose()
	if item < 0 {
		s.solved(width)
		return
	}
	width *= max(int(branches), 0)
	for _, o := range s.items[item] {
		if branches <= 0 || s.stopped {
			return
		}
		if s.dead[o.index] {
			continue
		}
		if branches--; branches > 0 {
			s.guesses++
		}
		s.kill(o.index)
		killed := len(s.trail)
		s.take(o.index)
		s.search(width)
		s.putBack(o.index, killed)
	}
	if branches > 0 && !s.stopped { // the item has enough, and takes no more
		s.step()
		s.open[item/64] ^= 1 << (item % 64)
		s.search(width)
		s.open[item/64] ^= 1 << (item % 64)
	}
}

// choose returns the first open item with the fewest branches, or -1 if none is open.
func (s *selection) choose() (best int, least int32) {
	best, least = -1, math.MaxInt32
	for word, open := range s.open {
		for ; open != 0; open &= open - 1 {
			i := word*64 + bits.TrailingZeros64(open)
			if branches := s.live[i] + 1 - max(0, s.room[i]-s.slack[i]); branches < least {
				if best, least = i, branches; least <= 0 {
					return best, least
				}
			}
		}
	}
	return best, least
}

// take puts an option in the solution, and kills those that clash with it.
func (s *selection) take(o int32) {
	s.step()
	for _, item := range s.options[o] {
		if i := item.index; int(i) < len(s.room) {
			if s.room[i]--; s.room[i] > 0 {
				continue
			}
			s.open[i/64] &^= 1 << (i % 64)
		}
		left := s.live[item.index]
		for others := s.items[item.index]; left > 0; others = others[1:] {
			if other := others[0]; !s.dead[other.index] {
				if left--; item.colour == 0 || other.colour != item.colour {
					s.kill(other.index)
				}
			}
		}
	}
}

func (s *selection) kill(o int32) {
	s.dead[o], s.trail = true, append(s.trail, o)
	for _, item := range s.options[o] {
		s.live[item.index]--
	}
}

// putBack undoes take, and revives all but that many of the dead options.
func (s *selection) putBack(o int32, killed int) {
	for _, revived := range s.trail[killed:] {
		s.dead[revived] = false
		for _, item := range s.options[revived] {
			s.live[item.index]++
		}
	}
	s.trail = s.trail[:killed]
	for _, item := range s.options[o] {
		if i := item.index; int(i) < len(s.room) {
			s.room[i]++
			s.open[i/64] |= 1 << (i % 64)
		}
	}
}

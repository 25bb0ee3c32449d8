package bands

import "math/bits"

// classes gives, for each digit, the digits that are interchangeable with it.
type classes [9]digitSet

// classesOf puts together the digits that are candidates in the same cells.
func classesOf(cells []digitSet) (c classes) {
	for d := range c {
		c[d] = anyDigit
	}
	for _, candidates := range cells {
		c = c.apart(candidates)
	}
	return c
}

// apart parts the digits in a set from those outside it.
func (c classes) apart(set digitSet) classes {
	for d := range c {
		if set>>d&1 != 0 {
			c[d] &= set
		} else {
			c[d] &^= set
		}
	}
	return c
}

// fixing returns the classes that are left once a partition has been chosen.
func (c classes) fixing(t triple) classes { return c.apart(t.part(0)).apart(t.part(1)) }

// relabellings returns the number of ways to permute digits within classes.
func (c classes) relabellings() int {
	n := 1
	for d, class := range c {
		n *= bits.OnesCount16(class >> d)
	}
	return n
}

// A relabelling gives the new bit of each digit.
type relabelling [9]uint8

// sorting returns the relabelling that, within each class, moves the lowest
// digits to the first part of t and the highest to the last. Partitions that
// differ only by interchangeable digits all end up the same.
func (c classes) sorting(t triple) (r relabelling) {
	unused := digitSet(anyDigit)
	for ; t != 0; t &= t - 1 {
		d := bits.TrailingZeros32(uint32(t)) % 9
		r[d] = uint8(bits.TrailingZeros16(c[d] & unused))
		unused &^= 1 << r[d]
	}
	return r
}

func (r *relabelling) of(t triple) (moved triple) {
	const digitOne = 1 | 1<<9 | 1<<18
	for from, to := range r {
		moved |= t >> from & digitOne << (to % 16)
	}
	return moved
}

// An orbit is a partition that stands for several, all with as many solutions.
type orbit struct {
	partition
	size uint16
}

// orbits groups the partitions of a stack's top box.
func (s *stack) orbits(c classes) (list []orbit) {
	a := theAtlas()
	var sizes [partitions]uint16
	for _, p := range s.live[0] {
		t, least := a.triples[p], fullTriple
		for _, o := range s.columnOrders {
			moved := tripleOf(t.part(o[0]), t.part(o[1]), t.part(o[2]))
			sorting := c.sorting(moved)
			least = min(least, sorting.of(moved))
		}
		sizes[a.number(least)]++
	}
	for p, size := range sizes {
		if size != 0 {
			list = append(list, orbit{partition(p), size})
		}
	}
	return list
}

// An orbitCache remembers the orbits of one stack.
type orbitCache map[classes][]orbit

func (cache orbitCache) of(s *stack, c classes) []orbit {
	list, ok := cache[c]
	if !ok {
		list = s.orbits(c)
		cache[c] = list
	}
	return list
}

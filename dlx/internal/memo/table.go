package memo

import (
	"math/big"
	"math/bits"
	"unsafe"
)

// Each layer's states are split by hash into shards. A shard is the unit that a
// thread takes, that grows at once, and that is set aside when memory is short.
const (
	shardBits = 6
	shards    = 1 << shardBits
)

// A table holds the states that wait at one layer.
type table[K key] [shards]shard[K]

// An entry is a state, and the low word of the number of ways to reach it.
type entry[K key] struct {
	key  K
	ways uint64
}

// A shard is a hash table with linear probing.
type shard[K key] struct {
	entries []entry[K] // a power of two
	high    []uint64   // the other words of each entry's ways, least first
	limbs   int        // how many those are
	states  int
	read    int // the entries before this one have been expanded
}

// hashOf differs from layer to layer. Otherwise states that pass unchanged would
// arrive in the order of their hashes, and pile up at one end of a small table.
func hashOf[K key](k K, layer int) uint64 {
	h := uint64(layer) * 0xd1342543de82ef95
	for w := 0; w < len(k); w++ {
		hi, lo := bits.Mul64(h^k[w], 0x9e3779b97f4a7c15)
		h = hi ^ lo
	}
	return h * 0xd1342543de82ef95
}

func shardOf(hash uint64) int    { return int(hash >> (64 - shardBits)) }
func placeOf(hash uint64) uint32 { return uint32(hash >> (32 - shardBits)) }

func (s *shard[K]) home(place uint32) int { return int(uint64(place) * uint64(len(s.entries)) >> 32) }

func (s *shard[K]) highOf(i int) []uint64 { return s.high[i*s.limbs:][:s.limbs] }

func (s *shard[K]) bytes() int64 {
	return int64(len(s.entries))*int64(unsafe.Sizeof(entry[K]{})) + 8*int64(len(s.high))
}

// addHigh adds a carry and some high words to the ways of entry i.
func (s *shard[K]) addHigh(i int, high []uint64, carry uint64) {
	for limb := 0; limb < len(high) || carry != 0; limb++ {
		var word uint64
		if limb < len(high) {
			word = high[limb]
		}
		if limb == s.limbs {
			s.widen(max(limb+1, len(high)))
		}
		sum := &s.high[i*s.limbs+limb]
		*sum, carry = bits.Add64(*sum, word, carry)
	}
}

func (s *shard[K]) widen(limbs int) {
	high := make([]uint64, limbs*len(s.entries))
	for i := range s.entries {
		copy(high[i*limbs:], s.highOf(i))
	}
	s.high, s.limbs = high, limbs
}

// total returns the ways to reach all of the shard's states.
func (s *shard[K]) total() *big.Int {
	sum, word := new(big.Int), new(big.Int)
	for i, e := range s.entries {
		sum.Add(sum, word.SetUint64(e.ways))
		for limb, high := range s.highOf(i) {
			sum.Add(sum, word.Lsh(word.SetUint64(high), 64*uint(limb+1)))
		}
	}
	return sum
}

// A store allocates for the same shard of every table, so one thread uses it at
// a time. It keeps freed entries, since fresh pages cost more than filling them.
type store[K key] struct {
	spare      [32][][]entry[K] // by the logarithm of their length
	spareBytes int64
}

func (st *store[K]) release(s *shard[K]) {
	if s.entries != nil {
		class := bits.TrailingZeros(uint(len(s.entries)))
		st.spare[class] = append(st.spare[class], s.entries)
		s.high = nil
		st.spareBytes += s.bytes()
	}
	*s = shard[K]{}
}

// grow doubles a shard of that layer.
func (st *store[K]) grow(s *shard[K], layer int) {
	old, size := *s, max(4, 2*len(s.entries))
	s.high = nil
	if spare := &st.spare[bits.TrailingZeros(uint(size))]; len(*spare) > 0 {
		s.entries, *spare = (*spare)[len(*spare)-1], (*spare)[:len(*spare)-1]
		clear(s.entries)
		st.spareBytes -= s.bytes()
	} else {
		s.entries = make([]entry[K], size)
	}
	s.high = make([]uint64, s.limbs*size)
	for from, e := range old.entries {
		if e.key[0] == 0 {
			continue
		}
		i := s.home(placeOf(hashOf(e.key, layer)))
		for s.entries[i].key[0] != 0 {
			i = (i + 1) & (size - 1)
		}
		s.entries[i] = e
		if s.limbs > 0 {
			copy(s.highOf(i), old.highOf(from))
		}
	}
	st.release(&old)
}

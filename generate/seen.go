package generate

// A seen remembers fingerprints in bounded memory. It holds the first few
// exactly. Later ones go into a Bloom filter, which may take a new puzzle for an
// old one, at the cost of an attempt, but never an old one for new. A full
// filter is kept until the next is full too, and then forgotten.
type seen struct {
	first          map[uint64]bool
	current, older []uint64
	filled         int // fingerprints in current
}

const (
	exactKeys   = 1 << 17 // more than there are minimal 4x4 puzzles
	filterWords = 1 << 22 // 32 MB
	filterKeys  = 10_000_000
)

// add records a fingerprint, and reports whether it is new.
func (s *seen) add(key uint64) bool {
	if s.first[key] {
		return false
	}
	if len(s.first) < exactKeys {
		if s.first == nil {
			s.first = map[uint64]bool{}
		}
		s.first[key] = true
		return true
	}
	// The low bits choose a word, and the high ones six bits in it.
	word, pattern := key%filterWords, uint64(0)
	for shift := 28; shift < 64; shift += 6 {
		pattern |= 1 << (key >> shift % 64)
	}
	for _, filter := range [][]uint64{s.current, s.older} {
		if filter != nil && filter[word]&pattern == pattern {
			return false
		}
	}
	if s.current == nil || s.filled == filterKeys {
		s.older, s.current, s.filled = s.current, make([]uint64, filterWords), 0
	}
	s.current[word] |= pattern
	s.filled++
	return true
}

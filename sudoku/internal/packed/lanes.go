package packed

// lanes is how many nodes of the search are pruned at once.
const lanes = 16

// A vector has one slot of each lane.
type vector [lanes / 4]word

func (v *vector) get(lane uint) uint16 { return uint16(v[lane/4%4] >> (lane % 4 * 16)) }

func (v *vector) set(lane uint, bits uint16) {
	w, shift := &v[lane/4%4], lane%4*16
	*w = *w&^(0xffff<<shift) | word(bits)<<shift
}

// A word is four lanes of 16 bits. A test on it gives all ones in the lanes that pass.
type word uint64

const (
	lowBits  word = 0x0001_0001_0001_0001
	highBits word = 0x8000_8000_8000_8000
)

// spread copies a constant of a program into every lane.
func spread(constant uint32) word { return word(constant)<<32 | word(constant) }

func (w word) isZero() word { return (highBits &^ (w&^highBits + ^highBits | w) >> 15) * 0xffff }

// single empties the lanes that have more than one bit.
func (w word) single() word { return w & (w & (w | highBits - lowBits)).isZero() }

// preferring limits w to some bits, in the lanes where it has any of them.
func (w word) preferring(bits word) word { return w & (bits | (w & bits).isZero()) }

// count returns how many bits each lane has.
func (w word) count() word {
	w -= w >> 1 & (0x5555 * lowBits)
	w = w&(0x3333*lowBits) + w>>2&(0x3333*lowBits)
	w = (w + w>>4) & (0x0f0f * lowBits)
	return (w + w>>8) & (0x00ff * lowBits)
}

package packed

// A program is a list of checks, each an opcode and its operands, and then opEnd.
// The files named for the opcodes give their operands, and internal/asmgen/packed
// reads the same. An operand is one of:
//
//	slot      a place among the vectors, in bytes
//	constant  16 bits, written twice
//	list      a count, at least 1, and that many elements
type program []uint32

const (
	opClaim = iota
	opGroup
	opBag
	opPair
	opDiagram
	opLeftover
	opEnd
)

const vectorBytes = 2 * lanes

func slot(i int32) uint32 { return uint32(i) * vectorBytes }

func constant(bits mask) uint32 { return uint32(uint16(bits)) * 0x1_0001 }

func (p *program) add(operands ...uint32) { *p = append(*p, operands...) }

func (p *program) addSlots(slots []int32) {
	p.add(uint32(len(slots)))
	for _, i := range slots {
		p.add(slot(i))
	}
}

// list splits off a list whose elements have width operands.
func (p program) list(width uint32) (elements, rest program) {
	end := 1 + p[0]*width
	return p[1:end], p[end:]
}

// An outcome is what a sweep found in each lane.
type outcome struct {
	alive  vector // all ones, or 0 at a dead end
	passed vector // how many checks it survived; claims do not count
	size   vector // the bits left in its slots
}

// A quarter is four of the lanes.
type quarter struct {
	slots, scratch []vector
	index          uint
}

func (q *quarter) at(slot uint32) *word   { return &q.slots[slot/vectorBytes][q.index%4] }
func (q *quarter) temp(slot uint32) *word { return &q.scratch[slot/vectorBytes][q.index%4] }

// sweepGo runs a program on the lanes that are set in busy, and perhaps on others.
func sweepGo(p program, slots, scratch []vector, busy uint16, o *outcome) {
	for i := range uint(lanes / 4) {
		if busy>>(4*i)&0xf != 0 {
			q := quarter{slots, scratch, i}
			o.alive[i], o.passed[i] = q.run(p)
			o.size[i] = 0
			for s := range slots {
				o.size[i] += slots[s][i].count()
			}
		}
	}
}

func (q *quarter) run(p program) (alive, passed word) {
	for alive = ^word(0); alive != 0; {
		var failed word
		switch op, operands := p[0], p[1:]; op {
		case opClaim:
			p = q.claim(operands)
			continue
		case opGroup:
			failed, p = q.group(operands)
		case opBag:
			failed, p = q.bag(operands)
		case opPair:
			failed, p = q.pair(operands)
		case opDiagram:
			failed, p = q.diagram(operands)
		case opLeftover:
			failed, p = q.leftover(operands)
		case opEnd:
			return alive, passed
		}
		alive &^= failed
		passed += alive & lowBits
	}
	return alive, passed
}

package learn

// A heap keeps variables with the most active on top.
type heap struct {
	activity []float64 // for each variable
	order    []int32
	place    []int32 // of each variable in order, or absent
}

const absent = -1

// newHeap returns a heap of all the variables.
func newHeap(activity []float64) heap {
	h := heap{activity, make([]int32, 0, len(activity)), make([]int32, len(activity))}
	for v := range int32(len(activity)) {
		h.push(v)
	}
	return h
}

func (h *heap) push(v int32) {
	h.place[v] = int32(len(h.order))
	h.order = append(h.order, v)
	h.raise(v)
}

// raise restores the order after v has grown more active.
func (h *heap) raise(v int32) {
	i := h.place[v]
	for i > 0 {
		parent := h.order[(i-1)/2]
		if h.activity[parent] >= h.activity[v] {
			break
		}
		h.order[i], h.place[parent] = parent, i
		i = (i - 1) / 2
	}
	h.order[i], h.place[v] = v, i
}

// pop removes the top.
func (h *heap) pop() {
	size := int32(len(h.order) - 1)
	top, last := h.order[0], h.order[size]
	i := int32(0)
	for child := int32(1); child < size; child = 2*i + 1 {
		if h.activity[h.order[child+1]] > h.activity[h.order[child]] {
			child++
		}
		if h.activity[h.order[child]] <= h.activity[last] {
			break
		}
		h.order[i], h.place[h.order[child]] = h.order[child], i
		i = child
	}
	h.order[i], h.place[last] = last, i
	h.order, h.place[top] = h.order[:size], absent
}

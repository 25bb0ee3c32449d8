package logic

// Sudoku Explainer rates a hidden single by where the eye has to look.
const (
	lastCellRating = 10
	inBoxRating    = 12
	inLineRating   = 15
)

// hiddenSingle places a digit that has one place left in a house.
func hiddenSingle(f *finder, _ rating) {
	f.loneDigits = f.stillLone(f.loneDigits)
	if f.plain && f.floor >= inLineRating { // every one will do
		for _, item := range f.loneDigits {
			f.fill(f.lists[item][0])
		}
		f.offer(inLineRating)
		return
	}
	for _, item := range f.loneDigits {
		g, digit := f.groupAndDigit(item)
		house := &f.groups[g]
		if house.kind == partial {
			continue
		}
		c, r := f.lists[item][0], rating(inLineRating)
		if f.blanksIn[g] == 1 {
			r = lastCellRating
		} else if house.kind == box {
			r = inBoxRating
		}
		if !f.wants(r) {
			continue
		}
		if f.fill(c); f.offer(r) {
			format := "The only place for %s in %s is %s."
			if r == lastCellRating {
				format = "The last empty cell of %[2]s is %[3]s, and the missing digit is %[1]s."
			}
			f.because([]int32{f.cell(c)}, format, f.digitName(digit), house.name, f.cellName(f.cell(c)))
		}
	}
}

// nakedSingle fills a cell that has one candidate left.
func nakedSingle(f *finder, r rating) {
	f.loneCells = f.stillLone(f.loneCells)
	for _, cell := range f.loneCells {
		c := f.in(cell)[0]
		f.fill(c)
		if f.offer(r) {
			f.because([]int32{cell}, "The only digit left for %s is %s.", f.cellName(cell), f.digitName(f.digit(c)))
		}
	}
}

// stillLone drops the items that have been settled since they were listed.
func (b *board) stillLone(items []int32) []int32 {
	n := 0
	for _, item := range items {
		items[n] = item
		if len(b.lists[item]) == 1 {
			n++
		}
	}
	return items[:n]
}

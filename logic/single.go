package logic

import "slices"

// Sudoku Explainer rates a hidden single by where the eye has to look.
const (
	lastCellRating = 10
	inBoxRating    = 12
	inLineRating   = 15
)

// hiddenSingle places a digit that has one place left in a house.
func hiddenSingle(f *finder, _ rating) {
	f.loneDigits = f.stillLone(f.loneDigits)
	for _, item := range f.loneDigits {
		g, digit := f.groupAndDigit(item)
		house := &f.groups[g]
		if house.kind == partial {
			continue
		}
		c := f.items[item][0]
		f.fill(c)
		if f.floor < inLineRating && f.hasOneBlank(house) {
			if f.offer(lastCellRating) {
				f.because([]int32{f.cell(c)}, "The last empty cell of %s is %s, and the missing digit is %s.",
					house.name, f.cellName(f.cell(c)), f.digitName(digit))
			}
			continue
		}
		r := rating(inLineRating)
		if house.kind == box {
			r = inBoxRating
		}
		if f.offer(r) {
			f.because([]int32{f.cell(c)}, "The only place for %s in %s is %s.", f.digitName(digit), house.name, f.cellName(f.cell(c)))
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
	return slices.DeleteFunc(items, func(item int32) bool { return len(b.items[item]) != 1 })
}

func (b *board) hasOneBlank(house *group) bool {
	blanks := 0
	for _, cell := range house.cells {
		if b.grid.Digits[cell] == 0 {
			if blanks++; blanks > 1 {
				return false
			}
		}
	}
	return true
}

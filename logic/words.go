package logic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// because gives the kept step its cells and its reason.
func (f *finder) because(cells []int32, format string, args ...any) {
	f.pattern, f.why = sortedSet(cells), fmt.Sprintf(format, args...)
}

func (l *layout) cellName(cell int32) string { return l.Cell(int(cell)).String() }
func (l *layout) groupName(g int32) string   { return l.groups[g].name }

func (f *finder) digitName(digit int32) string {
	if len(f.alphabet) >= f.Side {
		return string(f.alphabet[digit-1])
	}
	return strconv.Itoa(int(digit))
}

func (l *layout) cellNames(cells []int32, conjunction string) string {
	return series(mapped(sortedSet(cells), l.cellName), conjunction)
}

func (f *finder) digitNames(digits []int32, conjunction string) string {
	return series(mapped(sortedSet(digits), f.digitName), conjunction)
}

func (l *layout) groupNames(groups []int32) string {
	return series(mapped(sortedSet(groups), l.groupName), "and")
}

func (f *finder) cellsOf(list []id) []int32  { return mapped(list, f.cell) }
func (f *finder) digitsOf(list []id) []int32 { return mapped(list, f.digit) }

// byDigit writes candidates as in "4 from r1c1 and r1c2" for each digit in turn,
// where "from" is the preposition. Digits with the same cells share a phrase.
func (f *finder) byDigit(list []id, preposition, conjunction string) []string {
	cellsOf := map[int32][]int32{}
	for _, c := range list {
		cellsOf[f.digit(c)] = append(cellsOf[f.digit(c)], f.cell(c))
	}
	var order []string
	digitsAt := map[string][]int32{}
	for _, d := range sortedSet(f.digitsOf(list)) {
		where := f.cellNames(cellsOf[d], conjunction)
		if digitsAt[where] == nil {
			order = append(order, where)
		}
		digitsAt[where] = append(digitsAt[where], d)
	}
	return mapped(order, func(where string) string {
		return f.digitNames(digitsAt[where], conjunction) + " " + preposition + " " + where
	})
}

// conclusion says what the kept step does.
func (f *finder) conclusion() string {
	if len(f.kept.placed) > 0 {
		return "Place " + strings.Join(f.byDigit(f.kept.placed, "in", "and"), "; ") + "."
	}
	return "Remove " + strings.Join(f.byDigit(f.kept.removed, "from", "and"), "; ") + "."
}

// series joins words as in "a, b and c".
func series(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func mapped[A, B any](list []A, convert func(A) B) []B {
	result := make([]B, len(list))
	for i, a := range list {
		result[i] = convert(a)
	}
	return result
}

// sortedSet returns a sorted copy of a list, without repeats.
func sortedSet(list []int32) []int32 {
	list = slices.Clone(list)
	slices.Sort(list)
	return slices.Compact(list)
}

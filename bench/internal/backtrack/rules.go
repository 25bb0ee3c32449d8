package backtrack

import (
	"reflect"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// rules sorts a puzzle's rules by when they need judging. That affects only the
// speed, since every rule judges every full grid.
type rules struct {
	all    []sudoku.Rule
	global []sudoku.Rule // judged after any placement
	local  [][]*local    // for each cell, judged after a placement there
}

// A local rule is one that looks at a few known cells.
type local struct {
	sudoku.Rule
	cells []int32
}

// adopt gives the board its rules, and reports whether they allow the givens.
func (b *board[M]) adopt(all []sudoku.Rule) bool {
	b.rules = &rules{all: all, local: make([][]*local, len(b.cells))}
	for _, rule := range all {
		if onlyGroups(rule) {
			continue
		}
		l := &local{Rule: rule}
		for _, c := range cellsOf(rule) {
			if i := b.grid.Index(c); b.grid.Contains(c) {
				l.cells = append(l.cells, int32(i))
				b.rules.local[i] = append(b.rules.local[i], l)
			}
		}
		if l.cells == nil {
			b.rules.global = append(b.rules.global, rule)
		} else if b.strategy >= Fewest && b.poll() {
			b.sift(l)
		}
	}
	return allow(all, b.grid)
}

// onlyGroups reports whether the masks of its groups already enforce a rule.
func onlyGroups(rule sudoku.Rule) bool {
	switch rule.(type) {
	case sudoku.Group, variants.Jigsaw, variants.Diagonals, variants.Windoku, variants.Disjoint, variants.AntiKnight, variants.AntiKing:
		return true
	}
	return false
}

// cellsOf returns the cells that a rule looks at, or nil if it may look at any.
// The Rule interface does not tell, but by custom they are its field Cells.
func cellsOf(rule sudoku.Rule) []sudoku.Cell {
	switch rule := rule.(type) {
	case variants.Arrow:
		return slices.Concat(rule.Circle, rule.Shaft)
	case variants.Clone:
		return slices.Concat(rule.Cells, rule.Copy)
	case variants.RegionSum:
		return slices.Concat(rule.Segments...)
	case variants.Minimum, variants.Maximum, variants.RowIndexer, variants.ColumnIndexer, variants.BoxIndexer:
		return nil // they look beyond their Cells
	}
	value := reflect.Indirect(reflect.ValueOf(rule))
	if value.Kind() != reflect.Struct {
		return nil
	}
	field, found := value.Type().FieldByName("Cells")
	if !found || len(field.Index) > 1 {
		return nil
	}
	switch cells := value.Field(field.Index[0]).Interface().(type) {
	case []sudoku.Cell:
		return cells
	case [2]sudoku.Cell:
		return cells[:]
	}
	return nil
}

func allow(rules []sudoku.Rule, g sudoku.Grid) bool {
	for _, rule := range rules {
		if !rule.Allows(g) {
			return false
		}
	}
	return true
}

// judge reports whether the rules allow the digit just placed in a cell.
func (b *board[M]) judge(i int32) bool {
	for _, l := range b.rules.local[i] {
		if b.strategy >= Fewest {
			b.sift(l) // the digit itself has been through an earlier sifting
		} else if !l.Allows(b.grid) {
			return false
		}
	}
	return allow(b.rules.global, b.grid)
}

// sift strikes the candidates that a rule would refuse in its blank cells.
func (b *board[M]) sift(l *local) {
	for _, i := range l.cells {
		if !b.blank(i) {
			continue
		}
		for digits := b.candidates(i); !empty(digits); digits = rest(digits) {
			digit := lowest(digits)
			if b.grid.Digits[i] = uint16(digit + 1); !l.Allows(b.grid) {
				b.strike(i, digit)
			}
		}
		b.grid.Digits[i] = 0
	}
}

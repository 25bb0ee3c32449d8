// Package byvalue serves code that tells rules apart by their types. A pointer to
// a rule is a rule too, and must not be taken for one of an unknown kind.
package byvalue

import (
	"reflect"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
)

// Rules returns the rules, with each pointer to one of this module's replaced by
// its value. It does not change the list.
func Rules(rules []sudoku.Rule) []sudoku.Rule {
	if !slices.ContainsFunc(rules, isPointerToOurs) {
		return rules
	}
	rules = slices.Clone(rules)
	for i, rule := range rules {
		if isPointerToOurs(rule) {
			rules[i] = reflect.ValueOf(rule).Elem().Interface().(sudoku.Rule)
		}
	}
	return rules
}

// isPointerToOurs leaves a user's rule alone, since it may need its pointer.
func isPointerToOurs(rule sudoku.Rule) bool {
	v := reflect.ValueOf(rule)
	if v.Kind() != reflect.Pointer || v.IsNil() {
		return false
	}
	_, isRule := v.Elem().Interface().(sudoku.Rule)
	from := v.Type().Elem().PkgPath()
	return isRule && (from == "github.com/dlxkit/dlxkit/variants" || from == "github.com/dlxkit/dlxkit/sudoku")
}

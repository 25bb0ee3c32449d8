package main

import (
	"reflect"
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// rulesNamed returns the rules that --rule asks for.
func rulesNamed(names []string) ([]sudoku.Rule, error) {
	var rules []sudoku.Rule
	for _, name := range names {
		rule, err := variants.Global(name)
		if err != nil {
			return nil, err
		}
		rules = withRules(rules, rule)
	}
	return rules, nil
}

// withRules returns the list with those of the rules that it lacks.
func withRules(list []sudoku.Rule, rules ...sudoku.Rule) []sudoku.Rule {
	list = slices.Clip(list)
	for _, rule := range rules {
		if !slices.ContainsFunc(list, func(r sudoku.Rule) bool { return reflect.DeepEqual(r, rule) }) {
			list = append(list, rule)
		}
	}
	return list
}

package main

import (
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
		rules = append(rules, rule)
	}
	return rules, nil
}

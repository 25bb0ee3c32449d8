package main

import (
	"fmt"

	"github.com/dlxkit/dlxkit/sudoku"
)

// rulesNamed returns the rules that --rule asks for.
func rulesNamed(names []string) ([]sudoku.Rule, error) {
	if len(names) > 0 {
		return nil, fmt.Errorf("unknown rule %q", names[0])
	}
	return nil, nil
}

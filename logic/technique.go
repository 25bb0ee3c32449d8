package logic

import (
	"fmt"
	"slices"
	"strings"
)

// A Technique is the name of a way to find a step, such as "x-wing".
type Technique string

// Search is the name for the last resort, when no technique finds a step.
const Search Technique = "search"

// A findFunc offers the finder the steps of one technique, given its lowest rating.
type findFunc func(f *finder, r rating)

type technique struct {
	name   Technique
	rating rating // the lowest that a step can have
	find   findFunc
}

// allTechniques lists the techniques in Sudoku Explainer's order.
func allTechniques() []technique {
	return []technique{
		{"hidden-single", lastCellRating, hiddenSingle},
		{"direct-pointing", 17, directPointing},
		{"direct-claiming", 19, directClaiming},
		{"direct-hidden-pair", 20, directHiddenSubset(2)},
		{"naked-single", 23, nakedSingle},
		{"direct-hidden-triple", 25, directHiddenSubset(3)},
		{"pointing", 26, pointing},
		{"claiming", 28, claiming},
		{"common-neighbour", 29, commonNeighbour},
		{"naked-pair", 30, nakedSubset(2)},
		{"x-wing", 32, fish(2)},
		{"hidden-pair", 34, hiddenSubset(2)},
		{"naked-triple", 36, nakedSubset(3)},
		{"swordfish", 38, fish(3)},
		{"hidden-triple", 40, hiddenSubset(3)},
		{"xy-wing", 42, smallWing(2)},
		{"xyz-wing", 44, smallWing(3)},
		{"naked-quad", 50, nakedSubset(4)},
		{"jellyfish", 52, fish(4)},
		{"hidden-quad", 54, hiddenSubset(4)},
		{"wxyz-wing", 55, largeWing(4)},
		{"vwxyz-wing", 62, largeWing(5)},
		{"uvwxyz-wing", 66, largeWing(6)},
		{"tuvwxyz-wing", 75, largeWing(7)},
	}
}

// Techniques returns every technique, simplest first.
func Techniques() []Technique {
	return mapped(allTechniques(), func(t technique) Technique { return t.name })
}

// ParseTechniques reads a list of names with commas between them. Letter case
// does not matter, and a space may stand for a hyphen.
func ParseTechniques(list string) ([]Technique, error) {
	names := mapped(strings.Split(list, ","), func(name string) Technique {
		return Technique(strings.Join(strings.Fields(strings.ToLower(name)), "-"))
	})
	if _, err := chooseTechniques(names); err != nil {
		return nil, err
	}
	return names, nil
}

// chooseTechniques returns the named techniques, or all if none is named.
func chooseTechniques(names []Technique) ([]technique, error) {
	all := allTechniques()
	if len(names) == 0 {
		return all, nil
	}
	chosen := make([]technique, len(names))
	for i, name := range names {
		at := slices.IndexFunc(all, func(t technique) bool { return t.name == name })
		if at < 0 {
			known := mapped(all, func(t technique) string { return string(t.name) })
			return nil, fmt.Errorf("unknown technique %q: choose from %s", name, strings.Join(known, ", "))
		}
		if slices.Contains(names[:i], name) {
			return nil, fmt.Errorf("the technique %s is listed twice", name)
		}
		chosen[i] = all[at]
	}
	return chosen, nil
}

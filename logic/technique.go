package logic

import (
	"fmt"
	"math"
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
		{"small-cage", 15, cageCombinations(1, 2)},
		{"rule", 15, ruleClash},
		{"direct-pointing", 17, directPointing},
		{"direct-claiming", 19, directClaiming},
		{"direct-hidden-pair", 20, directHiddenSubset(2)},
		{"house-sum", 21, houseSum},
		{"naked-single", 23, nakedSingle},
		{"cage-combination", 24, cageCombinations(3, 4)},
		{"direct-hidden-triple", 25, directHiddenSubset(3)},
		{"pointing", 26, pointing},
		{"cage-lock", 27, cageLock},
		{"claiming", 28, claiming},
		{"common-neighbour", 29, commonNeighbour},
		{"naked-pair", 30, nakedSubset(2)},
		{"rule-pair", 31, rulePair},
		{"x-wing", 32, fish(2)},
		{"hidden-pair", 34, hiddenSubset(2)},
		{"large-cage", 35, cageCombinations(5, math.MaxInt)},
		{"naked-triple", 36, nakedSubset(3)},
		{"house-combination", 37, houseCombination},
		{"swordfish", 38, fish(3)},
		{"hidden-triple", 40, hiddenSubset(3)},
		{"two-strong-links", 40, strongLinks(2)},
		{"xy-wing", 42, smallWing(2)},
		{"xyz-wing", 44, smallWing(3)},
		{"unique-rectangle", 45, uniqueLoop},
		{"naked-quad", 50, nakedSubset(4)},
		{"jellyfish", 52, fish(4)},
		{"hidden-quad", 54, hiddenSubset(4)},
		{"three-strong-links", 54, strongLinks(3)},
		{"wxyz-wing", 55, largeWing(4)},
		{"bug", 56, bug},
		{"four-strong-links", 58, strongLinks(4)},
		{"vwxyz-wing", 62, largeWing(5)},
		{"aligned-pair", 62, alignedPair},
		{"uvwxyz-wing", 66, largeWing(6)},
		{"x-chain", 65, chains(true)},
		{"alternating-chain", 65, chains(false)},
		{"tuvwxyz-wing", 75, largeWing(7)},
		{"nishio", 75, nishio},
		{"forcing-chain", 80, forcingChains(false)},
		{"dynamic-chain", 85, forcingChains(true)},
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

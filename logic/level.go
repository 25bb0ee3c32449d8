package logic

import (
	"fmt"
	"slices"
	"strings"
)

// A Level is a named range of ratings. Harder levels are greater, and the zero
// value is no level.
type Level int

const (
	Easy    Level = iota + 1 // up to 1.5: hidden singles
	Medium                   // up to 2.5: all that can be seen without pencil marks
	Hard                     // up to 4.4: subsets, small fish and wings
	Expert                   // up to 6.4: uniqueness and large patterns
	Extreme                  // chains, or search
)

var (
	levelNames    = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert", Extreme: "extreme"}
	levelCeilings = [...]rating{Easy: 15, Medium: 25, Hard: 44, Expert: 64, Extreme: searchRating}
)

// ParseLevel returns the level with a name such as "hard", in any letter case.
func ParseLevel(name string) (Level, error) {
	if l := Level(slices.Index(levelNames[:], strings.ToLower(name))); l.valid() {
		return l, nil
	}
	return 0, fmt.Errorf("unknown level %q: choose from %s", name, strings.Join(levelNames[Easy:], ", "))
}

func (l Level) valid() bool { return Easy <= l && l <= Extreme }

func (l Level) String() string {
	if !l.valid() {
		return fmt.Sprintf("Level(%d)", int(l))
	}
	return levelNames[l]
}

// Ceiling returns the highest rating of the level, or 0 if l is no level.
func (l Level) Ceiling() float64 {
	if !l.valid() {
		return 0
	}
	return levelCeilings[l].float()
}

// A rating counts tenths of a point on the Sudoku Explainer scale.
type rating int

// searchRating stands for a puzzle that the techniques cannot finish.
// Every step that they find rates lower.
const searchRating rating = 100

func (r rating) float() float64 { return float64(r) / 10 }

func (r rating) level() Level {
	l := Easy
	for l < Extreme && r > levelCeilings[l] {
		l++
	}
	return l
}

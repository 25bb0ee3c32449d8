package byvalue_test

import (
	"reflect"
	"testing"

	"github.com/dlxkit/dlxkit/generate"
	"github.com/dlxkit/dlxkit/logic"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants"
	"github.com/dlxkit/dlxkit/variants/puzzlefile"
)

func TestPointersAreTheSameRules(t *testing.T) {
	for made, err := range generate.Puzzles(t.Context(), generate.Settings{Shape: sudoku.ShapeOf(6), Killer: true, Seed: 1}) {
		if err != nil {
			t.Fatal(err)
		}
		pointed := sudoku.Puzzle{Givens: made.Givens}
		for _, rule := range made.Rules {
			pointed.Rules = append(pointed.Rules, new(rule.(variants.Cage)))
		}
		if got, want := gradeAndText(t, pointed), gradeAndText(t, made.Puzzle); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		return
	}
}

func gradeAndText(t *testing.T, p sudoku.Puzzle) []any {
	grade, err := new(logic.Solver).Grade(t.Context(), &p)
	if err != nil {
		t.Fatal(err)
	}
	text, err := puzzlefile.Append(nil, &gridtext.Entry{Puzzle: p}, gridtext.Style{Format: puzzlefile.YAML})
	return []any{grade, string(text), err}
}

func TestNilPointerIsNoRule(t *testing.T) {
	p := sudoku.Puzzle{Givens: sudoku.NewGrid(sudoku.ShapeOf(4)), Rules: []sudoku.Rule{(*variants.Cage)(nil)}}
	if _, err := new(logic.Solver).Grade(t.Context(), &p); err == nil || p.Validate() == nil {
		t.Error("a nil cage passed")
	}
}

package bench

import (
	"bytes"
	"embed"
	"fmt"
	"path"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants/puzzlefile"
)

// The first line of each file says where it comes from.
//
//go:embed suite
var suiteFiles embed.FS

// Suite returns a small benchmark of our own problems, in sets: easy and hard 9x9
// puzzles, killers, larger grids and cover problems. Dancing links needs only
// milliseconds for each, but the weaker baselines need a short timeout.
func Suite() (problems []Problem, err error) {
	for _, file := range [...]struct{ name, set string }{
		{"easy.txt", "Easy 9x9"},
		{"hard.txt", "Hard 9x9"},
		{"killer.yaml", "Killer 9x9"},
		{"sixteen.yaml", "16x16"},
		{"queens-8.dlx", "Exact cover"},
		{"langford-10.dlx", "Exact cover"},
		{"domino-6x6.dlx", "Exact cover"},
		{"latin-4.dlx", "Exact cover"},
	} {
		if problems, err = appendSuiteFile(problems, file.name, file.set); err != nil {
			return nil, fmt.Errorf("the built-in suite: %s: %w", file.name, err)
		}
	}
	return problems, nil
}

func appendSuiteFile(problems []Problem, name, set string) ([]Problem, error) {
	text, err := suiteFiles.ReadFile("suite/" + name)
	if err != nil {
		return nil, err
	}
	if path.Ext(name) == ".dlx" {
		cover, _, err := dlx.Read(bytes.NewReader(text))
		return append(problems, Problem{Cover: cover, File: name, Set: set}), err
	}
	for e := range puzzlefile.Read(bytes.NewReader(text), gridtext.Options{}) {
		if e.Err != nil {
			return nil, e.Err
		}
		problems = append(problems, Problem{Puzzle: &e.Puzzle, File: name, Line: e.Line, Set: set})
	}
	return problems, nil
}

// Package puzzlefile opens any puzzle file, and writes puzzles with their rules.
//
// It reads YAML, OpenSudoku, f-puzzles, JSudoku, SumoCue and Solo itself, and
// leaves plain grids to package gridtext. docs/formats.md describes them all.
package puzzlefile

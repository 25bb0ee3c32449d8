package main

import (
	"bytes"
	"cmp"

	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants/puzzlefile"
)

// A file of puzzles may need more than their texts, one after another.

// setApart adds an empty line after the puzzle at text[start:], if it has several.
func setApart(text []byte, start int, f gridtext.Format) []byte {
	if f != puzzlefile.YAML && bytes.IndexByte(text[start:], '\n') < len(text)-start-1 {
		return append(text, '\n')
	}
	return text
}

// framed prints what a file in the format has before and after the puzzles that body prints.
func (r *run) framed(f gridtext.Format, body func() error) error {
	head, tail := puzzlefile.Frame(f)
	if r.json {
		return body()
	}
	if err := r.print(&reply{out: []byte(head)}); err != nil {
		return err
	}
	err := body()
	return cmp.Or(r.print(&reply{out: []byte(tail)}), err)
}

// placeholder returns the line for a word that stands in for a solution, such as
// "none", in a form that leaves the file valid.
func placeholder(word string, f gridtext.Format) string {
	switch f {
	case puzzlefile.YAML:
		return "--- # " + word + "\n"
	case puzzlefile.CSV:
		return ",," + word + "\n"
	}
	return word + "\n"
}

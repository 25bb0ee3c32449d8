package gridtext

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
)

// A table is what a header says about the lines below it. Columns count from 1,
// and 0 is none.
type table struct {
	separator              string // empty if there is one column
	puzzle, solution, name int
	named                  int  // how many columns the header names
	mayCount               bool // the solution column is "solutions", which may hold counts
	proven                 bool // a line below has held a puzzle
}

// headerOf returns the table that a line of text heads: the zero table, if none.
func headerOf(text string) table {
	t := table{}
	if i := strings.IndexAny(text, "\t,;|"); i >= 0 {
		t.separator = text[i : i+1]
	}
	kinds := []struct {
		column *int
		names  []string // the best first
	}{
		{&t.puzzle, []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "grid", "board", "givens"}},
		{&t.solution, []string{"solution", "solutions", "answer", "answers", "solved"}},
		{&t.name, []string{"name", "title"}},
	}
	fields := t.fields(strings.ToLower(text))
	for _, kind := range kinds {
		for _, name := range kind.names {
			if i := slices.Index(fields, name); i >= 0 && *kind.column == 0 {
				*kind.column = i + 1
				t.named++
			}
		}
	}
	if t.puzzle == 0 {
		return table{}
	}
	t.mayCount = t.solution > 0 && fields[t.solution-1] == "solutions"
	return t
}

// leadsWith reports whether a line may be just the puzzle in that column, its
// solution in the next if it has one, and notes.
func (t *table) leadsWith(column int) bool {
	return (t.puzzle == 0 || t.puzzle == column) && t.name == 0 && (t.solution == 0 || t.solution == column+1)
}

func (t *table) fields(text string) []string {
	fields := []string{text}
	if t.separator != "" {
		fields = strings.Split(text, t.separator)
		if strings.Contains(text, `"`) {
			records := csv.NewReader(strings.NewReader(text))
			records.Comma, records.LazyQuotes, records.TrimLeadingSpace = rune(t.separator[0]), true, t.separator != "\t"
			if record, err := records.Read(); err == nil {
				fields = record
			}
		}
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

// readRecord returns the entry of a line under a header, or of a rounded number.
// It returns nil for any other line, since what looks like a header may be a title.
func (t *reader) readRecord(text string) *Entry {
	if t.table.puzzle == 0 || strings.Trim(text, " \t,;|-:\"") == "" {
		return roundedEntry(text)
	}
	text = t.wholeRecord(text)
	fields := t.table.fields(text)
	field := func(column int) string {
		if column < 1 || column > len(fields) {
			return ""
		}
		return fields[column-1]
	}
	cells := func(column int) string { return strings.Trim(field(column), `'="`) } // marks of a spreadsheet's text
	name := strings.TrimPrefix(field(t.table.name), "'")

	if t.Other != nil && t.table.separator != "" {
		if e := t.Other(cells(t.table.puzzle)); e != nil {
			e.Name = cmp.Or(name, e.Name)
			return e
		}
	}
	r := splitRow(cells(t.table.puzzle), t.Alphabet)
	if r.line = t.lines.Number; len(r.cells) < 16 || r.kind != firmRow || t.table.separator == "" && t.roleOf(&r) != asPuzzle {
		expected := t.table.separator != "" && (t.table.proven || t.table.named > 1) && len(fields) > 1
		if e := roundedEntry(text); e != nil || !expected || headerOf(text).puzzle != 0 || strings.HasPrefix(text, "#") {
			return e
		}
		return &Entry{Err: fmt.Errorf("the puzzle column holds %.40q, not a grid", field(t.table.puzzle))}
	}
	t.table.proven = true
	e := t.oneLine(&r)
	e.Name = name
	if solution := cells(t.table.solution); e.Err == nil && t.table.isSolution(solution) {
		t.stateSolution(e, solution)
	}
	return e
}

// isSolution reports whether a field of the solution column is meant as a grid,
// and is neither a count nor a remark such as "n/a".
func (t *table) isSolution(field string) bool {
	const longestCount = 11 // a 4x4 with a row missing is longer
	return len(field) >= 16 || rounded(field) != nil || isNumber(field) && (len(field) > longestCount || !t.mayCount)
}

// wholeRecord adds the lines that a quoted field runs over. It never takes one
// that may start with a puzzle, in case the quote is a stray.
func (t *reader) wholeRecord(text string) string {
	const longestField = 40 // lines, with a CRLF as two
	if strings.Count(text, `"`)%2 == 0 || t.table.separator == "" {
		return text
	}
	closed, ahead := false, 0
	for line := range t.lines.Peek() {
		inside, _, found := strings.Cut(string(line), `"`)
		if ahead++; ahead > longestField || new(row).splitLong(inside, t.Alphabet) {
			return text
		} else if found {
			closed = strings.Count(string(line), `"`)%2 == 1
			break
		}
	}
	for closed && strings.Count(text, `"`)%2 == 1 {
		line, err := t.lines.Line()
		if err != nil {
			break
		}
		text += " " + string(line)
	}
	return text
}

func roundedEntry(text string) *Entry {
	if err := rounded(text); err != nil && !strings.HasPrefix(text, "#") && !new(row).splitLong(text, "") {
		return &Entry{Err: err}
	}
	return nil
}

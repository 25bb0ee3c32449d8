package puzzlefile

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/internal/textin"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// Read returns the puzzles of r, finding the format from the content unless the
// options name it. A puzzle that cannot be read is an entry with an Err.
func Read(r io.Reader, o gridtext.Options) iter.Seq[*gridtext.Entry] {
	return func(yield func(*gridtext.Entry) bool) {
		lines := textin.New(r)
		format := o.Format
		if format == "" {
			format = documentFormat(lines)
		}
		inner := o
		inner.Spare = nil // for grids that are only a part of an entry
		switch format {
		case YAML:
			readYAML(lines, inner)(yield)
		case OpenSudoku:
			readOpenSudoku(lines, inner)(yield)
		default:
			gridtext.Read(lines, withCodes(o))(yield)
		}
	}
}

// documentFormat returns the format of a file that cannot be read line by line,
// or "". It looks no further than the first line of a plain puzzle.
func documentFormat(lines *textin.Reader) gridtext.Format {
	keyed, opened := false, false // by a known key, and by one whose value is below it
	for raw := range lines.Peek() {
		line := strings.TrimSpace(string(raw))
		key, value, hasKey := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case line == "" || line[0] == '#':
		case !keyed && (strings.HasPrefix(line, "<?xml") || strings.HasPrefix(strings.ToLower(line), "<opensudoku")):
			return OpenSudoku
		case endsDocument(raw) && strings.Trim(line, line[:1]) == "" && len(line) == 3:
			if keyed {
				return YAML
			}
		case looksLikeYAML(line) && !mayBeTitle(key, value), hasKey && strings.HasPrefix(value, "|") && len(value) <= 2:
			return YAML
		case opened && bytes.IndexAny(raw, " \t-") == 0:
			return YAML
		case looksLikeYAML(line):
			keyed, opened = true, value == ""
		case !hasKey || len(value) >= 16 && !keyed && !strings.Contains(value, " "):
			return ""
		}
	}
	if keyed {
		return YAML
	}
	return ""
}

// mayBeTitle reports whether a line of YAML could as well stand above a plain
// grid, as "Name: Sunday" does, with no rule lost if it is taken so.
func mayBeTitle(key, value string) bool {
	key = strings.ToLower(strings.TrimSpace(key))
	return slices.Contains([]string{"name", "size", "grid", "solution", "solutions"}, key) ||
		key == "rules" && strings.Count(value, " ") > 3 && !strings.Contains(value, "[")
}

package puzzlefile

// How to tell YAML and XML, which cannot be read line by line, from plain puzzles
// and their titles.

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dlxkit/dlxkit/internal/textin"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// documentFormat returns the format of a file that starts as YAML or XML, or "".
// It looks no further than the first line of a plain puzzle.
func documentFormat(lines *textin.Reader) gridtext.Format {
	keyed, opened := false, false // by a known key, and by one whose value is below it
	for raw := range lines.Peek() {
		line := strings.TrimSpace(string(raw))
		key, value, hasKey := keyAndValue(line)
		switch {
		case line == "" || line[0] == '#':
		case !keyed && (strings.HasPrefix(line, "<?xml") || strings.HasPrefix(strings.ToLower(line), "<opensudoku")):
			return OpenSudoku
		case !keyed && line[0] == '{' && strings.Contains(line, `"puzzle"`) && json.Valid(raw):
			return ""
		case endsDocument(raw) && strings.Trim(line, line[:1]) == "" && len(line) == 3:
			if keyed {
				return YAML
			}
		case looksLikeYAML(line) && !mayBeTitle(key, value), opensBlock(value):
			return YAML
		case opened && isNested(raw):
			return YAML
		case looksLikeYAML(line):
			keyed, opened = true, goesOn(value)
		case !hasKey || len(value) >= 16 && !keyed && !strings.Contains(value, " "):
			return ""
		}
	}
	if keyed {
		return YAML
	}
	return ""
}

// turnsToYAML reports whether the line just read, among plain puzzles and titles,
// starts a YAML puzzle. If so, it puts the line back.
func turnsToYAML(lines *textin.Reader, line []byte) bool {
	if !bytes.ContainsAny(line, ":{") || !patterns().opening.Match(line) {
		return false
	}
	if lines.Unread(line); isYAMLAhead(lines) {
		return true
	}
	lines.Line()
	return false
}

// isYAMLAhead asks for more proof than documentFormat does, since "Solution:" is
// a likely title below a plain grid.
func isYAMLAhead(lines *textin.Reader) bool {
	const mostKeys = 64 // more than a puzzle has; it keeps reading linear
	keys := 0
	keyed, opened, whole := false, false, false // whole: the keys so far would make a puzzle
	for raw := range lines.Peek() {
		line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\ufeff"))
		key, value, hasKey := keyAndValue(line)
		key = strings.Trim(key, `"'`)
		switch {
		case line == "" || line[0] == '#':
		case line == "{" && !keyed:
			keyed = true
		case endsDocument(raw) || keys == mostKeys:
			return whole
		case looksLikeYAML(line) && !mayBeTitle(key, value), opensBlock(value):
			return true
		case !hasKey && opened && isNested(raw):
		case !hasKey, !keyed && !looksLikeYAML(line) && len(value) >= 16 && value[0] != '[':
			return false // a row, or a puzzle with a label
		default:
			keys++
			keyed, opened = keyed || looksLikeYAML(line), goesOn(value)
			whole = whole || key == "size" || key == "grid"
		}
	}
	return whole
}

func keyAndValue(line string) (key, value string, found bool) {
	key, value, found = strings.Cut(line, ":")
	return strings.TrimSpace(key), strings.TrimSpace(value), found
}

func opensBlock(value string) bool { return value == "|" || value == "|-" || value == "|+" }

// goesOn reports whether a key's value, or the rest of it, is on the lines below.
func goesOn(value string) bool {
	return value == "" || value == "[" || strings.IndexAny(value, `"'`) == 0 && strings.Count(value, value[:1]) == 1
}

func isNested(line []byte) bool { return bytes.IndexAny(line, " \t-") == 0 }

// looksLikeYAML reports whether a line has a key of a YAML puzzle, or is a directive.
func looksLikeYAML(line string) bool {
	key, _, found := strings.Cut(strings.TrimLeft(line, "{ "), ":")
	_, known := matchName(strings.Trim(key, `"' `), yamlKeys())
	return found && known || strings.HasPrefix(line, "%YAML")
}

// neutralKeys are the keys of a YAML puzzle that state no rule.
var neutralKeys = []string{"name", "size", "grid", "solution", "solutions"}

// mayBeTitle reports whether a line of YAML could as well stand above a plain
// grid, as "Name: Sunday" and "Group: A" do, with no rule lost if it is taken so.
func mayBeTitle(key, value string) bool {
	name, _ := matchName(key, yamlKeys())
	prose := value != "" && !strings.ContainsAny(value, "[{#") && !patterns().cell.MatchString(value)
	switch name {
	case "rules":
		return strings.Count(value, " ") > 3 && !strings.Contains(value, "[")
	case "groups", "sums", "minimum", "maximum", "marks", "even", "odd":
		return prose
	}
	return slices.Contains(neutralKeys, name)
}

var patterns = sync.OnceValue(func() (p struct{ opening, cell, flowKey *regexp.Regexp }) {
	p.opening = regexp.MustCompile(`^\x{feff}?\s*(\{\s*$|["']?[A-Za-z_-]+( [A-Za-z]+)?["']?\s*:)|:\s*\|[-+]?\s*$`)
	p.cell = regexp.MustCompile(`(?i)r\d+c\d`)
	p.flowKey = regexp.MustCompile(`[{,]\s*["']?([\w -]+)["']?\s*:\s*(\[\s*\]|null|)`)
	return p
})

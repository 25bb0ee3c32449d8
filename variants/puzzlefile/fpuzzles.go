package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/internal/spelling"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

// looksLikeFPuzzles reports whether a line is a web address, or packed JSON.
func looksLikeFPuzzles(line string) bool {
	line = strings.TrimLeft(line, `"'< `)
	first, _, _ := strings.Cut(strings.ToLower(line), "/")
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	return slices.ContainsFunc([]string{"N4I", "fpuz"}, hasPrefix) || // N4I is {" packed
		first == "http:" || first == "https:" || !strings.Contains(first, " ") && isPuzzleSite(first)
}

func isPuzzleSite(address string) bool {
	return strings.Contains(address, "f-puzzles.com") || strings.Contains(address, "sudokupad.") || strings.Contains(address, "crackingthecryptic.com")
}

// packedText returns the f-puzzles string in a line.
func packedText(line string) (string, error) {
	line, _, _ = strings.Cut(strings.TrimLeft(line, `"'< `), "\t")
	for range 2 { // a link inside a link is escaped twice
		if plain, err := url.PathUnescape(line); err == nil {
			line = plain
		}
	}
	if strings.HasPrefix(line, "N4I") {
		return line, nil
	}
	for _, marker := range []string{"load=", "fpuzzlesN4I", "fpuzN4I"} {
		if at := strings.Index(line, marker); at >= 0 {
			return line[at+len(strings.TrimSuffix(marker, "N4I")):], nil
		}
	}
	switch {
	case !isPuzzleSite(strings.ToLower(line)):
		return "", errors.New("this is not an f-puzzles string, or a link that holds one")
	case strings.Contains(line, "sclN4I") || strings.Contains(line, "ctcN4I"):
		return "", errors.New("this link is in SudokuPad's own format, which has drawings in place of rules; use one that starts with fpuz")
	}
	return "", errors.New("this short link names a puzzle on a server, and does not hold it; use the long link, with load= or fpuz in it")
}

// An fpuzzle reads one puzzle. The first fault is kept, and later calls do no harm.
type fpuzzle struct {
	*gridtext.Entry
	keys  map[string]json.RawMessage // those that are not empty
	shape sudoku.Shape
	err   error
}

func parseFPuzzle(line string, e *gridtext.Entry) error {
	packed, err := packedText(line)
	if err != nil {
		return err
	}
	text, err := inflate(packed)
	if err != nil {
		return err
	}
	f := &fpuzzle{Entry: e}
	if json.Unmarshal([]byte(text), &f.keys) != nil {
		return errDamaged
	}
	maps.DeleteFunc(f.keys, func(_ string, value json.RawMessage) bool { return isEmptyJSON(value) })
	f.decode("title", &e.Name)
	e.Name = strings.Join(strings.Fields(e.Name), " ")
	f.refuseUnknownKeys()
	if f.readGrid(); f.err != nil {
		return f.err
	}
	f.readRules()
	f.readSolution()
	f.warnOfDrawings()
	if f.err != nil {
		return f.err
	}
	return e.Puzzle.Validate()
}

func isEmptyJSON(value json.RawMessage) bool {
	return slices.Contains([]string{"null", "false", `""`, "[]", "{}"}, string(value))
}

func (f *fpuzzle) fail(format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf(format, args...)
	}
}

func (f *fpuzzle) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(f.Warnings, warning) {
		f.Warnings = append(f.Warnings, warning)
	}
}

// decode reads a key's value, if it has one.
func (f *fpuzzle) decode(key string, value any) {
	if text, ok := f.keys[key]; ok && json.Unmarshal(text, value) != nil {
		f.fail("the f-puzzles key %q does not have its usual form", key)
	}
}

// drawingKeys hold shapes that mean only what the rule text says.
var drawingKeys = [...]string{"line", "cage", "circle", "rectangle", "text"}

// otherKeys are those that are neither clues, switches nor drawings. The later
// ones are settings of an editor or a player, which change no solution.
var otherKeys = [...]string{
	"size", "grid", "negative", "title", "author", "ruleset", "solution",
	"highlightConflicts", "disabledlogic", "truecandidatesoptions", "fogofwar", "foglight", "successMessage",
}

func (f *fpuzzle) refuseUnknownKeys() {
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(f.keys)) {
		known := slices.Contains(otherKeys[:], key) || slices.Contains(drawingKeys[:], key) || slices.Contains(switchKeys[:], key) ||
			slices.ContainsFunc(clueKeys[:], func(k clueKey) bool { return k.name == key })
		if !known {
			unknown = append(unknown, quoted(key))
		}
	}
	if len(unknown) > 0 {
		f.fail("the puzzle has an f-puzzles rule that is not supported: %s", strings.Join(unknown[:min(len(unknown), 10)], ", "))
	}
}

func (f *fpuzzle) readSolution() {
	g := sudoku.Grid{Shape: f.shape}
	if json.Unmarshal(f.keys["solution"], &g.Digits) == nil && g.Validate() == nil && g.Full() {
		f.Solution = &g
	}
}

// warnOfDrawings passes over those that the editor drew for a rule that has been read.
func (f *fpuzzle) warnOfDrawings() {
	if f.keys["ruleset"] != nil {
		f.warn("the rule text is not read; the answer is for the rules that are set in the grid")
	}
	for _, key := range drawingKeys {
		var drawings []struct{ FromConstraint string }
		f.decode(key, &drawings)
		unread := 0
		for _, drawing := range drawings {
			source := spelling.Fold(drawing.FromConstraint)
			if f.keys[source] == nil && (!strings.HasSuffix(source, "whispers") || f.keys["whispers"] == nil) {
				unread++
			}
		}
		if unread > 0 {
			f.warn("drawings of the kind %q are not read (there are %d); if they stand for a rule, the answer leaves it out", key, unread)
		}
	}
}

package puzzlefile

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/dlxkit/dlxkit/internal/spelling"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// Values are read from their text as typed, never as YAML's numbers, so that 010
// is ten and a line of 81 digits keeps them all.

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// quoted quotes the start of a user's text for a message.
func quoted(text string) string {
	if runes := []rune(text[:min(len(text), 200)]); len(runes) > 40 {
		text = string(runes[:40]) + "..."
	}
	return strconv.Quote(text)
}

func (d *document) text(n *yaml.Node) string {
	if n.Kind == yaml.AliasNode {
		d.failAt(n.Line, "a puzzle cannot use YAML aliases such as *%s", n.Value)
	} else if n.Kind != yaml.ScalarNode {
		d.failAt(n.Line, "expected a single value here, not a list or keys")
	}
	return n.Value
}

func (d *document) number(n *yaml.Node) int {
	number, err := strconv.ParseInt(strings.TrimSpace(d.text(n)), 10, 32)
	if err != nil {
		d.failAt(n.Line, "expected a whole number of up to nine digits, not %s", quoted(n.Value))
	}
	return int(number)
}

// list returns the elements of a list. Anything else is a list of one.
func (d *document) list(n *yaml.Node) []*yaml.Node {
	switch {
	case n == nil || isEmpty(n):
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

// words returns the words of a value, or of a list of values.
func (d *document) words(n *yaml.Node) iter.Seq2[*yaml.Node, string] {
	return func(yield func(*yaml.Node, string) bool) {
		for _, element := range d.list(n) {
			for _, word := range splitWords(d.text(element)) {
				if d.entry.Err != nil || !yield(element, word) {
					return
				}
			}
		}
	}
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// pairs returns the keys and values of a mapping, which may be left out.
func (d *document) pairs(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n == nil {
			return
		}
		if n.Kind != yaml.MappingNode {
			d.failAt(n.Line, "expected keys and values here, with a space after each colon")
			return
		}
		for pair := range slices.Chunk(n.Content, 2) {
			if !yield(pair[0], pair[1]) {
				return
			}
		}
	}
}

// fields returns the values of a mapping by their known names, less those that are empty.
func (d *document) fields(n *yaml.Node, known ...string) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	var latest *yaml.Node
	for key, value := range d.pairs(n) {
		name, ok := matchName(d.text(key), known)
		_, isCell := parseCells(key.Value)
		switch {
		case isCell && isEmpty(value) && latest != nil && latest.Kind == yaml.ScalarNode:
			latest.Value += " " + key.Value // in {cells: r1c1, r1c2}, YAML takes r1c2 for a key
		case !ok:
			d.unknownKey(key, known)
		case values[name] != nil:
			d.failAt(key.Line, "the key %q appears twice; if a new puzzle starts here, put a line of --- before it", name)
		case !isEmpty(value):
			values[name], latest = value, value
		}
	}
	return values
}

func (d *document) unknownKey(key *yaml.Node, known []string) {
	name := quoted(key.Value)
	if _, err := variants.Global(key.Value); err == nil {
		d.failAt(key.Line, "unknown key %s; write \"rules: [%s]\"", name, key.Value)
	} else if strings.Contains(key.Value, ":") {
		d.failAt(key.Line, "unknown key %s; put a space after the colon", name)
	} else if nearest, ok := spelling.Nearest(key.Value, known); ok {
		d.failAt(key.Line, "unknown key %s; did you mean %q?", name, nearest)
	} else {
		d.failAt(key.Line, "unknown key %s; the keys here are %s", name, strings.Join(known, ", "))
	}
}

// record is fields for an element of a list, in which all the keys are required.
func (d *document) record(n *yaml.Node, required ...string) map[string]*yaml.Node {
	return d.require(n, d.fields(n, required...), required...)
}

func (d *document) require(n *yaml.Node, fields map[string]*yaml.Node, required ...string) map[string]*yaml.Node {
	for _, name := range required {
		if fields[name] == nil {
			d.failAt(n.Line, "the key %q is missing", name)
			fields[name] = &yaml.Node{Kind: yaml.ScalarNode}
		}
	}
	return fields
}

// cells reads a list of cells of the grid.
func (d *document) cells(n *yaml.Node) []sudoku.Cell {
	var cells []sudoku.Cell
	for at, word := range d.words(n) {
		found, ok := parseCells(word)
		if !ok {
			d.failAt(at.Line, "%s is not a cell; write the row and then the column, as in r3c12", quoted(word))
		}
		for _, cell := range found {
			if !d.shape.Contains(cell) {
				d.failAt(at.Line, "%v is outside the %dx%[2]d grid", cell, d.shape.Side)
			}
		}
		cells = append(cells, found...)
	}
	return cells
}

// parseCells parses one cell, or several with nothing between them, as in R1C1R1C2.
func parseCells(word string) (cells []sudoku.Cell, ok bool) {
	rest, ok := strings.CutPrefix(strings.ToLower(word), "r")
	for text := range strings.SplitSeq(rest, "r") {
		row, col, found := numberPair(text, "c")
		cells, ok = append(cells, sudoku.Cell{Row: row - 1, Col: col - 1}), ok && found
	}
	return cells, ok
}

// dimensions parses a size such as 2x3.
func dimensions(text string) (rows, cols int, ok bool) {
	return numberPair(strings.NewReplacer(" ", "", "X", "x", "×", "x").Replace(text), "x")
}

func numberPair(text, separator string) (first, second int, ok bool) {
	before, after, _ := strings.Cut(text, separator)
	a, errA := strconv.ParseUint(before, 10, 30)
	b, errB := strconv.ParseUint(after, 10, 30)
	return int(a), int(b), errA == nil && errB == nil
}

// digits reads a list of digits. Up to side 9 they need no spaces.
func (d *document) digits(n *yaml.Node) []int {
	digits := []int{}
	for at, word := range d.words(n) {
		symbols := []string{word}
		if d.shape.Side <= 9 {
			symbols = strings.Split(word, "")
		}
		for _, symbol := range symbols {
			digit, err := strconv.Atoi(symbol)
			if err != nil || digit < 1 || digit > d.shape.Side {
				d.failAt(at.Line, "%s is not a digit from 1 to %d", quoted(symbol), d.shape.Side)
			}
			digits = append(digits, digit)
		}
	}
	return digits
}

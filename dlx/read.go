package dlx

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine leaves room for MaxItems names of Knuth's eight characters.
const maxLine = 1 << 28

// A SyntaxError is a fault in the text of a problem.
type SyntaxError struct {
	Line int // from 1
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *SyntaxError) Unwrap() error { return e.Err }

// Read reads a problem in Knuth's text format:
//
//	| A line that begins with a bar is a comment.
//	A B 2:3|C | x y
//	A C x:red
//	B C x:red y
//
// The first line lists the primary items, then a lone bar and the secondary
// ones; 2:3|C bounds C, and 2|C is short for 2:2|C. Every later line is an
// option, which is labelled with its own text.
//
// Dropped lists the lines of the options that have no primary item.
// A fault in the text is a [*SyntaxError].
func Read(r io.Reader) (p *Problem[string], dropped []int, err error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	lines.Split(lineSplitter())
	var b Builder[string, string]
	number := 0
	for lines.Scan() && lines.Err() == nil {
		number++
		line := strings.TrimSpace(lines.Text())
		switch {
		case strings.ContainsRune(line, 0):
			b.fail("this is a binary file, not text")
		case line == "" || line[0] == '|':
		case len(b.items) == 0:
			readItems(&b, line)
		default:
			readOption(&b, line)
			if b.err == nil && !b.hasPrimary(b.option(len(b.labels)-1)) {
				dropped = append(dropped, number)
			}
		}
		if b.err != nil {
			return nil, nil, &SyntaxError{number, b.err}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, nil, &SyntaxError{number + 1, fmt.Errorf("the line is longer than %d bytes", maxLine)}
	case err != nil:
		return nil, nil, err
	case len(b.items) == 0:
		return nil, nil, &SyntaxError{max(number, 1), errors.New("there is no line of items")}
	}
	p, err = b.Build()
	return p, dropped, err
}

// lineSplitter is bufio.ScanLines, but a lone CR ends a line too. Taken for a blank,
// it would silently make one line of the whole file. It searches each byte once,
// though the line of items may take thousands of reads.
func lineSplitter() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		end := len(data)
		if i := bytes.IndexAny(data[searched:], "\r\n"); i >= 0 {
			end = searched + i
		}
		rest := data[end:]
		if !atEOF && (len(rest) == 0 || string(rest) == "\r") || len(data) == 0 {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(rest, []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}

func readItems(b *Builder[string, string], line string) {
	secondary := false
	for word := range strings.FieldsSeq(line) {
		bounds, name, bounded := strings.Cut(word, "|")
		if !bounded {
			name = word
		}
		switch {
		case word == "|" && secondary:
			b.fail("the line of items has a second lone |")
		case word == "|":
			secondary = true
		case name == "" || bounded && bounds == "" || strings.ContainsAny(name, ":|"):
			b.fail("%q is not an item: a name has no : or |, bounds look like 2:3|C, and the bar before secondary items stands alone", word)
		case bounded && secondary:
			b.fail("item %s is secondary, so it cannot have bounds", name)
		case bounded:
			readBounded(b, bounds, name)
		case secondary:
			b.Secondary(name)
		default:
			b.Primary(name)
		}
		if b.err != nil {
			return
		}
	}
}

func readBounded(b *Builder[string, string], bounds, name string) {
	low, high, isRange := strings.Cut(bounds, ":")
	if !isRange {
		high = low
	}
	least, errLow := strconv.Atoi(low)
	most, errHigh := strconv.Atoi(high)
	if errLow != nil || errHigh != nil {
		b.fail("item %s has the bounds %q; write them as 2|%[1]s or 2:3|%[1]s", name, bounds)
	}
	b.Bounded(least, most, name)
}

func readOption(b *Builder[string, string], line string) {
	words := strings.Fields(line)
	b.Option(strings.Join(words, " "))
	for _, word := range words {
		if name, colour, coloured := strings.Cut(word, ":"); coloured {
			b.Colour(name, colour)
		} else {
			b.enter(name, 0)
		}
	}
}

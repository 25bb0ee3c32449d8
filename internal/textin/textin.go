// Package textin splits a stream of text into lines. Unlike a bufio.Scanner it
// survives a line that is too long, says when it would have to wait for input,
// and can look ahead and then hand the whole stream to another reader.
package textin

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the length in bytes of the longest line: over twice what the
// largest grid needs as numbers.
const MaxLine = 4 << 20

// ErrLong is the error for a line of more than MaxLine bytes.
var ErrLong = fmt.Errorf("the line is longer than the limit of %d MiB", MaxLine>>20)

// chunk is the size of a read from the source, and of a pipe's buffer on Linux.
const chunk = 64 << 10

// A Reader reads UTF-8, or UTF-16 that has a byte order mark, as UTF-8.
// A line ends with LF, CRLF or CR.
type Reader struct {
	Number int // of the line last returned, from 1

	source  *bufio.Reader
	decoded io.Reader // nil before the first read
	err     error     // from decoded, due when buf is used up

	buf      []byte
	start    int  // buf[start:] is unread
	hasCR    bool // some text so far has held one
	afterCR  bool // an LF that comes next belongs to the last line
	skipping bool // the rest of a long line is still to come
}

// New returns a Reader for r, which is r itself if it is one.
func New(r io.Reader) *Reader {
	if lines, ok := r.(*Reader); ok {
		return lines
	}
	return &Reader{source: bufio.NewReaderSize(r, chunk)}
}

// decode returns the source as UTF-8. Without a byte order mark that is the
// source itself, which spares two copies of all the text.
func decode(source *bufio.Reader) (io.Reader, error) {
	first, err := source.Peek(1)
	if err != nil || first[0] < 0xef {
		return source, err
	}
	return transform.NewReader(source, unicode.BOMOverride(transform.Nop)), nil
}

// Line returns the next line without its ending, valid until the next call.
// Reading can go on after ErrLong. Any other error, such as io.EOF, is final.
func (r *Reader) Line() ([]byte, error) {
	for searched := 0; ; {
		if r.afterCR && r.start < len(r.buf) {
			if r.afterCR = false; r.buf[r.start] == '\n' {
				r.start++
			}
		}
		rest := r.buf[r.start:]
		end := r.lineEnd(rest, searched)
		switch {
		case end >= 0 && r.skipping:
			r.start, r.afterCR, r.skipping = r.start+end+1, rest[end] == '\r', false
		case end >= 0 && end <= MaxLine:
			r.start, r.afterCR = r.start+end+1, rest[end] == '\r'
			r.Number++
			return rest[:end], nil
		case r.skipping && len(rest) > 0:
			r.start = len(r.buf)
		case len(rest) > MaxLine:
			r.skipping = true
			r.Number++
			return nil, ErrLong
		case r.err == io.EOF && len(rest) > 0:
			r.start = len(r.buf)
			r.Number++
			return rest, nil
		case r.err != nil:
			return nil, r.err
		default:
			r.fill()
			searched = len(rest)
			continue
		}
		searched = 0
	}
}

// Unread puts back the line that the last call, which must be of Line, returned.
func (r *Reader) Unread(line []byte) {
	r.start, r.afterCR = cap(r.buf)-cap(line), false
	r.Number--
}

// lineEnd returns the place of the first CR or LF at or after from, or -1.
func (r *Reader) lineEnd(text []byte, from int) int {
	end := bytes.IndexByte(text[from:], '\n')
	if end >= 0 {
		end += from
		text = text[:end]
	}
	if !r.hasCR {
		return end
	}
	if cr := bytes.IndexByte(text[from:], '\r'); cr >= 0 {
		return from + cr
	}
	return end
}

// fill reads once more, keeping what is unread.
func (r *Reader) fill() {
	if r.start > 0 {
		r.buf, r.start = r.buf[:copy(r.buf, r.buf[r.start:])], 0
	}
	if r.decoded == nil {
		if r.decoded, r.err = decode(r.source); r.err != nil {
			return
		}
	}
	r.buf = slices.Grow(r.buf, cmp.Or(r.source.Buffered(), chunk))
	n, err := r.decoded.Read(r.buf[len(r.buf):cap(r.buf)])
	r.hasCR = r.hasCR || bytes.IndexByte(r.buf[len(r.buf):][:n], '\r') >= 0
	r.buf, r.err = r.buf[:len(r.buf)+n], err
}

// Drained reports whether all that the source has given so far has been read,
// so that the next line may be long in coming.
func (r *Reader) Drained() bool {
	rest := r.buf[r.start:]
	return (len(rest) == 0 || r.afterCR && string(rest) == "\n") && r.source.Buffered() == 0
}

// Ahead returns the text that has arrived and is unread.
func (r *Reader) Ahead() []byte { return r.buf[r.start:] }

// Peek returns the coming lines without using them up, as far as MaxLine bytes
// on. It waits for a line only when that line is asked for.
func (r *Reader) Peek() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for from, searched := 0, 0; searched <= MaxLine; {
			rest := r.Ahead()
			switch end := r.lineEnd(rest, searched); {
			case end >= 0:
				if !yield(rest[from:end]) {
					return
				}
				from, searched = end+1, end+1
			case r.err != nil:
				yield(rest[from:])
				return
			default:
				searched = len(rest)
				r.fill()
			}
		}
	}
}

// Read implements io.Reader.
func (r *Reader) Read(p []byte) (int, error) {
	if r.start == len(r.buf) && r.err == nil {
		r.fill()
	}
	n := copy(p, r.Ahead())
	if r.start += n; n == 0 {
		return 0, r.err
	}
	return n, nil
}

package textin

import "io"

// A Hooked is a stream that brings help for the reader of its entries, which have
// type E. It lets the packages of this module steer gridtext.Read with no public
// option. Any hook may be nil.
type Hooked[E any] struct {
	*Reader

	// Other reads the one-line formats that the reader does not know.
	// It returns nil for a line that is in none of them.
	Other func(line string) *E

	// Until reports whether the rest of the stream, from the line just read, is
	// for another reader. It may overwrite the line.
	Until func(line []byte) bool

	// Spare returns a new entry or one that it has returned before. The reader may
	// overwrite that entry and its grids, and yield it next. This lets a stream of
	// classic lines go by with no allocation.
	Spare func() *E
}

// Hook returns the lines of r, with the hooks that it has.
func Hook[E any](r io.Reader) Hooked[E] {
	if hooked, ok := r.(Hooked[E]); ok {
		return hooked
	}
	return Hooked[E]{Reader: New(r)}
}

package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
)

// An origin opens every JSON object about a problem.
type origin struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Name string `json:"name,omitempty"`
}

func (p problem) origin() origin { return origin{p.file, p.Line, p.Name} }

// object appends a line of JSON to the output.
func (r *reply) object(fields any) {
	encoder := json.NewEncoder(r)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(fields); err != nil {
		r.messages = fmt.Appendf(r.messages, "dlx: %v\n", err)
		r.code.raise(exitError)
	}
}

// joined appends one object with the fields of two, neither of them empty.
// Embedding cannot do that for a type with its own MarshalJSON.
func (r *reply) joined(first, second any) {
	r.object(first)
	seam := len(r.out)
	r.object(second)
	r.out = slices.Replace(r.out, seam-len("}\n"), seam+len("{"), ',')
}

// openObject appends the start of an object, up to the end of p's origin. It is
// for batched puzzles, which take less time to solve than object takes to say so.
func (r *reply) openObject(p problem) {
	if r.opening == nil || r.openingFile != p.file {
		var opening reply
		opening.text(`{"file":`).quoted(p.file).text(`,"line":`)
		r.opening, r.openingFile = opening.out, p.file
	}
	r.out = strconv.AppendInt(append(r.out, r.opening...), int64(p.Line), 10)
	if p.Name != "" {
		r.text(`,"name":`).quoted(p.Name)
	}
}

// quoted appends s as a JSON string.
func (r *reply) quoted(s string) *reply {
	r.object(s)
	r.out = r.out[:len(r.out)-len("\n")]
	return r
}

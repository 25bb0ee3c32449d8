// Package checkpoint stores the state of a long count in a file.
//
// The file is three lines of text: a header with the format's version, the state
// as JSON, and the SHA-256 of those two. docs/scaling.md describes it.
package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

const (
	header  = "dlxkit checkpoint "
	version = 1
)

// A State is a count in progress: Count, plus the solutions under each prefix
// of Todo, is its total.
type State struct {
	Problem     string // a fingerprint
	Part, Parts int
	Split       string // a hash of the division into parts
	Count       *big.Int
	Todo        []matrix.Prefix

	// Stalled says that the last prefix of Todo took longer than the time between
	// saves, on an engine that cannot describe its progress.
	Stalled bool
}

// stored fixes the names in the file, whatever becomes of those in the code.
type stored struct {
	Problem string         `json:"problem"`
	Part    int            `json:"part"`
	Parts   int            `json:"parts"`
	Split   string         `json:"split"`
	Count   string         `json:"count"`
	Todo    []storedPrefix `json:"todo"`
	Stalled bool           `json:"stalled,omitempty"`
}

type storedPrefix struct {
	Taken    []int32 `json:"taken,omitempty"`
	Excluded []int32 `json:"excluded,omitempty"`
}

func encode(s State) ([]byte, error) {
	fields := stored{s.Problem, s.Part, s.Parts, s.Split, s.Count.String(), []storedPrefix{}, s.Stalled}
	for _, p := range s.Todo {
		fields.Todo = append(fields.Todo, storedPrefix(p))
	}
	body, err := json.Marshal(fields)
	text := fmt.Appendf(nil, "%s%d\n%s\n", header, version, body)
	return append(text, checksum(text)...), err
}

func checksum(text []byte) []byte { return fmt.Appendf(nil, "sha256 %x\n", sha256.Sum256(text)) }

// ErrDamaged is the cause for a file that was changed after it was saved.
var ErrDamaged = errors.New("it is damaged")

func decode(text []byte) (State, error) {
	lines := bytes.SplitAfterN(text, []byte("\n"), 3)
	number, isCheckpoint := bytes.CutPrefix(lines[0], []byte(header))
	if !isCheckpoint {
		return State{}, errors.New("it is not a checkpoint, or it is damaged")
	}
	if v, _ := strconv.Atoi(string(bytes.TrimSpace(number))); v > version {
		return State{}, fmt.Errorf("it has format version %d, newer than version %d, which this program reads", v, version)
	}
	if len(lines) < 3 || !bytes.Equal(lines[2], checksum(text[:len(text)-len(lines[2])])) {
		return State{}, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	}
	var fields stored
	if err := json.Unmarshal(lines[1], &fields); err != nil {
		return State{}, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	count, ok := new(big.Int).SetString(fields.Count, 10)
	if !ok || count.Sign() < 0 {
		return State{}, fmt.Errorf("%w: %q is not a count", ErrDamaged, fields.Count)
	}
	s := State{fields.Problem, fields.Part, fields.Parts, fields.Split, count, nil, fields.Stalled}
	for _, p := range fields.Todo {
		s.Todo = append(s.Todo, matrix.Prefix(p))
	}
	return s, nil
}

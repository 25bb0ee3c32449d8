package dlx

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/dlxkit/dlxkit/dlx/internal/checkpoint"
	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
	"github.com/dlxkit/dlxkit/dlx/internal/probe"
)

// MaxParts is the most parts that a count can be split into.
const MaxParts = 100_000

// A Part is one share of a count, and where to keep its progress.
// The zero Part is the whole count, with no checkpoint.
type Part struct {
	Index, Of int // share Index, from 1, of that many

	// Checkpoint, if set, is a file to resume from if it exists, and to save to
	// once in Every, at the end, and when the context is done.
	Checkpoint string
	Every      time.Duration // a minute if 0
}

// CountPart counts the solutions in one share of the search tree. The shares are
// about equally large, are the same on any machine, engine and number of threads,
// and add up to the whole count: see [Merge]. The settings must have no Limit.
//
// A checkpoint that is damaged, newer than this package, in use, or of another
// problem or part is an error, and is left as it is. So is one that cannot be saved.
func (p *Problem[O]) CountPart(ctx context.Context, s Settings, part Part) (PartResult, error) {
	if part.Index == 0 && part.Of == 0 {
		part.Index, part.Of = 1, 1
	}
	run, job, err := s.plan(p.built())
	if err = cmp.Or(err, part.validate(s)); err != nil {
		return PartResult{}, err
	}
	l := longCount{matrix: p.built(), countPrefix: p.prefixCounter(s, run), job: job, every: cmp.Or(part.Every, time.Minute)}
	l.state = checkpoint.State{Problem: fingerprint(p.built()), Part: part.Index, Parts: part.Of, Count: new(big.Int)}
	resumed := false
	if part.Checkpoint != "" {
		if l.file, err = checkpoint.Open(part.Checkpoint); err == nil {
			defer l.file.Close()
			resumed, err = l.resume()
		}
		if err != nil {
			return PartResult{}, fmt.Errorf("cannot use the checkpoint %s: %w", part.Checkpoint, err)
		}
	}
	outcome := engine.Stopped(links.Name, engine.OutOfMemory)
	if links.Bytes(p.built()) <= job.Memory {
		if outcome.Stop = engine.Interrupted; resumed || l.split(ctx) {
			outcome, err = l.finish(ctx)
		}
	}
	if err != nil {
		return PartResult{}, fmt.Errorf("cannot save the checkpoint %s: %w", part.Checkpoint, err)
	}
	return PartResult{resultOf(ctx, outcome, 0), part.Index, part.Of, l.state.Problem, l.state.Split}, nil
}

func (part Part) validate(s Settings) error {
	switch {
	case part.Of < 1 || part.Of > MaxParts:
		return fmt.Errorf("a count has from 1 to %d parts, not %d", MaxParts, part.Of)
	case part.Index < 1 || part.Index > part.Of:
		return fmt.Errorf("there is no part %d; the parts run from 1 to %d", part.Index, part.Of)
	case part.Every < 0:
		return fmt.Errorf("cannot save every %v", part.Every)
	case s.Limit != 0:
		return errors.New("a count with parts or a checkpoint cannot have a limit")
	}
	return nil
}

// split sets out the part's prefixes, and reports false if it was interrupted.
func (l *longCount) split(ctx context.Context) bool {
	digest, err := probe.Split(ctx, l.matrix, l.state.Parts, func(part int, prefix matrix.Prefix) {
		if part == l.state.Part-1 {
			l.state.Todo = append(l.state.Todo, prefix)
		}
	})
	if err == nil {
		l.state.Split = shortHash(digest)
	}
	return err == nil
}

// resume takes up the state in the checkpoint, if there is one.
func (l *longCount) resume() (resumed bool, err error) {
	saved, found, err := l.file.Load()
	stray := func(o int32) bool { return o < 0 || int(o) >= l.matrix.Options() }
	switch {
	case err != nil || !found:
		return false, err
	case saved.Problem != l.state.Problem:
		return false, errors.New("it belongs to another problem")
	case saved.Part != l.state.Part || saved.Parts != l.state.Parts:
		return false, fmt.Errorf("it belongs to part %d/%d, not %d/%d", saved.Part, saved.Parts, l.state.Part, l.state.Parts)
	case slices.ContainsFunc(saved.Todo, func(p matrix.Prefix) bool { return slices.ContainsFunc(slices.Concat(p.Taken, p.Excluded), stray) }):
		return false, fmt.Errorf("%w: it names an option that the problem lacks", checkpoint.ErrDamaged)
	}
	if l.state = saved; saved.Stalled {
		l.divide() // or the next interruption might lose the same work again
	}
	return true, nil
}

// fingerprint identifies a problem by its structure; names and labels do not count.
func fingerprint(m *matrix.Matrix) string {
	hash := sha256.New()
	var words []byte
	put := func(a, b int32) {
		words = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(words, uint32(a)), uint32(b))
	}
	put(int32(m.Primary), int32(m.Items))
	for i := range int32(m.Primary) {
		put(m.Bound(i).Min, m.Bound(i).Max)
	}
	for o := range int32(m.Options()) {
		put(o, int32(len(m.Option(o))))
		for _, e := range m.Option(o) {
			put(e.Item, e.Colour)
		}
		hash.Write(words)
		words = words[:0]
	}
	hash.Write(words)
	return shortHash(hash.Sum(nil))
}

func shortHash(digest []byte) string { return fmt.Sprintf("%x", digest[:16]) }

package main

// Problems flow through three stages:
//
//	reader ──chunks──▶ workers, one a thread ──▶ printer, in input order
//
// Most problems are quick, and a worker answers them on one thread. One that
// turns out slow is left to the printer, which gives it every thread when its
// turn comes. So many small problems and one large one both use the whole
// machine, and no answer waits behind a later one.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
)

// An answerer is what a command does with each problem.
type answerer struct {
	// answer replies to a problem, or returns an error for fail. Unless alone is
	// set, calls overlap, and one that is cut short may be dropped and repeated.
	answer func(ctx context.Context, p problem, s dlx.Settings, out *reply) error

	// alone has answer called once for each problem, in order, and lets it call run.print.
	alone bool

	// fail replies to a problem with an error. If nil, it is run.sayError.
	fail func(p problem, err error, out *reply)

	// quick, if set, replies to a classic 9x9 from its tally in a copy of batch,
	// or reports false, having said nothing, to leave it to answer.
	quick func(p problem, t *sudoku.Tally, out *reply) bool
	batch sudoku.Batch
}

const (
	// chunkWeight is the number of batched puzzles in a chunk: enough that passing
	// it on costs nothing, few enough that 1,000 hard ones still spread over threads.
	chunkWeight = 256

	// plainWeight is the weight of a plain puzzle that is not batched.
	// Any other problem fills a chunk.
	plainWeight = 16

	// trialTime is how long a worker tries a problem. It is the most work that is
	// ever done twice, and about what starting all threads needs to pay.
	trialTime = 100 * time.Millisecond
)

// A chunk is consecutive problems, and what a worker made of them.
type chunk struct {
	problems []problem
	share    float64 // of the input that was read before it
	first    bool
	pieces   []piece
	done     chan struct{}
}

// A piece is the reply to a run of problems, then perhaps one left to the printer.
type piece struct {
	reply
	left problem
}

// answerAll answers every problem of the input, and returns the exit code or an
// error that ended the run.
func (r *run) answerAll(ctx context.Context, a answerer) error {
	if a.fail == nil {
		a.fail = r.sayError
	}
	if r.stats || r.settings.Engine != dlx.Auto {
		a.quick = nil // a batch has one engine, and no time for each puzzle
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	todo := make(chan *chunk, 4*r.settings.Threads)
	inOrder := make(chan *chunk, cap(todo))
	go r.readChunks(ctx, a, todo, inOrder)
	for range r.settings.Threads {
		go func() {
			w := worker{run: r, answerer: a}
			for c := range todo {
				w.work(ctx, c)
				close(c.done)
			}
		}()
	}

	err := r.printChunks(ctx, a, inOrder)
	r.progress.hide()()
	if errors.Is(err, errInterrupted) {
		fmt.Fprintln(os.Stderr, "dlx: interrupted; what is not printed is undecided")
		r.totals.code.raise(exitUndecided)
	} else if err != nil {
		return err
	}
	return r.totals.code
}

// readChunks sends each chunk to both channels. It sends one early when input
// may be slow to come, so that a conversation through a pipe goes on.
func (r *run) readChunks(ctx context.Context, a answerer, todo, inOrder chan<- *chunk) {
	defer close(inOrder)
	defer close(todo)
	c, weight := &chunk{first: true}, 0
	send := func() {
		if weight == 0 {
			return
		}
		c.done = make(chan struct{})
		todo <- c
		select {
		case inOrder <- c:
		case <-ctx.Done():
		}
		c, weight = &chunk{problems: make([]problem, 0, len(c.problems)), share: c.share}, 0
	}
	r.input.beforeRead = func(share float64) {
		send()
		c.share = share
	}
	for p := range r.input.problems(ctx) {
		c.problems = append(c.problems, p)
		switch {
		case !p.isPlain():
			weight += chunkWeight
		case a.quick != nil && p.Puzzle.Givens.Side == 9:
			weight++
		default:
			weight += plainWeight
		}
		if weight >= chunkWeight {
			if send(); ctx.Err() != nil {
				return
			}
		}
	}
	send()
}

func (r *run) printChunks(ctx context.Context, a answerer, inOrder <-chan *chunk) error {
	showShare := r.progress.track("input")
	for {
		var c *chunk
		select {
		case c = <-inOrder:
		case <-ctx.Done():
		}
		if c == nil {
			return context.Cause(ctx)
		}
		<-c.done
		for i := range c.pieces {
			if err := r.printPiece(ctx, a, &c.pieces[i]); err != nil {
				return err
			}
		}
		if showShare != nil && c.share > 0 {
			showShare(c.share)
		}
	}
}

func (r *run) printPiece(ctx context.Context, a answerer, piece *piece) error {
	if err := r.print(&piece.reply); err != nil || piece.left.Entry == nil {
		return err
	}
	s := r.settings
	s.Progress = r.progress.track(fmt.Sprintf("%s:%d", filepath.Base(piece.left.file), piece.left.Line))
	timed, cancel := withTimeout(ctx, r.timeout)
	defer cancel()
	a.reply(timed, piece.left, s, &piece.reply)
	return cmp.Or(r.print(&piece.reply), context.Cause(ctx))
}

// reply says all that there is to say about p.
func (a *answerer) reply(ctx context.Context, p problem, s dlx.Settings, out *reply) {
	for _, warning := range p.Warnings {
		out.note(p, "warning: %s", warning)
	}
	err := p.Err
	if err == nil {
		if err = a.answer(ctx, p, s, out); err != nil && errors.Is(err, context.Cause(ctx)) || errors.Is(err, dlx.ErrMemory) {
			err = cutShort{err}
		}
	}
	if err != nil {
		a.fail(p, err, out)
	}
}

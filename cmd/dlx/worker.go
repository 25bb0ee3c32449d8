package main

import (
	"context"

	"github.com/dlxkit/dlxkit/sudoku"
)

// A worker answers the quick problems of chunks, on one thread.
type worker struct {
	*run
	answerer
	puzzles []*sudoku.Puzzle
}

func (w *worker) work(ctx context.Context, c *chunk) {
	tallies := w.tally(ctx, c.problems)
	// A lone first problem is often the only one, and should have all threads at once.
	lone := c.first && len(c.problems) == 1
	out := new(reply)
	for i, p := range c.problems {
		slow := lone
		if tallies != nil && p.isPlain() && p.Puzzle.Givens.Shape == classic {
			if tallies[i].Settled && p.Warnings == nil && w.quick(p, &tallies[i], out) {
				continue
			}
			slow = slow || !tallies[i].Settled
		}
		if slow || !w.try(ctx, p, out) {
			c.pieces = append(c.pieces, piece{*out, p})
			*out = reply{}
		}
	}
	c.pieces = append(c.pieces, piece{reply: *out})
}

var classic = sudoku.ShapeOf(9)

// tally runs the command's batch on the problems, if it has one.
func (w *worker) tally(ctx context.Context, problems []problem) []sudoku.Tally {
	if w.quick == nil {
		return nil
	}
	w.puzzles = w.puzzles[:0]
	for _, p := range problems {
		w.puzzles = append(w.puzzles, &p.Puzzle)
	}
	return w.batch.Count(ctx, w.puzzles)
}

// try gives p a short while on one thread, and reports whether that was enough.
func (w *worker) try(ctx context.Context, p problem, out *reply) bool {
	const giant = 25 // from this side on, compiling twice would cost more than a trial saves
	large := p.cover != nil || p.Puzzle.Givens.Side >= giant
	hurried := w.timeout > 0 && w.timeout < trialTime
	if w.alone || large || hurried || ctx.Err() != nil {
		return false
	}
	s := w.settings
	if s.Threads == 1 && !p.isPlain() {
		return false // the printer does the same, without the risk of doing it twice
	}
	s.Threads, s.MaxMemory = 1, max(s.MaxMemory/int64(s.Threads), 1)

	trial := reply{out: out.out, messages: out.messages}
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	if w.reply(ctx, p, s, &trial); ctx.Err() != nil || trial.code == exitUndecided {
		return false
	}
	out.out, out.messages = trial.out, trial.messages
	out.add(trial.totals)
	return true
}

package main

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/dlxkit/dlxkit/sudoku"
)

// trialTime is how long a worker tries a problem. It is the most work that is
// ever done twice, and about what starting all threads needs to pay.
const trialTime = 100 * time.Millisecond

// A worker reads problems and answers the quick ones, on one thread.
type worker struct {
	*run
	answerer
	feed    *feed
	trials  chan struct{} // shared by the workers, with room for one a thread
	tray    tray
	puzzles []*sudoku.Puzzle
}

func (w *worker) work(ctx context.Context) {
	for c := w.feed.fill(ctx, &w.tray); c != nil; c = w.feed.fill(ctx, &w.tray) {
		w.answerTray(ctx, c)
		c.done <- struct{}{}
		runtime.Gosched() // the printer has no thread of its own
	}
}

func (w *worker) answerTray(ctx context.Context, c *chunk) {
	tallies := w.tally(ctx, w.tray.problems)
	// A lone first problem is often the only one, and should have all threads at once.
	lone := w.tray.first && len(w.tray.problems) == 1
	out := c.newPiece()
	var unsettled []int // pieces whose puzzle outgrew the batch
	for i, p := range w.tray.problems {
		slow := lone
		if tallies != nil && p.isPlain() && p.Puzzle.Givens.Shape == classic {
			if tallies[i].Settled && p.Warnings == nil && w.quick(p, &tallies[i], &out.reply) {
				continue
			}
			if !tallies[i].Settled && !lone {
				slow, unsettled = true, append(unsettled, len(c.pieces)-1)
			}
		}
		if slow || !w.try(ctx, p, &out.reply) {
			out.left = w.tray.giveUp(i)
			out = c.newPiece()
		}
	}
	if w.settings.Threads > 1 {
		w.tryTogether(ctx, c, unsettled)
	}
}

// tryTogether tries the problems that some pieces have left. They get a thread
// each, since one chunk may hold most of a file's work.
func (w *worker) tryTogether(ctx context.Context, c *chunk, pieces []int) {
	var trials sync.WaitGroup
	for _, i := range pieces {
		w.trials <- struct{}{}
		trials.Go(func() {
			if piece := &c.pieces[i]; w.try(ctx, piece.left, &piece.reply) {
				piece.left = problem{}
			}
			<-w.trials
		})
	}
	trials.Wait()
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
	if w.verifies {
		w.batch.Solve = slices.ContainsFunc(problems, func(p problem) bool { return p.Solution != nil })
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

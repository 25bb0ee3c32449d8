// Package learn is the engine for few solutions in a huge tree: conflict-driven
// clause learning, as in a SAT solver, on the native form of an exact cover.
//
// Each option is a variable, and each item a group of which exactly one member
// is true. A group is one word with a bit for each member that is still alive,
// so the quadratic heap of clauses that SAT would need is never built. Colours,
// bounds and very large items get variables of their own (encode.go), as do
// the options that two items share (overlap.go).
//
// The search decides a variable, and propagates what that forces. At a dead end
// it works out a clause that names the cause (analyse.go), and jumps back to where
// the clause first matters. It branches on the variables of recent conflicts
// (branch.go), restarts often (schedule.go), and forgets most clauses (clauses.go).
// While no proof seems near, it spends most of its time on following guesses at a
// whole solution (guess.go).
//
// Counting has two stages. In the hunt, each solution is ruled out by a clause,
// which leaves the search free to restart. That is the quick way to prove a
// solution unique. Threads hunt side by side with different habits, and trade
// their best clauses. If solutions keep coming, those clauses would fill memory,
// so the rest are listed by walking a tree of decisions (path.go), whose branches
// the threads share out.
package learn

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

const name = "learn"

// Run is an engine.Func. It takes any problem, and never tells Snapshot.Rest.
func Run(ctx context.Context, m *matrix.Matrix, job engine.Job) engine.Outcome {
	return Start(m, job)(ctx, job.Work)
}

// Start is Run in instalments. It does nothing until the first.
func Start(m *matrix.Matrix, job engine.Job) engine.Search { return usualTactics.start(m, job) }

// tactics say when the search moves from one stage to the next.
type tactics struct {
	soloSteps int64 // work done before other threads start
	hunted    int   // solutions that are ruled out by clauses
}

// A solo of about a millisecond spares easy problems the set-up of more threads.
var usualTactics = tactics{soloSteps: 300_000, hunted: 1024}

func (how tactics) start(m *matrix.Matrix, job engine.Job) engine.Search {
	var t *team
	return func(ctx context.Context, work int64) engine.Outcome {
		if t == nil {
			f := encode(ctx, m, job.Memory)
			if ctx.Err() != nil {
				return engine.Stopped(name, engine.Interrupted)
			} else if f == nil {
				return engine.Stopped(name, engine.OutOfMemory)
			}
			t = newTeam(m, f, job, how)
		}
		return t.run(ctx, work)
	}
}

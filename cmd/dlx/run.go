package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/dlxkit/dlxkit/dlx"
)

// A run is one command at work, with its common flags read.
type run struct {
	input    input
	settings dlx.Settings // with defaults filled in
	timeout  time.Duration
	json     bool
	stats    bool
	colour   bool // on stdout
	progress *progress
	totals   totals
	writeErr error
}

func newRun(c *cli.Context) (r *run, err error) {
	r = &run{json: c.Bool("json"), stats: c.Bool("stats"), colour: wantsColour(os.Stdout), progress: newProgress()}
	if r.settings, err = searchSettings(c); err != nil {
		return nil, err
	}
	if r.timeout, err = durationFlag(c, "timeout"); err != nil {
		return nil, err
	}
	r.input, err = newInput(c, r.timeout, r.settings.MaxMemory)
	return r, err
}

// withTimeout returns the context for the work on one problem.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, timeout, timeUp(timeout))
}

type timeUp time.Duration

func (t timeUp) Error() string { return fmt.Sprintf("the timeout of %v ran out", time.Duration(t)) }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

func wantsColour(f *os.File) bool { return isTerminal(f) && os.Getenv("NO_COLOR") == "" }

package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

var errFlood = errors.New("it flooded its output, and was stopped")

// runProcess runs a command on some input, and returns its output, of which
// there may be that many bytes. None of its processes outlives the call.
func runProcess(ctx context.Context, command []string, input []byte, room int) (output string, took time.Duration, err error) {
	const roomForMessages = 16 << 20 // only the end is kept
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout := &sink{room: room, keep: room, stop: stop}
	stderr := &sink{room: roomForMessages, keep: 1 << 10, stop: stop}

	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cancelWithChildren(cmd)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), stdout, stderr
	cmd.WaitDelay = 500 * time.Millisecond // for a child that keeps the pipes open
	began := time.Now()
	err = cmd.Run()
	took = time.Since(began)
	killOrphans(cmd)

	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.Is(err, exec.ErrWaitDelay):
		err = errors.New("it ended and left a child running, which was stopped")
	case cmd.Process == nil:
		err = fmt.Errorf("it could not start: %w", err)
	case err != nil:
		err = fmt.Errorf("it ended with %w%s", err, lastWords(stderr.kept))
	}
	return string(stdout.kept), took, err
}

func lastWords(messages []byte) string {
	text := strings.TrimSpace(string(messages))
	if text == "" {
		return ""
	}
	return fmt.Sprintf(", after saying %.200q", text[strings.LastIndexByte(text, '\n')+1:])
}

// A sink keeps the end of a process's output, and stops the process if there is too much.
type sink struct {
	kept       []byte
	room, keep int
	stop       context.CancelCauseFunc
}

func (s *sink) Write(text []byte) (int, error) {
	if s.room -= len(text); s.room < 0 {
		s.stop(errFlood)
		return 0, errFlood
	}
	s.kept = append(s.kept, text...)
	s.kept = s.kept[max(0, len(s.kept)-s.keep):]
	return len(text), nil
}

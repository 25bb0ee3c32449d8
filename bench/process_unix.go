//go:build unix

package bench

import (
	"context"
	"os/exec"
	"syscall"
)

// shellCommand returns a command in a process group of its own, which dies with ctx.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// killOrphans ends what a finished command left running. Usually there is nothing.
func killOrphans(cmd *exec.Cmd) {
	if cmd.Process != nil {
		cmd.Cancel()
	}
}

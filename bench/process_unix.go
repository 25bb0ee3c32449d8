//go:build unix

package bench

import (
	"os/exec"
	"syscall"
)

// cancelWithChildren gives a command a process group of its own, which dies with its context.
func cancelWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// killOrphans ends what a finished command left running. Usually there is nothing.
func killOrphans(cmd *exec.Cmd) {
	if cmd.Process != nil {
		cmd.Cancel()
	}
}

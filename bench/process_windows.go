package bench

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
)

// shellCommand returns a command whose tree of processes dies with ctx.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	// cmd.exe does not undo the quoting that Go would give an argument.
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + line + `"`}
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd
}

// killOrphans does nothing: taskkill cannot find the children of a process that has ended.
func killOrphans(*exec.Cmd) {}

package bench

import (
	"os/exec"
	"strconv"
)

// cancelWithChildren makes a command's whole tree of processes die with its context.
func cancelWithChildren(cmd *exec.Cmd) {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(cmd.Process.Pid)).Run()
	}
}

// killOrphans does nothing: taskkill cannot find the children of a process that has ended.
func killOrphans(*exec.Cmd) {}

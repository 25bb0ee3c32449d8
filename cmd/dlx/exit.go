package main

import "strconv"

// An exitCode is also an error, so that a command can return it to main.
type exitCode int

const (
	exitOK        exitCode = 0
	exitNo        exitCode = 1
	exitError     exitCode = 2
	exitUndecided exitCode = 3
)

func (c exitCode) Error() string { return "exit code " + strconv.Itoa(int(c)) }

// raise replaces c with other if that is graver.
func (c *exitCode) raise(other exitCode) {
	gravity := [...]int{exitOK: 0, exitNo: 1, exitUndecided: 2, exitError: 3}
	if gravity[other] > gravity[*c] {
		*c = other
	}
}

// Package advice lets an error of the library carry a hint that only the command
// line shows, such as the flag that would settle it.
package advice

import (
	"errors"
	"fmt"
)

type advised struct {
	error
	hint string
}

// With returns an error that reads as err does, and has a hint.
func With(err error, hint string) error { return advised{err, hint} }

// Shown returns err with its hint in the message, if it has one.
func Shown(err error) error {
	if a, ok := errors.AsType[advised](err); ok {
		return fmt.Errorf("%w; %s", err, a.hint)
	}
	return err
}

//go:build !unix && !windows

package checkpoint

import (
	"errors"
	"os"
)

// Without a lock there are no checkpoints, but the rest of package dlx works.

func tryLock(*os.File) error  { return errors.ErrUnsupported }
func discard(lock *os.File)   { lock.Close() }
func syncFolder(string) error { return errors.ErrUnsupported }

package checkpoint

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

func tryLock(f *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return errInUse
	}
	return os.NewSyscallError("LockFileEx", err)
}

// discard removes a lock file, which Windows refuses if another count has opened it.
func discard(lock *os.File) {
	lock.Close()
	os.Remove(lock.Name())
}

// syncFolder does nothing, since Windows cannot sync a folder.
func syncFolder(string) error { return nil }

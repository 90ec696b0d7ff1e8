package store

import (
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sys/windows"
)

// replace keeps trying for a second, because Windows will not replace a file
// that anyone has open, be it another copy of the app or a virus scanner.
func replace(from, to string) error {
	from16, err := windows.UTF16PtrFromString(from)
	if err != nil {
		return err
	}
	to16, err := windows.UTF16PtrFromString(to)
	if err != nil {
		return err
	}
	for wait := time.Millisecond; ; wait *= 2 {
		err = windows.MoveFileEx(from16, to16, windows.MOVEFILE_REPLACE_EXISTING|windows.MOVEFILE_WRITE_THROUGH)
		busy := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
		if !busy || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// syncDir has nothing to do: Windows cannot sync a folder, and NTFS journals them.
func syncDir(string) {}

// removeLock must let go first. That is safe, since Windows refuses to remove
// a file that someone else has opened meanwhile.
func removeLock(l *flock.Flock) {
	_ = l.Unlock()
	_ = os.Remove(l.Path())
}

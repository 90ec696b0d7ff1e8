//go:build !windows

package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

func replace(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	syncDir(filepath.Dir(to))
	return nil
}

// syncDir makes a folder's entries outlast a power cut, where the file system can.
func syncDir(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		_ = f.Close()
	}
}

// removeLock removes the file while it is still held: afterwards it might be someone else's.
func removeLock(l *flock.Flock) {
	_ = os.Remove(l.Path())
	_ = l.Unlock()
}

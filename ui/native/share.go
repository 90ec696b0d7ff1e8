package native

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// outboxLife is how long the app that a file was shared with has to read it.
const outboxLife = 24 * time.Hour

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return OnPhone() }

// ShareText offers text on the share sheet. Call it off the main thread.
func ShareText(text string) error {
	_, err := connected.Load().call("share-text", text)
	return err
}

// ShareFile offers a file on the share sheet. Call it off the main thread.
func ShareFile(name string, data []byte) error {
	if !OnPhone() {
		return errors.ErrUnsupported
	}
	// On Android, Fyne makes the temporary folder the app's cache, where Outbox.java looks.
	path, err := putInOutbox(filepath.Join(os.TempDir(), "outbox"), name, data)
	if err == nil {
		_, err = connected.Load().call("share-file", path)
	}
	return err
}

// putInOutbox returns the file's path within the outbox. Each file has a folder of
// its own, so that leave to read one never reaches a later one of the same name.
func putInOutbox(outbox, name string, data []byte) (string, error) {
	if err := os.MkdirAll(outbox, 0o700); err != nil {
		return "", err
	}
	earlier, _ := os.ReadDir(outbox) // what is not cleared here, Android clears when it needs the room
	for _, entry := range earlier {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > outboxLife {
			_ = os.RemoveAll(filepath.Join(outbox, entry.Name()))
		}
	}
	folder, err := os.MkdirTemp(outbox, "")
	if err != nil {
		return "", err
	}
	name = filepath.Base(name)
	return filepath.Base(folder) + "/" + name, os.WriteFile(filepath.Join(folder, name), data, 0o600)
}

// Package backup is the zip file that takes a library to another device. It knows
// where the files of a data folder lie, but not what is in them. docs/progress.md describes it.
package backup

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// The format and its limits.
const (
	Extension   = ".zip"
	GamesDir    = "games"
	MaxSize     = 256 << 20 // bytes of the file
	MaxUnpacked = 1 << 30   // bytes of all that it holds
	MaxEntries  = 100_000

	version      = 2
	format       = "carrom-backup"
	manifestName = "carrom-backup.json"
)

type manifest struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Why a file is refused. An error wraps one of these or store.ErrNewer, or is the disk's own.
var (
	ErrForeign  = errors.New("this is not a carrom backup")
	ErrDamaged  = errors.New("the backup is damaged")
	ErrTooLarge = errors.New("the backup is too large")
	ErrUnsafe   = errors.New("the backup has an entry that points outside it")
)

// EntryError is a fault in one entry of a backup.
type EntryError struct {
	Name string
	Err  error
}

func (e *EntryError) Error() string { return fmt.Sprintf("%.80q: %v", e.Name, e.Err) }

func (e *EntryError) Unwrap() error { return e.Err }

// Writer makes a backup. It keeps its first error for Close.
type Writer struct {
	zip               *zip.Writer
	file              bytes.Buffer
	now               time.Time
	entries, unpacked int
	err               error
}

// NewWriter begins a backup.
func NewWriter(now time.Time) *Writer {
	w := &Writer{now: now}
	w.zip = zip.NewWriter(&w.file)
	header, _ := json.Marshal(manifest{format, version}) // which cannot fail
	w.Add(manifestName, header)
	return w
}

// Add adds a file, by its path in the data folder.
func (w *Writer) Add(name string, data []byte) {
	if w.err != nil {
		return
	}
	entry, err := w.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: w.now})
	if err == nil {
		_, err = entry.Write(data)
	}
	w.err, w.entries, w.unpacked = err, w.entries+1, w.unpacked+len(data)
	w.check()
}

// check refuses to make a file that Unpack would refuse.
func (w *Writer) check() {
	if w.file.Len() > MaxSize || w.unpacked > MaxUnpacked || w.entries > MaxEntries {
		w.err = ErrTooLarge
	}
}

// Close returns the file.
func (w *Writer) Close() ([]byte, error) {
	if w.err == nil {
		w.err = w.zip.Close()
		w.check()
	}
	if w.err != nil {
		return nil, w.err
	}
	return w.file.Bytes(), nil
}

// Package backup puts all that a player has into one file, and merges such a
// file into another device. It knows no screen, and leaves what is in a document
// to the package that owns it. docs/progress.md describes the file.
package backup

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"carrom/match"
	"carrom/store"
)

// The format and its limits.
const (
	Extension   = ".zip"
	MaxSize     = 256 << 20 // bytes of the file
	MaxUnpacked = 1 << 30   // bytes of all that it holds
	MaxEntries  = 100_000

	version      = 1
	format       = "carrom-backup"
	manifestName = "carrom-backup.json"
	gamesDir     = "games"
	maxDocument  = 4 << 20 // bytes
)

type manifest struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Why a file is refused. An error wraps one of these, or is the disk's own.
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

// Folder is a data folder.
type Folder struct {
	Dir   string
	Store *store.Store
}

// Part is something beside the games that moves house.
type Part struct {
	// Files is a pattern, as in path.Match, of its files in a data folder.
	Files string
	// Read reads the part from a folder, and returns how to merge it into another.
	Read func(from Folder) (merge func(into Folder) error, err error)
}

// Write returns the backup of a folder. A file that is damaged, or from a newer
// version, is left out and reported.
func Write(from Folder, parts []Part, now time.Time) (data []byte, damage []*store.Damage, err error) {
	var file bytes.Buffer
	w := &writer{zip: zip.NewWriter(&file), file: &file, now: now}
	header, _ := json.Marshal(manifest{format, version}) // which cannot fail
	w.add(manifestName, header)
	for _, part := range parts {
		w.addPart(from, part)
	}
	w.addGames(from.Store)
	if w.err == nil {
		w.err = w.zip.Close()
	}
	if w.check(); w.err != nil {
		return nil, w.damage, w.err
	}
	return file.Bytes(), w.damage, nil
}

// writer keeps its first error.
type writer struct {
	zip               *zip.Writer
	file              *bytes.Buffer
	now               time.Time
	entries, unpacked int
	damage            []*store.Damage
	err               error
}

func (w *writer) add(name string, data []byte) {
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

// check refuses to make a file that Read would refuse.
func (w *writer) check() {
	if w.file.Len() > MaxSize || w.unpacked > MaxUnpacked || w.entries > MaxEntries {
		w.err = ErrTooLarge
	}
}

// sound notes an error, and reports whether there was none.
func (w *writer) sound(err error) bool {
	if d, ok := errors.AsType[*store.Damage](err); ok {
		w.damage = append(w.damage, d)
	} else if err != nil && w.err == nil {
		w.err = err
	}
	return err == nil
}

func (w *writer) addPart(from Folder, part Part) {
	// Reading sets a damaged file aside, after which the part's other files may be sound.
	if _, err := part.Read(from); !w.sound(err) {
		if _, err = part.Read(from); err != nil {
			return
		}
	}
	folder := os.DirFS(from.Dir)
	names, err := fs.Glob(folder, part.Files)
	w.sound(err)
	for _, name := range names {
		if data, err := fs.ReadFile(folder, name); w.sound(err) {
			w.add(name, data)
		}
	}
}

func (w *writer) addGames(s *store.Store) {
	games, damage, err := s.List()
	w.damage = append(w.damage, damage...)
	w.sound(err)
	for i := 0; i < len(games) && w.err == nil; i++ {
		if g, err := s.Read(games[i].ID); w.sound(err) {
			w.add(gamesDir+"/"+games[i].ID+match.Extension, g.Bytes())
		}
	}
}

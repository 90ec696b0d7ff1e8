// Package store keeps games and small documents in a folder, so that a kill, a
// full disk or a second copy of the app loses nothing. It knows nothing of the
// interface. docs/storage.md describes the folder.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"carrom/match"
)

const (
	gamesDir   = "games"
	locksDir   = "playing"
	damagedDir = "damaged"
	spareDir   = "spare"
	tempDir    = "tmp"
)

// Store is a data folder. Its methods may be called from any goroutine.
type Store struct {
	dir string

	mu      sync.Mutex
	claimed map[string]bool // the ids that Claim has handed out
	unsaid  []*Damage       // found by a call that had no way to report it

	holding   sync.Mutex
	documents sync.Mutex
	ordering  sync.Mutex

	listing sync.Mutex
	index   map[string]*indexed
}

// Open opens a data folder, and makes it if need be.
func Open(dir string) (*Store, error) {
	for _, sub := range []string{gamesDir, locksDir, damagedDir, spareDir, tempDir} {
		if err := os.MkdirAll(filepath.Join(dir, sub), 0o700); err != nil {
			return nil, fmt.Errorf("cannot use the data folder: %w", err)
		}
	}
	s := &Store{dir: dir, claimed: map[string]bool{}}
	s.sweep()
	return s, nil
}

// Dir returns the folder.
func (s *Store) Dir() string { return s.dir }

// sweep removes what killed writers left half done. A young file may belong to
// a copy of the app that is still running.
func (s *Store) sweep() {
	entries, _ := os.ReadDir(filepath.Join(s.dir, tempDir))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(s.dir, tempDir, entry.Name()))
		}
	}
}

// Scratch makes an empty folder on the same disk. The caller removes it, or else a later start does.
func (s *Store) Scratch() (string, error) {
	return os.MkdirTemp(filepath.Join(s.dir, tempDir), "scratch-")
}

func (s *Store) write(path string, data []byte) error {
	return writeVia(filepath.Join(s.dir, tempDir), path, data)
}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)

// IsID reports whether a game can be stored under an id.
func IsID(id string) bool { return idPattern.MatchString(id) }

func checkID(id string) error {
	if !IsID(id) {
		return fmt.Errorf("%q is not the id of a game", id)
	}
	return nil
}

// HeaderID returns the id in the header of the game that is stored under an id.
func HeaderID(id string) string {
	base, _, _ := strings.Cut(id, "-")
	return base
}

func (s *Store) gamePath(id string) string {
	return filepath.Join(s.dir, gamesDir, id+match.Extension)
}

// ids lists the games that have a file with this extension in a subfolder.
func (s *Store) ids(sub, extension string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Join(s.dir, sub))
	var ids []string
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), extension); ok && !entry.IsDir() && checkID(id) == nil {
			ids = append(ids, id)
		}
	}
	return ids, err
}

func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse is returned for a game that someone has claimed.
var ErrInUse = errors.New("the game is open in another window")

const (
	lockExtension = ".lock"
	// patience outlasts another process that holds a lock only to look at the game.
	patience = 250 * time.Millisecond
)

// gameLock is the right to change a game's file. The system lets go of it when
// a process dies. Its file stays for as long as the game can be continued, so
// the folder of locks is also the short list that Latest chooses from.
type gameLock struct{ file *flock.Flock }

func (s *Store) lock(id string, wait time.Duration) (gameLock, error) {
	if err := checkID(id); err != nil {
		return gameLock{}, err
	}
	file := flock.New(filepath.Join(s.dir, locksDir, id+lockExtension))
	for deadline := time.Now().Add(wait); ; time.Sleep(5 * time.Millisecond) {
		held, err := file.TryLock()
		if held && stillThere(file) {
			return gameLock{file}, nil
		}
		_ = file.Unlock()
		switch {
		case time.Now().Before(deadline):
		case err != nil:
			return gameLock{}, fmt.Errorf("cannot lock the game: %w", err)
		default:
			return gameLock{}, ErrInUse
		}
	}
}

// stillThere is false if the last holder removed the file between our opening and locking it.
func stillThere(file *flock.Flock) bool {
	held, err := file.Stat()
	if err != nil {
		return false
	}
	now, err := os.Stat(file.Path())
	return err == nil && os.SameFile(held, now)
}

func (l gameLock) release(resumable bool) {
	if resumable {
		_ = l.file.Unlock()
	} else {
		removeLock(l.file)
	}
}

// Hold keeps every other holder of the folder waiting, in this process or another,
// until release is called. Where no lock can be made, nothing can be written
// either, and reading goes on without one.
func (s *Store) Hold() (release func()) {
	s.holding.Lock()
	file := flock.New(filepath.Join(s.dir, "library"+lockExtension))
	_ = file.Lock()
	return func() {
		_ = file.Unlock()
		s.holding.Unlock()
	}
}

func (s *Store) setClaimed(id string, claimed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if claimed {
		s.claimed[id] = true
	} else {
		delete(s.claimed, id)
	}
}

func (s *Store) isClaimed(id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.claimed[id]
}

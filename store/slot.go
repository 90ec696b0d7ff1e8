package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"carrom/match"
)

// Slot is where one game is saved, by one writer: the one way to keep a game that is being played.
type Slot struct {
	store *Store
	id    string
	lock  gameLock

	mu     sync.Mutex
	saved  *match.Game // what this slot last wrote
	closed bool
}

// Claim locks a game until the slot is closed or the process ends. It returns
// ErrInUse if the game is already claimed. A new game's id is its header's.
func (s *Store) Claim(id string) (*Slot, error) {
	lock, err := s.lock(id, patience)
	if err != nil {
		return nil, err
	}
	s.setClaimed(id, true)
	return &Slot{store: s, id: id, lock: lock}, nil
}

// Save writes the whole game, so it also makes up for any call that failed.
// After a failure the file is as it was.
//
// It never drops strokes that this slot did not write. If another copy of the
// app played on from where g was read, those strokes become a game of their own.
func (t *Slot) Save(g *match.Game) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.closed:
		return errors.New("the game has been closed")
	case t.saved != nil && t.saved.Hash() == g.Hash():
		return nil
	case t.saved == nil:
		if stored, err := t.makeWay(g); stored || err != nil {
			return err
		}
		syncDir(filepath.Join(t.store.dir, locksDir))
	}
	if err := t.store.writeGame(t.id, g, time.Now()); err != nil {
		return err
	}
	t.saved = g
	if resumable(g) {
		t.store.notePlayed(t.id)
	}
	return nil
}

// makeWay rescues whatever saving g would lose, or reports that the file holds all of g and more.
func (t *Slot) makeWay(g *match.Game) (stored bool, err error) {
	old, err := t.store.mendQuietly(t.id)
	switch {
	case err != nil || old == nil || continues(g, old):
		return false, err
	case continues(old, g):
		return true, nil
	}
	_, err = t.store.add(old)
	return false, err
}

// Close gives the game up. It may be called more than once.
func (t *Slot) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return
	}
	t.closed = true
	t.store.setClaimed(t.id, false)
	if t.saved != nil {
		t.lock.release(resumable(t.saved))
	} else {
		t.lock.release(t.store.has(t.id)) // Latest will find out if it is finished
	}
}

// writeGame stamps the file with when the game was played, more finely than
// the file system's own clock would.
func (s *Store) writeGame(id string, g *match.Game, played time.Time) error {
	if err := s.write(s.gamePath(id), g.Bytes()); err != nil {
		return err
	}
	_ = os.Chtimes(s.gamePath(id), time.Time{}, played)
	return nil
}

func (s *Store) has(id string) bool { return exists(s.gamePath(id)) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !missing(err)
}

// resumable reports whether a game can go on at this device alone. An online
// game can once bots have taken the friends' seats.
func resumable(g *match.Game) bool {
	if g == nil || g.Over() {
		return false
	}
	return !g.Header().Online || len(slices.DeleteFunc(g.Players(), match.Player.IsBot)) == 1
}

// continues reports whether g is start, or goes on from it.
func continues(g, start *match.Game) bool {
	for g.Len() > start.Len() {
		g = g.Prev()
	}
	return g.Hash() == start.Hash()
}

package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"carrom/match"
)

// Import adds a game from outside, and returns its id here. A stored game that
// holds all of g is left alone, and one that g goes on from is brought up to
// date. Any other with the same header id stays beside it.
func (s *Store) Import(g *match.Game) (id string, err error) {
	importer, err := s.Importer()
	if err == nil {
		id, _, err = importer.Import(g)
	}
	return id, err
}

// Importer imports many games for one look at the folder.
type Importer struct {
	store *Store
	kin   map[string][]string // the ids here, by header id
}

// Importer returns an Importer, for one goroutine.
func (s *Store) Importer() (*Importer, error) {
	ids, err := s.ids(gamesDir, match.Extension)
	m := &Importer{s, map[string][]string{}}
	for _, id := range ids {
		base, _, _ := strings.Cut(id, "-")
		m.kin[base] = append(m.kin[base], id)
	}
	return m, err
}

// Import is Store.Import, and also reports whether the store gained anything.
func (m *Importer) Import(g *match.Game) (id string, changed bool, err error) {
	s, base := m.store, g.Header().ID
	var shorter []string
	for _, id := range m.kin[base] {
		switch old, _ := s.peek(id); {
		case old == nil:
		case continues(old, g):
			return id, false, nil
		case continues(g, old):
			shorter = append(shorter, id)
		}
	}
	for _, id := range shorter {
		if done, err := s.extend(id, g); done || err != nil {
			return id, done, err
		}
	}
	if id, err = s.add(g); err == nil {
		m.kin[base] = append(m.kin[base], id)
	}
	return id, err == nil, err
}

// extend saves g over its own beginning, unless that is being played or has changed since.
func (s *Store) extend(id string, g *match.Game) (done bool, err error) {
	lock, err := s.lock(id, 0)
	if err != nil {
		return false, nil //nolint:nilerr // the caller stores g beside it instead
	}
	old, err := s.mendQuietly(id)
	if err == nil && old != nil && continues(g, old) {
		err = s.writeGame(id, g, s.played(id))
		done = err == nil
	}
	lock.release(!done || resumable(g))
	return done, err
}

// add stores g under an id that no other game has. It counts as last played
// when it began, so that it does not take Continue from the game in hand.
func (s *Store) add(g *match.Game) (string, error) {
	h := g.Header()
	played := h.Started
	if now := time.Now(); played.After(now) {
		played = now
	}
	for id, n := h.ID, 2; ; id, n = fmt.Sprintf("%s-%d", h.ID, n), n+1 {
		if s.has(id) {
			continue
		}
		lock, err := s.lock(id, 0)
		if errors.Is(err, ErrInUse) {
			continue
		} else if err != nil {
			return "", err
		}
		if s.has(id) { // another process got there first
			lock.release(true)
			continue
		}
		err = s.writeGame(id, g, played)
		lock.release(err == nil && resumable(g))
		if err != nil {
			return "", err
		}
		return id, nil
	}
}

// Delete removes a game, or returns ErrInUse if it is claimed. A game that is
// already gone is no error. A damaged file is set aside first, and one from a
// newer version is refused.
func (s *Store) Delete(id string) error {
	lock, err := s.lock(id, patience)
	if err != nil {
		return err
	}
	g, err := s.mendQuietly(id)
	if err == nil && g != nil {
		err = os.Remove(s.gamePath(id))
		syncDir(filepath.Join(s.dir, gamesDir))
	}
	lock.release(err != nil)
	return err
}

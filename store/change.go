package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"carrom/match"
)

// Holds reports whether exactly this record is stored.
func (s *Store) Holds(g *match.Game) (bool, error) {
	kin, err := s.Kin(g.Header().ID)
	return slices.ContainsFunc(kin[g.Header().ID], func(id string) bool {
		old, _ := s.peek(id)
		return old != nil && old.Hash() == g.Hash()
	}), err
}

// Importer imports many games for one look at the folder.
type Importer struct {
	store   *Store
	outside func(*match.Game) bool
	kin     map[string][]string // the ids here, by header id
}

// Importer returns an Importer, for one goroutine. A game from outside never takes
// the place of one that is not: anyone can play on from a record that they were sent.
func (s *Store) Importer(outside func(*match.Game) bool) (*Importer, error) {
	kin, err := s.Kin("")
	return &Importer{s, outside, kin}, err
}

// Kin returns the ids that begin with a prefix, by the id in their games' headers.
func (s *Store) Kin(prefix string) (map[string][]string, error) {
	ids, err := s.ids(gamesDir, match.Extension)
	kin := map[string][]string{}
	for _, id := range ids {
		if strings.HasPrefix(id, prefix) {
			kin[HeaderID(id)] = append(kin[HeaderID(id)], id)
		}
	}
	return kin, err
}

// Import adds a game, and returns its id here and whether the store gained anything.
// A stored game that holds all of g is left alone, and those that g goes on from give
// way to it. Any other with the same header id stays beside it.
func (m *Importer) Import(g *match.Game) (id string, changed bool, err error) {
	s, base := m.store, g.Header().ID
	var shorter []string
	for _, other := range m.kin[base] {
		switch old, _ := s.peek(other); {
		case old == nil:
		case m.covers(old, g):
			id = cmp.Or(id, other)
		case m.covers(g, old):
			shorter = append(shorter, other)
		}
	}
	for _, other := range shorter {
		if id != "" {
			s.dropBeginning(other, g)
		} else if changed, err = s.extend(other, g); err != nil {
			return "", false, err
		} else if changed {
			id = other
		}
	}
	if id != "" {
		return id, changed, nil
	}
	if id, err = s.add(g); err == nil {
		m.kin[base] = append(m.kin[base], id)
	}
	return id, err == nil, err
}

func (m *Importer) covers(g, start *match.Game) bool {
	return continues(g, start) && (!m.outside(g) || m.outside(start))
}

// dropBeginning removes a game that g holds all of, unless it is being played or has changed since.
func (s *Store) dropBeginning(id string, g *match.Game) {
	lock, err := s.lock(id, 0)
	if err != nil {
		return
	}
	old, err := s.peek(id)
	dropped := err == nil && continues(g, old) && os.Remove(s.gamePath(id)) == nil
	lock.release(!dropped)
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

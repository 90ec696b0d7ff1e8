package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"carrom/match"
)

// Latest returns the most recently played game that accept takes, of those that
// are unfinished, need no friend elsewhere and are not claimed by another process.
// If there is none, g is nil. It looks at unfinished games only, however long the history is.
func (s *Store) Latest(accept func(*match.Game) bool) (id string, g *match.Game, damage []*Damage, err error) {
	ids, err := s.ids(locksDir, lockExtension)
	if err != nil {
		return "", nil, nil, err
	}
	s.sortByPlay(ids)
	damage = s.Unsaid()
	for _, id := range ids {
		g, err := s.readUnlessInUse(id)
		if d := s.damageOf(id, err); d != nil {
			damage = append(damage, d)
		}
		if resumable(g) && accept(g) {
			return id, g, damage, nil
		}
	}
	return "", nil, damage, nil
}

func (s *Store) readUnlessInUse(id string) (*match.Game, error) {
	if s.isClaimed(id) {
		return s.peek(id)
	}
	lock, err := s.lock(id, 0)
	if errors.Is(err, ErrInUse) {
		return nil, nil
	} else if err != nil {
		return s.peek(id) // on a read-only disk, nobody is saving it
	}
	g, err := s.mend(id)
	lock.release(resumable(g) || g == nil && s.has(id))
	return g, err
}

// The order file lists unfinished games, the one played last first. No clock
// has a say in it, because a clock can be wrong.
const (
	orderName    = "playing.order"
	orderVersion = 1
)

// sortByPlay puts the games that the order file lacks, which were imported or
// saved by the first release, after the others and by their files' times. A
// time still to come says nothing, and goes last.
func (s *Store) sortByPlay(ids []string) {
	rank, played, now := map[string]int{}, map[string]time.Time{}, time.Now()
	order := s.loadOrder()
	for i, id := range order {
		rank[id] = len(order) - i
	}
	for _, id := range ids {
		if at := s.played(id); !at.After(now) {
			played[id] = at
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank[b], rank[a]), played[b].Compare(played[a]))
	})
}

func (s *Store) loadOrder() []string {
	var doc envelope[[]string]
	data, err := os.ReadFile(filepath.Join(s.dir, orderName))
	if err != nil || json.Unmarshal(data, &doc) != nil || doc.Version != orderVersion {
		return nil
	}
	return doc.Data
}

// notePlayed puts a game first in the order. If that fails, the next save tries again.
func (s *Store) notePlayed(id string) {
	s.ordering.Lock()
	defer s.ordering.Unlock()
	earlier := s.loadOrder()
	if len(earlier) > 0 && earlier[0] == id {
		return
	}
	unfinished, _ := s.ids(locksDir, lockExtension)
	earlier = slices.DeleteFunc(earlier, func(other string) bool { return other == id || !slices.Contains(unfinished, other) })
	if data, err := json.Marshal(envelope[[]string]{orderVersion, append([]string{id}, earlier...)}); err == nil {
		_ = s.write(filepath.Join(s.dir, orderName), data)
	}
}

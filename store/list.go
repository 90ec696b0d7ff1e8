package store

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"sync"

	"carrom/match"
)

// List returns every game, the one begun last first. It reads only the records
// that have changed since it was last called, in this run or an earlier one.
func (s *Store) List() ([]Summary, []*Damage, error) {
	s.listing.Lock()
	defer s.listing.Unlock()
	ids, err := s.ids(gamesDir, match.Extension)
	if err != nil {
		return nil, nil, err
	}
	if s.index == nil {
		s.index = s.loadIndex()
	}
	index, damage := s.takeUnchanged(ids), s.Unsaid()
	changed := len(index) != len(s.index)
	summaries := make([]Summary, 0, len(ids))
	for _, entry := range index {
		summaries = append(summaries, entry.Summary.clone())
	}
	for _, r := range s.reread(slices.DeleteFunc(ids, func(id string) bool { return index[id] != nil })) {
		if r.indexed != nil {
			summaries = append(summaries, r.Summary.clone())
		}
		if r.damage != nil {
			damage = append(damage, r.damage)
		} else if r.indexed != nil {
			index[r.Summary.ID], changed = r.indexed, true
		}
	}
	s.index = index
	if changed {
		s.saveIndex()
	}
	modified := func(id string) int64 {
		if entry := index[id]; entry != nil {
			return entry.Modified
		}
		return 0
	}
	slices.SortFunc(summaries, func(a, b Summary) int {
		if order := b.Started.Compare(a.Started); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(modified(b.ID), modified(a.ID)), cmp.Compare(a.ID, b.ID))
	})
	return summaries, damage, nil
}

// stamp tells one state of a file from another.
type stamp struct{ Size, Modified int64 }

type indexed struct {
	stamp
	Summary Summary
}

func (s *Store) stampOf(id string) stamp {
	info, err := os.Stat(s.gamePath(id))
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (s *Store) takeUnchanged(ids []string) map[string]*indexed {
	index := make(map[string]*indexed, len(ids))
	for _, id := range ids {
		if entry, ok := s.index[id]; ok && entry.stamp == s.stampOf(id) {
			index[id] = entry
		}
	}
	return index
}

type reading struct {
	*indexed // nil if nothing of the game could be read
	damage   *Damage
}

func (s *Store) reread(ids []string) []reading {
	readings := make([]reading, len(ids))
	workers := min(runtime.GOMAXPROCS(0), len(ids))
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(ids); i += workers {
				// The stamp is taken first, so that a save meanwhile makes the entry stale.
				before := s.stampOf(ids[i])
				g, err := s.Read(ids[i])
				readings[i].damage = s.damageOf(ids[i], err)
				if g != nil {
					readings[i].indexed = &indexed{before, Summarise(ids[i], g)}
				}
			}
		})
	}
	group.Wait()
	return readings
}

package store

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"carrom/match"
	"carrom/rules"
)

// Summary is what the history shows of a game.
type Summary struct {
	ID      string
	Started time.Time
	Rules   rules.Rules
	Players []match.Player // by seat: those who began the game
	Scores  []int          // by side
	Winners []int          // sides; none until the game is over
	Strokes int

	Over, Hinted, Online bool
}

func summarise(id string, g *match.Game) Summary {
	h, p := g.Header(), g.Position()
	return Summary{
		ID: id, Started: h.Started, Rules: h.Rules, Players: h.Players, Scores: slices.Clone(p.Scores[:h.Rules.Sides()]),
		Strokes: g.Strokes(), Over: g.Over(), Hinted: g.Hinted(), Online: h.Online, Winners: p.WinningSides(),
	}
}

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
	index, damage := s.takeUnchanged(ids), s.takeUnsaid()
	changed := len(index) != len(s.index)
	summaries := make([]Summary, 0, len(ids))
	for _, entry := range index {
		summaries = append(summaries, entry.Summary.clone())
	}
	for _, r := range s.reread(slices.DeleteFunc(ids, func(id string) bool { return index[id].Size > 0 })) {
		if r.Summary.ID != "" {
			summaries = append(summaries, r.Summary.clone())
		}
		if r.damage != nil {
			damage = append(damage, r.damage)
		} else if r.Summary.ID != "" {
			index[r.Summary.ID], changed = r.indexed, true
		}
	}
	if s.index = index; changed {
		s.saveIndex()
	}
	slices.SortFunc(summaries, func(a, b Summary) int {
		if order := b.Started.Compare(a.Started); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(index[b.ID].Modified, index[a.ID].Modified), cmp.Compare(a.ID, b.ID))
	})
	return summaries, damage, nil
}

func (s Summary) clone() Summary {
	s.Players, s.Scores, s.Winners = slices.Clone(s.Players), slices.Clone(s.Scores), slices.Clone(s.Winners)
	return s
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

func (s *Store) takeUnchanged(ids []string) map[string]indexed {
	index := make(map[string]indexed, len(ids))
	for _, id := range ids {
		if entry, ok := s.index[id]; ok && entry.stamp == s.stampOf(id) {
			index[id] = entry
		}
	}
	return index
}

type reading struct {
	indexed
	damage *Damage
}

func (s *Store) reread(ids []string) []reading {
	readings := make([]reading, len(ids))
	workers := min(runtime.GOMAXPROCS(0), len(ids))
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(ids); i += workers {
				// The stamp is taken first, so that a save meanwhile makes the entry stale.
				readings[i].stamp = s.stampOf(ids[i])
				g, err := s.Read(ids[i])
				if readings[i].damage = s.damageOf(ids[i], err); g != nil {
					readings[i].Summary = summarise(ids[i], g)
				}
			}
		})
	}
	group.Wait()
	return readings
}

// The index only saves time: one that is missing, damaged or of another version is made again.
const (
	indexName    = "history.index"
	indexVersion = 1
)

func (s *Store) loadIndex() map[string]indexed {
	var doc envelope[[]indexed]
	data, err := os.ReadFile(filepath.Join(s.dir, indexName))
	if err != nil || json.Unmarshal(data, &doc) != nil || doc.Version != indexVersion {
		return nil
	}
	index := make(map[string]indexed, len(doc.Data))
	for _, entry := range doc.Data {
		if entry.Summary.plausible() {
			index[entry.Summary.ID] = entry
		}
	}
	return index
}

// plausible spares callers, who index by seat and side, from a damaged index.
func (s *Summary) plausible() bool {
	return s.Rules.Check() == nil && len(s.Players) == s.Rules.Players && len(s.Scores) == s.Rules.Sides() &&
		s.Over == (len(s.Winners) > 0) &&
		!slices.ContainsFunc(s.Winners, func(side int) bool { return side < 0 || side >= len(s.Scores) }) &&
		!slices.ContainsFunc(s.Players, func(p match.Player) bool { return p.Check() != nil })
}

func (s *Store) saveIndex() {
	doc := envelope[[]indexed]{Version: indexVersion}
	for _, entry := range s.index {
		doc.Data = append(doc.Data, entry)
	}
	if data, err := json.Marshal(doc); err == nil {
		_ = s.write(filepath.Join(s.dir, indexName), data)
	}
}

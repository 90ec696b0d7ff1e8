package player

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"carrom/club"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/rules"
)

var seeds = flag.Uint64("seeds", 6, "how many households to merge")

// household is three devices that are used at random, and now and then swap a backup.
type household struct {
	*rand.Rand
	devices []*Library
	hours   int

	// What must never be lost.
	played  []*match.Game
	added   []string
	merged  [][2]string
	results []string // the fixtures that were given one
}

func pick[T any](h *household, items []T) (item T, ok bool) {
	if len(items) == 0 {
		return item, false
	}
	return items[h.IntN(len(items))], true
}

func (h *household) someone(l *Library) string {
	p, _ := pick(h, l.People().All())
	return p.ID
}

func (h *household) name() string { return []string{"Sita", "Ram", "राम", "Gita"}[h.IntN(4)] }

// further plays a game on by a stroke, or to its end.
func (h *household) further(g *match.Game) *match.Game {
	next, err := g.Play(nudge)
	if err != nil || h.IntN(2) == 0 {
		next = must(g.Resign(h.IntN(2)))
	}
	h.played = append(h.played, next)
	return next
}

func (h *household) edit(l *Library) {
	who, other := h.someone(l), h.someone(l)
	game, hasGame := pick(h, must(l.Games()))
	switch h.IntN(17) {
	case 0, 1:
		h.added = append(h.added, add(l, h.name()))
	case 2:
		change(l, func(r *people.Roster) error { return r.Rename(who, h.name()) })
	case 3:
		change(l, func(r *people.Roster) error { return r.Dress(who, people.Look{Face: h.IntN(2)}) })
	case 4:
		if who != other {
			change(l, func(r *people.Roster) error { return r.Merge(who, other) })
			h.merged = append(h.merged, [2]string{who, other})
		}
	case 5:
		change(l, func(r *people.Roster) error {
			if p, ok := pick(h, r.Alike(h.name())); ok && p.Removed {
				return r.Restore(p.ID)
			}
			return r.Remove(who)
		})
	case 6, 7:
		h.hours++
		play(l, h.further(newGame(h.hours, match.Player{}, match.Player{})), people.Seating{who, other})
	case 8:
		if hasGame && game.CanGoOn() {
			must(l.Keep(h.further(must(l.Full(game.ID)))))
		}
	case 9: // a record is sent, perhaps after someone else has played on
		if g, ok := pick(h, h.played); ok && g.Over() {
			must(l.Receive(g))
		} else if ok {
			must(l.Receive(h.further(g)))
		}
	case 10:
		if hasGame {
			must(l.Own(must(l.Game(game.ID)), people.Seating{who}))
		}
	case 11:
		check(Puzzles.Add(l, who, puzzle.Progress{fmt.Sprint("cut-", h.IntN(3)): puzzle.Mark(1 + h.IntN(2))}))
	case 12, 13:
		must(l.ChangeEvent("household", func(e *club.Event) error {
			f, ok := pick(h, e.Next())
			if !ok {
				return nil
			}
			r, side := club.Result{Sitting: f.Sitting("")}, h.IntN(2)
			r.Winner, r.Scores[side], h.results = f.Sides[side], 25, append(h.results, f.Key)
			return e.Record(r)
		}))
	case 14:
		change(l, func(r *people.Roster) error { return r.KeepApart(who, other) })
	default:
		must(l.Import(export(h.devices[h.IntN(3)])))
	}
}

func newHousehold(t *testing.T, seed uint64) *household {
	h := &household{Rand: rand.New(rand.NewPCG(seed, 21)), devices: []*Library{empty(t), empty(t), empty(t)}}
	terms := club.Terms{ID: "household", Started: today, Format: club.League, Rules: rules.Default()}
	for _, level := range match.Levels() {
		terms.Seeds = append(terms.Seeds, club.Entrant{{Player: match.Player{Level: level}}})
	}
	check(h.devices[0].AddEvent(must(club.New(terms))))
	for _, l := range h.devices[1:] {
		must(l.Import(export(h.devices[0])))
	}
	for range 60 {
		h.edit(h.devices[h.IntN(3)])
	}
	return h
}

func (h *household) checkNothingIsLost(t *testing.T, l *Library) {
	games, r := must(l.Games()), l.People()
	for _, g := range h.played {
		if !slices.ContainsFunc(games, func(kept progress.Game) bool {
			return kept.Entries >= g.Len() && must(l.Full(kept.ID)).History()[g.Len()].Hash() == g.Hash()
		}) {
			t.Errorf("the game %s is lost", g.Hash())
		}
	}
	for _, id := range h.added {
		if r.ByID(id).ID == "" {
			t.Errorf("the person %s is lost", id)
		}
	}
	for _, pair := range h.merged {
		if r.ByID(pair[0]).ID != r.ByID(pair[1]).ID {
			t.Errorf("the merge of %v is undone", pair)
		}
	}
	for _, key := range h.results {
		if must(l.Event("household")).Fixture(key).Open() {
			t.Errorf("the result of %s is lost", key)
		}
	}
}

func TestAnyOrderOfMergingGivesOneLibraryWithNothingLost(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := newHousehold(t, seed)
			backups := [][]byte{export(h.devices[0]), export(h.devices[1]), export(h.devices[2])}
			merged := func(l *Library, order ...int) *Library {
				for _, n := range order {
					must(l.Import(backups[n]))
				}
				return l
			}
			first := merged(empty(t), 0, 1, 2)
			h.checkNothingIsLost(t, first)
			backups = append(backups, export(merged(empty(t), 2, 1)))
			for name, l := range map[string]*Library{
				"shuffled, with a repeat": merged(empty(t), append(h.Perm(3), h.IntN(3))...),
				"two of them first":       merged(h.devices[0], 3),
				"into the second device":  merged(h.devices[1], 2, 0),
				"into the third":          merged(h.devices[2], 0, 1, 2),
			} {
				if got, want := contents(l), contents(first); got != want {
					t.Errorf("%s:\n%s\nwant\n%s", name, got, want)
				}
			}
		})
	}
}

package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
)

func TestAWrongClockHidesNoLaterGame(t *testing.T) {
	for name, spoil := range map[string]func(s *Store){
		"with the order file":    func(*Store) {},
		"from the first release": func(s *Store) { check(os.Remove(filepath.Join(s.dir, orderName))) },
	} {
		t.Run(name, func(t *testing.T) {
			s, now := open(t), time.Now()
			fast, later, slow := fresh("clockfast", now), fresh("latergame", now), fresh("clockslow", now)
			check(os.Chtimes(s.gamePath(play(s, fast)), time.Time{}, now.AddDate(0, 0, 1)))
			play(s, later)
			spoil(s)
			expectLatest(t, must(Open(s.dir)), later)
			check(os.Chtimes(s.gamePath(play(s, slow)), time.Time{}, now.AddDate(-20, 0, 0)))
			expectLatest(t, must(Open(s.dir)), slow)
		})
	}
}

func TestEveryUnfinishedGameIsListedAndWoodIsNotContinuedOnTheScreen(t *testing.T) {
	s, first := open(t), fresh("firstgame", time.Now())
	play(s, first)
	play(s, fresh("secondgame", time.Now()))
	play(s, last(history("match")))
	first = must(first.MarkHint())
	play(s, first)
	play(s, must(match.New(match.Header{ID: "woodengame", Rules: rules.Default(), Players: make([]match.Player, 2), Wood: true})))
	var ids []string
	_, _, _, err := s.Latest(func(g *match.Game) bool {
		ids = append(ids, g.Header().ID)
		return false
	})
	if err != nil || !slices.Equal(ids, []string{"woodengame", "firstgame", "secondgame"}) {
		t.Errorf("got %v, %v", ids, err)
	}
	expectLatest(t, s, first)
}

func onScreen(g *match.Game) bool { return !g.Header().Wood }

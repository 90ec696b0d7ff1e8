package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
)

func list(s *Store) []Summary {
	summaries, damage, err := s.List()
	if check(err); len(damage) > 0 {
		panic(damage[0])
	}
	return summaries
}

func TestListIsNewestFirstAndFollowsEveryChange(t *testing.T) {
	s, game := open(t), history("match")
	started := game[0].Header().Started
	play(s, fresh("latergame", started.Add(time.Hour)))
	play(s, fresh("earlygame", started.Add(-time.Hour)))
	play(s, game[2])
	list(s)[0].Players[0].Name = "spoilt"
	other := must(Open(s.dir))
	play(other, last(game))
	check(other.Delete("earlygame"))
	got := list(s)
	want := Summary{
		ID: "v1match0", Started: started, Rules: rules.Default(), Players: []match.Player{{Name: "खेलाडी १"}, {Level: match.Hard}},
		Scores: []int{0, 29}, Winners: []int{1}, Strokes: 59, Entries: last(game).Len(), Hash: last(game).Hash(), Over: true, Hinted: true,
		Forms: []Form{{Strokes: 22, Scored: 10, Run: 5, RunAt: 35}, {Strokes: 37, Scored: 29, Run: 8, RunAt: 12}},
	}
	if len(got) != 2 || got[0].ID != "latergame" || got[0].Players[0].Name != "" || !reflect.DeepEqual(got[1], want) {
		t.Errorf("got %+v", got)
	}
}

func TestTheIndexSparesReadingAndCanBeLost(t *testing.T) {
	s := open(t)
	path := s.gamePath(play(s, last(history("points"))))
	want, index := list(s), filepath.Join(s.dir, indexName)
	good := must(os.ReadFile(index))
	for _, bad := range [][]byte{nil, good[:len(good)/2], bytes.Replace(good, []byte(`"Winners":[0]`), []byte(`"Winners":[7]`), 1), []byte(`{"version":9}`)} {
		check(os.WriteFile(index, bad, 0o600))
		if got := list(must(Open(s.dir))); !reflect.DeepEqual(got, want) {
			t.Errorf("with the index %s: %+v", bad, got)
		}
		expectFile(t, index, string(good))
	}
	// Only a list that never opens the record can miss this.
	info := must(os.Stat(path))
	check(os.WriteFile(path, make([]byte, info.Size()), 0o600))
	check(os.Chtimes(path, time.Time{}, info.ModTime()))
	if got := list(must(Open(s.dir))); !reflect.DeepEqual(got, want) {
		t.Errorf("from the index: %+v", got)
	}
}

// Each step opens the folder anew, as a start of the app does.
func BenchmarkHistory(b *testing.B) {
	game := history("match")
	for _, games := range []int{1, 5000} {
		s := open(b)
		for i := range games {
			check(os.WriteFile(s.gamePath(fmt.Sprint("game", i)), last(game).Bytes(), 0o600))
		}
		play(s, game[30])
		step := func(name string, do func(*Store)) {
			b.Run(fmt.Sprintf("%s/%d", name, games), func(b *testing.B) {
				for b.Loop() {
					do(must(Open(s.dir)))
				}
			})
		}
		step("Rebuild", func(s *Store) { _ = os.Remove(filepath.Join(s.dir, indexName)); list(s) })
		step("List", func(s *Store) { list(s) })
		step("Latest", func(s *Store) {
			if _, g, _, err := s.Latest(onScreen); g == nil {
				b.Fatal(err)
			}
		})
	}
}

func TestAnUnfinishedPointsGameIsListedWithItsRunningPoints(t *testing.T) {
	g := last(history("points")).Boards()[0].Prev()
	p := g.Position()
	want := make([]int, p.Rules.Sides())
	for side := range want {
		want[side] = p.Held[side].Len()
		if p.Queen == (rules.Queen{State: rules.Covered, Side: side}) {
			want[side] += rules.QueenPoints
		}
	}
	if got := Summarise("", g).Scores; slices.Max(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

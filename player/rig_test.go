package player

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/rules"
)

var today = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func empty(t *testing.T) *Library { return must(Open(t.TempDir())) }

// folderOf returns a copy of a sample folder.
func folderOf(t *testing.T, sample string) string {
	dir := t.TempDir()
	check(os.CopyFS(dir, os.DirFS("testdata/"+sample)))
	return dir
}

func file(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func change(l *Library, f func(r *people.Roster) error) { check(l.ChangePeople(f)) }

func add(l *Library, name string) (id string) {
	change(l, func(r *people.Roster) error {
		p, err := r.Add(name)
		id = p.ID
		return err
	})
	return id
}

func me(l *Library) string { return l.People().Me().ID }

var easy = match.Player{Level: match.Easy}

func newGame(hoursAgo int, players ...match.Player) *match.Game {
	h := match.NewHeader(rules.Default(), players)
	h.Started = today.Add(-time.Duration(hoursAgo) * time.Hour)
	return must(match.New(h))
}

// play stores a game as the game's page does.
func play(l *Library, g *match.Game, seating people.Seating) {
	slot := l.Begin(g.Header(), seating)
	defer slot.Close()
	check(slot.Save(g))
}

func career(l *Library, id string) *progress.Career {
	standings, _, err := l.Standings(today)
	check(err)
	return standings.Career(l.People().ByID(id).ID)
}

func expectRecord(t *testing.T, l *Library, id string, won, played int) {
	t.Helper()
	if c := career(l, id); c.Won != won || c.Played != played {
		t.Errorf("%q has won %d of %d, want %d of %d", l.People().ByID(id).Name, c.Won, c.Played, won, played)
	}
}

func export(l *Library) []byte { return must(l.Export(today)) }

// contents is all that two libraries must have alike once they are merged, as lines in order.
func contents(l *Library) string {
	standings, games, err := l.Standings(today)
	check(err)
	// Until it is settled, a game in dispute counts for whoever of them is at the device.
	disputed := disputes(games) > 0
	var stored struct{ Apart [][2]string }
	check(json.Unmarshal(must(json.Marshal(l.People())), &stored))
	var lines []string
	for _, pair := range stored.Apart {
		lines = append(lines, fmt.Sprint("apart: ", pair))
	}
	for _, p := range l.People().Known() {
		line := fmt.Sprintf("%+v %v %v", p, must(Puzzles.Of(l, p.ID)), must(Daily.Of(l, p.ID)))
		if c := standings.Career(p.ID); !disputed {
			line += fmt.Sprintf(" won %d of %d, rated %.3f", c.Won, c.Played, standings.Strength(p.ID).Value)
		}
		lines = append(lines, line)
	}
	for _, g := range games {
		if g.Disputed {
			g.People = people.Seating{}
		}
		lines = append(lines, fmt.Sprintf("%s %s %+v %v", g.HeaderID(), g.Hash, g.Credit, g.Repeat))
	}
	for _, e := range must(l.Events()) {
		lines = append(lines, string(must(json.Marshal(e))))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func unzip(data []byte) map[string][]byte {
	files := map[string][]byte{}
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		files[f.Name] = must(io.ReadAll(must(f.Open())))
	}
	return files
}

func zipOf(files map[string][]byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(w.Create(name)).Write(files[name]))
	}
	check(w.Close())
	return out.Bytes()
}

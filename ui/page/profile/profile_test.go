package profile

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/rules"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/page/history"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var sita, ram = match.Player{Name: "Sita"}, match.Player{Name: "Ram"}

func begin(daysAgo int, change func(*match.Header), players ...match.Player) *match.Game {
	h := match.NewHeader(rules.Household.Defaults(len(players)), players)
	if h.Started = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).AddDate(0, 0, -daysAgo); change != nil {
		change(&h)
	}
	return must(match.New(h))
}

// played has the strokes of a sample between two bots of medium strength, and a last resignation by the north.
func played(daysAgo int, players ...match.Player) *match.Game {
	g := begin(daysAgo, func(h *match.Header) { h.Rules.Length = rules.OneBoard }, players...)
	for _, at := range must(match.Read(bytes.NewReader(must(os.ReadFile("../../../match/testdata/mail/clean.carrom"))))).Standing()[:21] {
		g = must(g.Play(at.Last().Move.Stroke))
	}
	return must(g.Resign(1))
}

func household(t *testing.T) *uitest.Rig {
	r := uitest.New(t)
	r.Settings.Names = [4]string{"Sita", "Ram"}
	wood := begin(4, func(h *match.Header) { h.Wood, h.Rules.Length = true, rules.OneBoard }, sita, ram)
	for _, g := range []*match.Game{
		played(9, sita, ram), played(8, sita, match.Player{Level: match.Hard}), played(7, ram, sita), played(6, match.Player{Level: match.Rung(3)}, sita),
		must(wood.Score(rules.Tally{Left: 3})), must(must(begin(3, nil, sita, ram).MarkHint()).Resign(1)),
		must(begin(2, func(h *match.Header) { h.Online = true }, match.Player{Name: "माया"}, sita).Resign(0)),
	} {
		must(r.Store.Import(g))
	}
	open(r, People(r.App))
	return r
}

func open(r *uitest.Rig, p shell.Page) {
	r.Push(p)
	r.Clock.Finish()
}

func answer(r *uitest.Rig, name string) {
	uitest.All[*kit.Entry](r)[0].SetText(name)
	r.Tap("OK")
}

func TestAPersonsPageLeadsToEachGame(t *testing.T) {
	r := household(t)
	r.Expect("Friends met online", "माया", "7 games · rating")
	r.CheckFit()
	r.Tap("Sita")
	r.Expect("Won 4 of 6", "Rating on wood", "Strokes that pocket", "3 games · 1 on wood", "2 – 1", "Nagarkot", "Longest run: ")
	r.CheckFit()
	page := r.Top()
	r.Tap("Ram")
	r.Expect("Sita v Ram", "on wood")
	r.Back()
	r.Clock.Finish()
	uitest.All[*chart](r)[0].Tapped(&fyne.PointEvent{Position: fyne.NewPos(1000, 0)})
	r.Clock.Finish()
	r.Expect("माया v Sita")
	r.Back()
	c := page.(*person).Career(page.(*person).id)
	r.Tap(r.N("progress.run", c.Run))
	r.Expect(fmt.Sprintf("Stroke %d of 21", c.RunAt.Entry))
}

func TestASlamLeadsToItsFirstStroke(t *testing.T) {
	g := must(match.Read(bytes.NewReader(must(os.ReadFile("testdata/slam.carrom"))))) // Ram breaks, and Sita clears
	r := uitest.New(t)
	r.Settings.Names[0] = "Sita"
	must(r.Store.Import(g))
	open(r, People(r.App))
	r.Tap("Sita")
	r.Tap("Slam 1")
	r.Expect("Stroke 2 of ")
}

func TestWhatIsMissedMostLeadsToItsLesson(t *testing.T) {
	r := uitest.New(t)
	for day := range 4 {
		must(r.Store.Import(played(day, match.Player{}, match.Player{Level: match.Easy})))
	}
	open(r, People(r.App))
	r.Tap("You")
	r.Expect("Won 4 of 4", "Missed ")
	page := r.Top()
	if r.Tap("Go to the lesson"); r.Top() == page {
		t.Error("the lesson did not open")
	}
}

func TestRenamingMergingAndRemovingKeepTheGames(t *testing.T) {
	r := household(t)
	r.Tap("Ram")
	r.Tap("Change")
	r.CheckFit()
	r.Tap("Face 3")
	r.Tap("Rename")
	answer(r, "sita")
	r.Expect("Someone has that name already")
	answer(r, "राम")
	r.Expect("राम", "Won 1 of 3")
	for _, name := range []string{"Change", "Merge", "माया", "Merge"} {
		r.Tap(name)
	}
	r.Expect("माया", "Won 1 of 4")
	if r.Settings.Names != [4]string{"Sita", "माया"} {
		t.Errorf("the seats have %q", r.Settings.Names)
	}
	for _, name := range []string{"Change", "Remove", "Remove"} {
		r.Tap(name)
	}
	if games, _, _ := r.Store.List(); r.Shows("माया") || len(games) != 7 || r.Settings.Names[1] != "" {
		t.Errorf("%d games are left, and the page says %q", len(games), r.Texts())
	}
	r.Tap("Someone new")
	answer(r, "माया")
	r.Expect("5 games")
}

func TestMovingHouseThroughThePages(t *testing.T) {
	old := household(t)
	old.Settings.Speed, old.Settings.Level = 2, match.Hard
	old.SaveSettings()
	old.Tap("Save everything")
	old.Tap("Save")
	old.Expect("Everything is in the file")
	data := must(os.ReadFile(must(filepath.Glob(filepath.Join(old.HomeFolder, "*.zip")))[0]))

	r := uitest.New(t)
	r.Settings.Level = match.Easy
	open(r, People(r.App))
	for _, c := range []struct {
		data []byte
		want string
	}{{data[:len(data)/2], "damaged or cut short"}, {[]byte("hello"), "not made by"}, {data, "in the file: 7. New here: 7"}, {data, "New here: 0"}} {
		if err := os.WriteFile(filepath.Join(r.HomeFolder, "all.zip"), c.data, 0o600); err != nil {
			t.Fatal(err)
		}
		r.Tap("Bring a file in")
		r.Tap("all.zip")
		r.Expect(c.want)
		r.CheckFit()
		r.Tap("OK")
	}
	if r.Expect("Sita", "7 games", "माया"); r.Shows("You") || r.Settings.Speed != 2 || r.Settings.Level != match.Easy || r.Settings.Names[0] != "Sita" {
		t.Errorf("the settings are %+v, and the page says %q", r.Settings, r.Texts())
	}
}

// BenchmarkOpen compares opening the roster and then a person's page with opening
// the history, each on a store that has just been opened and has its index.
func BenchmarkOpen(b *testing.B) {
	measure := func(games int) func() (past, own time.Duration) {
		r := uitest.New(b)
		r.Settings.Names[0] = "Sita"
		for i := range games {
			g := must(begin(i/10, nil, sita, match.Player{Name: fmt.Sprint("Friend ", i%30)}).Resign(i % 3 % 2))
			if err := os.WriteFile(filepath.Join(r.Dir, "games", g.Header().ID+match.Extension), g.Bytes(), 0o600); err != nil {
				b.Fatal(err)
			}
		}
		timed := func(show func()) time.Duration {
			r.Store = must(store.Open(r.Dir))
			start := time.Now()
			show()
			r.Window.Canvas().Capture()
			defer r.Home()
			return time.Since(start)
		}
		open(r, history.New(r.App))
		r.Home()
		return func() (past, own time.Duration) {
			return timed(func() { open(r, history.New(r.App)) }), timed(func() { open(r, People(r.App)); r.Tap("Sita") })
		}
	}
	few, many := measure(5000), measure(50_000)
	var past, own, tenfold time.Duration
	for b.Loop() {
		p, o := few()
		_, t := many()
		past, own, tenfold = past+p, own+o, tenfold+t
	}
	b.ReportMetric(own.Seconds()*1000/float64(b.N), "ms/5000")
	b.ReportMetric(float64(own)/float64(past), "x-history")
	b.ReportMetric(float64(tenfold)/float64(own), "x-for-10x")
}

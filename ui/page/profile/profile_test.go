package profile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/page/history"
	"carrom/ui/page/puzzles"
	"carrom/ui/page/review"
	"carrom/ui/part/chart"
	"carrom/ui/shell/route"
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
	h.Started = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).AddDate(0, 0, -daysAgo)
	if change != nil {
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
	r := uitest.New(t, Open, history.Open, puzzles.Open, review.Open)
	r.Sit("Sita", "Ram")
	maya := people.Visitor{Device: "hers", Person: "maya", Name: "माया"}
	online := must(begin(2, func(h *match.Header) { h.Online = true }, match.Player{Name: "माया"}, sita).Resign(0))
	if err := r.Library.Seat(online.Header().ID, people.Seating{maya.ID(), r.People().Me().ID}, 1, maya); err != nil {
		t.Fatal(err)
	}
	wood := begin(4, func(h *match.Header) { h.Wood, h.Rules.Length = true, rules.OneBoard }, sita, ram)
	for _, g := range []*match.Game{
		played(9, sita, ram), played(8, sita, match.Player{Level: match.Hard}), played(7, ram, sita), played(6, match.Player{Level: match.Rung(3)}, sita),
		must(wood.Score(rules.Tally{Left: 3})), must(must(begin(3, nil, sita, ram).MarkHint()).Resign(1)),
		online,
	} {
		r.Keep(g)
	}
	open(r, route.People{})
	return r
}

func open(r *uitest.Rig, to route.Route) {
	r.Go(to)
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
	page := r.Pages.Top()
	r.Tap("Ram")
	r.Expect("Sita v Ram", "on wood")
	r.Pages.Back()
	r.Clock.Finish()
	uitest.All[*chart.Chart](r)[0].Tapped(&fyne.PointEvent{Position: fyne.NewPos(1000, 0)})
	r.Clock.Finish()
	r.Expect("Sita (you) v माया")
	r.Pages.Back()
	c := page.(*person).Career(page.(*person).id)
	r.Tap(r.N("progress.run", c.Run))
	r.Expect(fmt.Sprintf("Stroke %d of 21", c.RunAt.Entry))
}

func TestASlamLeadsToItsFirstStroke(t *testing.T) {
	g := must(match.Read(bytes.NewReader(must(os.ReadFile("testdata/slam.carrom"))))) // Ram breaks, and Sita clears
	r := uitest.New(t, Open, history.Open, puzzles.Open, review.Open)
	r.Sit("Sita")
	r.Keep(g)
	open(r, route.People{})
	r.Tap("Sita")
	r.Tap("Slam 1")
	r.Expect("Stroke 2 of ")
}

func TestWhatIsMissedMostLeadsToItsLesson(t *testing.T) {
	r := uitest.New(t, Open, history.Open, puzzles.Open, review.Open)
	for day := range 4 {
		r.Keep(played(day, match.Player{}, match.Player{Level: match.Easy}))
	}
	open(r, route.People{})
	r.Tap("You")
	r.Expect("Won 4 of 4", "Missed ")
	page := r.Pages.Top()
	if r.Tap("Go to the lesson"); r.Pages.Top() == page {
		t.Error("the lesson did not open")
	}
}

func TestRenamingMergingAndRemovingKeepTheGames(t *testing.T) {
	r := household(t)
	r.Tap("Ram")
	r.Tap("Change")
	r.CheckFit()
	r.Tap(fmt.Sprint("Face ", slices.IndexFunc([]int{0, 1, 2}, func(face int) bool { return face != r.People().Me().Face })+1))
	r.Tap("Rename")
	answer(r, "राम")
	r.Expect("राम", "Won 1 of 3")
	for _, name := range []string{"Change", "Merge", "माया", "Merge"} {
		r.Tap(name)
	}
	r.Expect("माया", "Won 1 of 4")
	if p := r.Settings.Sitter(r.People(), 1); p.Name != "माया" {
		t.Errorf("the second seat has %+v", p)
	}
	for _, name := range []string{"Change", "Remove", "Remove"} {
		r.Tap(name)
	}
	if games, _, _ := r.Store.List(); r.Shows("माया") || len(games) != 7 || r.Settings.Sitter(r.People(), 1).ID != "" {
		t.Errorf("%d games are left, and the page says %q", len(games), r.Texts())
	}
	r.Tap("Someone new")
	answer(r, "माया")
	r.CheckFit()
	r.Tap("Yes, this माया")
	r.Expect("5 games")
}

func TestNamesakesAreAskedAboutOnce(t *testing.T) {
	for reply, want := range map[string]int{"One person": 2, "Two people": 3} {
		r := household(t)
		friend := people.Visitor{Device: "abroad", Person: "ram", Name: "RAM\u200c"}
		if err := r.Library.Seat("game", people.Seating{friend.ID()}, people.Nobody, friend); err != nil {
			t.Fatal(err)
		}
		r.Rebuild()
		r.Expect("One person, or two?")
		r.CheckFit()
		r.Tap("Ram and RAM\u200c")
		r.Expect("No games yet")
		r.CheckFit()
		if r.Tap(reply); want == 2 {
			r.Tap("Merge")
		}
		r.Tap("Someone new")
		answer(r, "ram")
		r.Tap("No, someone new")
		if r.Expect("No games yet"); r.Shows("One person, or two?") || len(r.People().Alike("Ram")) != want {
			t.Errorf("after %q the page says %q", reply, r.Texts())
		}
	}
}

func TestMovingHouseThroughThePages(t *testing.T) {
	old := household(t)
	old.Settings.Speed, old.Settings.Level = 2, match.Hard
	old.SaveSettings()
	old.Tap("Save everything")
	old.Tap("Save")
	old.Expect("Everything is in the file")
	data := must(os.ReadFile(must(filepath.Glob(filepath.Join(old.HomeFolder, "*.zip")))[0]))

	r := uitest.New(t, Open, history.Open, puzzles.Open, review.Open)
	r.Settings.Level = match.Easy
	r.SaveSettings()
	open(r, route.People{})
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
	if r.Expect("Sita", "7 games", "माया"); r.Shows("You") || r.Settings.Speed != 2 || r.Settings.Level != match.Easy || r.People().Me().Name != "Sita" {
		t.Errorf("the settings are %+v, and the page says %q", r.Settings, r.Texts())
	}
}

// BenchmarkOpen compares opening the roster and then a person's page with opening
// the history, each on a store that has just been opened and has its index.
func BenchmarkOpen(b *testing.B) {
	measure := func(games int) func() (past, own time.Duration) {
		// The folder is one of the last release, whose games are tied to people when it is opened.
		dir := b.TempDir()
		roster := `{"version":1,"data":{"owner":"sita","people":[{"id":"sita","name":"Sita"}`
		for i := range 30 {
			roster += fmt.Sprintf(`,{"id":"friend%d","name":"Friend %[1]d"}`, i)
		}
		if err := errors.Join(os.Mkdir(filepath.Join(dir, "games"), 0o700), os.WriteFile(filepath.Join(dir, "people.json"), []byte(roster+"]}}"), 0o600)); err != nil {
			b.Fatal(err)
		}
		for i := range games {
			g := must(begin(i/10, nil, sita, match.Player{Name: fmt.Sprint("Friend ", i%30)}).Resign(i % 3 % 2))
			if err := os.WriteFile(filepath.Join(dir, "games", g.Header().ID+match.Extension), g.Bytes(), 0o600); err != nil {
				b.Fatal(err)
			}
		}
		r := uitest.In(b, dir, Open, history.Open)
		timed := func(show func()) time.Duration {
			r.Library = must(player.Open(r.Dir))
			start := time.Now()
			show()
			r.Window.Canvas().Capture()
			defer r.Pages.Home()
			return time.Since(start)
		}
		open(r, route.History{})
		r.Pages.Home()
		return func() (past, own time.Duration) {
			return timed(func() { open(r, route.History{}) }), timed(func() {
				open(r, route.People{})
				open(r, route.Person{ID: r.People().Me().ID})
				r.Expect("Sita", "Rating")
			})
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

func TestPeopleAreSearchedAndSortedWithFriendsApart(t *testing.T) {
	r := household(t)
	for _, name := range []string{"Zoya", "Asha", "Ramesh", "Bimal"} {
		r.Named(name)
	}
	r.Rebuild()
	r.CheckFit()
	check := func(want string) {
		t.Helper()
		listed := slices.DeleteFunc(r.Texts(), func(text string) bool { return len(r.People().Alike(text)) == 0 && text != "Friends met online" })
		if got := strings.Join(listed, ", "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	check("Asha, Bimal, Ram, Ramesh, Sita, Zoya, Friends met online, माया")
	r.Tap("Games")
	check("Sita, Ram, Asha, Bimal, Ramesh, Zoya, Friends met online, माया")
	box := uitest.All[*kit.Entry](r)[0]
	box.SetText(" RAM")
	check("Ram, Ramesh")
	box.SetText("x")
	r.Expect("Nobody has that name.")
}

package history

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/sim"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/page/scorer"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

// fill stores games against the hard bot. Every third is won, and the last had a hint.
func fill(tb testing.TB, r *uitest.Rig, games int) {
	for i := range games {
		h := match.NewHeader(rules.Default(), []match.Player{{Name: fmt.Sprint("Sita ", i)}, {Level: match.Hard}})
		h.Started = h.Started.Add(time.Duration(i-games) * time.Hour)
		g, err := match.New(h)
		if err == nil && i == games-1 {
			g, err = g.MarkHint()
		}
		if err == nil {
			g, err = g.Resign(map[bool]int{true: 1}[i%3 == 0])
		}
		if err == nil && games < 100 {
			err = r.Library.Seat(h.ID, people.Seating{r.People().Me().ID}, people.Nobody)
		}
		if err == nil {
			err = os.WriteFile(filepath.Join(r.Dir, "games", h.ID+match.Extension), g.Bytes(), 0o600)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
}

func TestTheHistoryListsPagesAndDeletesGames(t *testing.T) {
	r := uitest.New(t, Open, scorer.Open)
	r.Go(route.History{})
	r.Clock.Finish()
	r.Expect("Your games will be listed here")
	r.Pages.Pop()

	fill(t, r, 41)
	r.Go(route.History{})
	r.Clock.Finish()
	r.Expect("14 – 27", "1–20 of 41", "Hard bot v Sita 40 (you)", "Hard bot won the game · by resignation · with hints")
	r.CheckFit()
	r.Tap("Oldest")
	r.Expect("41–41 of 41")
	r.Tap("Sita 0 (you) v Hard bot")
	r.Expect("You won the game")
	r.CheckFit()
	r.Tap("Delete")
	r.Tap("Delete")
	r.Expect("13 – 27", "21–40 of 40")
}

func TestAGameThatWasExportedAndDeletedOpensAgain(t *testing.T) {
	r := uitest.New(t, Open, scorer.Open)
	fill(t, r, 1)
	r.Go(route.History{})
	r.Clock.Finish()
	for _, name := range []string{"Sita 0 (you) v Hard bot", "Export", "Save", "OK", "Sita 0 (you) v Hard bot", "Delete", "Delete"} {
		r.Tap(name)
	}
	r.Expect("Your games will be listed here")
	exported, err := os.ReadDir(r.HomeFolder)
	if err != nil || len(exported) != 1 {
		t.Fatalf("exported %v, %v", exported, err)
	}
	r.Tap("Open a game")
	r.Tap(exported[0].Name())
	r.Expect("Sita 0 v Hard bot", "counts for nobody")
	r.CheckFit()
	r.Tap("Who played?")
	r.CheckFit()
	for _, name := range []string{"Sita 0", "You", "Save", "Back"} {
		r.Tap(name)
	}
	r.Expect("Sita 0 (you) v Hard bot", "with hints", "+1 with help")
}

func TestOnlyFinishedGamesAgainstBotsAreTallied(t *testing.T) {
	person, easy, expert := match.Player{}, match.Player{Level: match.Easy}, match.Player{Level: match.Expert}
	game := func(winners []int, players ...match.Player) store.Summary {
		return store.Summary{Rules: rules.Rules{Players: len(players)}.WithDefaults(), Players: players, Winners: winners, Over: winners != nil}
	}
	hinted, tookBack, resigned := game([]int{0}, person, easy), game([]int{0}, person, easy), game([]int{0}, person, easy, expert)
	hinted.Hinted, tookBack.TookBack, resigned.Finishers = true, true, []match.Player{easy, easy, expert}
	got := tallyOf(mine(
		game([]int{1}, easy, person), game([]int{0}, person, easy, expert, easy), game([]int{1}, person, easy, expert),
		game(nil, person, easy), game([]int{0}, person, person), game([]int{0}, easy, expert), game([]int{0}, person, easy, person),
		hinted, tookBack, resigned, game([]int{0}, person, match.Player{Level: match.Rung(2)}),
	), "me")
	if len(got) != 2 || got[match.Easy] != (winsAndLosses{won: 2, helped: 2}) || got[match.Expert] != (winsAndLosses{lost: 2}) {
		t.Errorf("got %+v", got)
	}
}

// mine gives the first person's seat of each game to "me".
func mine(summaries ...store.Summary) (games []progress.Game) {
	for _, s := range summaries {
		g := progress.Game{Summary: &s}
		if seat := slices.IndexFunc(s.Players, func(p match.Player) bool { return !p.IsBot() }); seat >= 0 {
			g.People[seat] = "me"
		}
		games = append(games, g)
	}
	return games
}

func keep(t *testing.T, r *uitest.Rig, g *match.Game, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	r.Keep(g)
}

func TestAStandInsWinIsNotYours(t *testing.T) {
	easy := match.Player{Level: match.Easy}
	g, err := match.New(match.NewHeader(rules.Rules{Players: 3, Length: rules.OneBoard}.WithDefaults(), []match.Player{{}, easy, easy}))
	if err == nil {
		g, err = g.Replace(0, match.Player{Level: match.Expert})
	}
	if err != nil {
		t.Fatal(err)
	}
	summary := store.Summarise("", g)
	summary.Over, summary.Winners = true, []int{0}
	r := uitest.New(t, Open, scorer.Open)
	games := mine(summary)
	if got := victory(castOf(r.App, &games[0]), &games[0]); got != "Expert bot won the game" || tallyOf(games, "me")[match.Easy] != (winsAndLosses{lost: 1}) {
		t.Errorf("%q, tallied as %+v", got, tallyOf(games, "me"))
	}
}

func TestUnfinishedGamesAreListedApartAndWoodHasAScorecard(t *testing.T) {
	r := uitest.New(t, Open, scorer.Open)
	fill(t, r, 30)
	h := match.NewHeader(rules.TwentyNine.Defaults(2), []match.Player{{Name: "Hari"}, {Name: "Hari"}})
	h.Wood, h.Started = true, h.Started.AddDate(-1, 0, 0)
	g, err := match.New(h)
	if err == nil {
		g, err = g.Score(rules.Tally{Winner: 1, Left: 2, Queen: 1})
	}
	keep(t, r, g, err)
	r.Go(route.History{})
	r.Clock.Finish()
	r.Tap("Unfinished (1)")
	r.Expect("Unfinished · on wood", "Twenty-nine")
	r.CheckFit()
	r.Tap("Hari (South) v Hari (North)")
	r.Expect("Hari (North) won board 1", "0 – 7")
	if r.CheckFit(); r.Find("Replay") != nil {
		t.Error("a game with no strokes offers a replay")
	}
	if r.Tap("Continue"); r.Pad() != nil || !r.Shows("Hari (North)") || r.Shows("History") {
		t.Errorf("it does not go on in the scorekeeper, but on a page with %q", r.Texts())
	}
}

func TestAWinAfterATakeBackIsMarkedAndTalliedApart(t *testing.T) {
	r := uitest.New(t, Open, scorer.Open)
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{}, {Level: match.Easy}}))
	if err == nil {
		g, err = g.Play(sim.Stroke{Power: 50_000})
	}
	if err == nil {
		g, err = g.TakeBack()
	}
	if err == nil {
		g, err = g.Resign(1)
	}
	keep(t, r, g, err)
	r.Go(route.History{})
	r.Clock.Finish()
	if r.Expect("a stroke taken back", "+1 with help"); r.Shows("1 – 0") {
		t.Errorf("it counts as a plain win: %q", r.Texts())
	}
}

func TestYouAreMarkedBesideAFriendOfTheSameName(t *testing.T) {
	r := uitest.New(t, Open, scorer.Open)
	r.Sit("Sita")
	h := match.NewHeader(rules.Default(), []match.Player{{Name: "Sita"}, {Name: "Sita"}})
	h.Online = true
	g, err := match.New(h)
	if err == nil {
		g, err = g.Resign(0)
	}
	friend := people.Visitor{Device: "theirs", Person: "sita", Name: "Sita"}
	if err == nil {
		err = r.Library.Seat(h.ID, people.Seating{friend.ID(), r.People().Me().ID}, 1, friend)
	}
	keep(t, r, g, err)
	r.Go(route.History{})
	r.Clock.Finish()
	r.Expect("You won the game! · by resignation · online")
	r.Tap("Sita (you) v Sita (South)")
	r.Expect("Sita (you) v Sita (South)", "You won the game!", "Replay")
}

// BenchmarkHistory compares building the page, which is the main thread's
// work, with 5,000 games and with one page of them.
func BenchmarkHistory(b *testing.B) {
	open := func(games int) func() time.Duration {
		r := uitest.New(b, Open)
		fill(b, r, games)
		r.Go(route.History{})
		r.Clock.Finish()
		if len(uitest.All[*kit.Button](r)) < pageSize {
			b.Fatalf("the page says %q", r.Texts())
		}
		return func() time.Duration {
			start := time.Now()
			r.Rebuild()
			return time.Since(start)
		}
	}
	few, many := open(pageSize+1), open(5000)
	var short, long time.Duration
	for b.Loop() {
		short, long = short+few(), long+many()
	}
	b.ReportMetric(long.Seconds()*1000/float64(b.N), "ms/page")
	b.ReportMetric(float64(long)/float64(short), "x-21-games")
}

package progress

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/store"
)

func TestGlicko2GivesItsPapersWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after([]result{{Rating{Value: 1400, Deviation: 30}, 1}, {Rating{Value: 1550, Deviation: 100}, 0}, {Rating{Value: 1700, Deviation: 300}, 0}})
	// The paper rounds as it goes, so its last digits differ.
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

var (
	sita, ram, hari = match.Player{Name: "Sita"}, match.Player{Name: "Ram"}, match.Player{Name: "Hari"}
	medium, expert  = match.Player{Level: match.Medium}, match.Player{Level: match.Expert}
	epoch           = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
)

func game(winner int, players ...match.Player) store.Summary {
	r := rules.Household.Defaults(len(players))
	return store.Summary{Rules: r, Players: players, Over: true, Winners: []int{winner}, Scores: make([]int, r.Sides()), Forms: make([]store.Form, len(players))}
}

func with(g store.Summary, change func(*store.Summary)) store.Summary {
	change(&g)
	return g
}

// standings takes games from the oldest, an hour apart unless they have a date. A person's id is their name.
func standings(summaries ...store.Summary) *Standings {
	var games []Game
	for i, s := range slices.Backward(summaries) {
		s.ID, s.Started = fmt.Sprint(i), cmp.Or(s.Started, epoch.Add(time.Duration(i)*time.Hour))
		g := Game{Summary: &s}
		for seat, p := range s.Players {
			g.People[seat] = p.Name
		}
		games = append(games, g)
	}
	return Of(games, epoch.AddDate(1, 0, 0))
}

func TestOnlyPlainFinishedGamesCountAndWoodIsRatedApart(t *testing.T) {
	win := game(0, sita, ram)
	s := standings(
		with(win, func(g *store.Summary) { g.Hinted = true }), with(win, func(g *store.Summary) { g.TookBack = true }),
		with(win, func(g *store.Summary) { g.Rules.Handicap[1] = 1 }), with(win, func(g *store.Summary) { g.Finishers = []match.Player{sita, medium} }),
		with(win, func(g *store.Summary) { g.Over, g.Winners = false, nil }), game(0, sita, sita),
		with(win, func(g *store.Summary) { g.Wood = true }), game(1, sita, ram),
	)
	c := s.Career("Sita")
	if len(c.Games) != 8 || c.Played != 2 || c.Won != 1 || s.Rating("Sita", true).Value < 1600 || s.Rating("Sita", false).Value > 1400 {
		t.Errorf("%+v", c)
	}
	if r := c.Rivals(); len(r) != 1 || r[0].ID != "Ram" || r[0].Won != 1 || r[0].Lost != 1 || r[0].Wood != 1 || !slices.Equal(r[0].Games, []string{"6", "7"}) {
		t.Errorf("%+v", r[0])
	}
	if s.Rating("Hari", false) != Newcomer {
		t.Error("someone who has not played has a rating")
	}
}

func TestADrawIsNobodysWinWhateverTheScore(t *testing.T) {
	s := standings(with(game(0, sita, ram), func(g *store.Summary) { g.Wood, g.Winners, g.Scores = true, []int{0, 1}, []int{11, 8} }))
	for _, name := range []string{"Sita", "Ram"} {
		if c := s.Career(name); c.Played != 1 || c.Won != 0 || c.Rivals()[0].Drawn != 1 || s.Rating(name, true).Value != Newcomer.Value {
			t.Errorf("%s: %+v", name, c)
		}
	}
}

func TestARatingFindsTheTrueStrengthAndGrowsSurerUntilARest(t *testing.T) {
	random, lead := rand.New(rand.NewPCG(1, 2)), 200.0
	var games []store.Summary
	for range 300 {
		winner := 1
		if random.Float64() < 1/(1+math.Pow(10, -lead/400)) {
			winner = 0
		}
		games = append(games, game(winner, sita, medium))
	}
	last := standings(games...).Career("Sita").Screen[299]
	if math.Abs(last.Value-ai.Rating(match.Medium)-lead) > 2*last.Deviation || last.Deviation > 75 || last.At(epoch.AddDate(1, 0, 0)).Deviation < 90 {
		t.Errorf("%+v", last)
	}
}

func TestAWinInPairsIsWorthLessBesideAStrongPartner(t *testing.T) {
	s := standings(game(0, sita, medium, expert, medium), game(0, ram, medium, hari, medium))
	carried, earned := s.Rating("Sita", false).Value, s.Rating("Ram", false).Value
	if carried <= 1500 || carried >= earned || s.Rating("Hari", false) != s.Rating("Ram", false) {
		t.Errorf("carried to %v, earned %v", carried, earned)
	}
	if r := s.Career("Ram").Rivals(); len(r) != 1 || r[0].Level != match.Medium || r[0].Won != 1 {
		t.Errorf("%+v", r)
	}
}

func TestAmongThreeTheOrderOfTheScoresCounts(t *testing.T) {
	s := standings(with(game(0, sita, ram, hari), func(g *store.Summary) { g.Scores = []int{12, 3, 6} }))
	if first, last, second := s.Rating("Sita", false).Value, s.Rating("Ram", false).Value, s.Rating("Hari", false).Value; first <= second || second != 1500 || last >= second {
		t.Error(first, second, last)
	}
}

func TestRunsSlamsAndPocketingLeadToTheirGames(t *testing.T) {
	form := func(f store.Form) store.Summary {
		return with(game(0, ram, sita), func(g *store.Summary) { g.Forms[1] = f })
	}
	games := []store.Summary{form(store.Form{Strokes: 10, Scored: 10, Run: 9, RunAt: 4, Slams: []int{4}})}
	for range 5 {
		games = append(games, form(store.Form{Strokes: 10, Scored: 2, Run: 2, RunAt: 7}))
	}
	c := standings(games...).Career("Sita")
	if rates := c.Pocketing(); c.Run != 9 || c.RunAt != (Moment{"0", 4, epoch}) || len(c.Slams) != 1 || rates[0] != 1 || rates[1] != 0.6 || rates[5] != 0.2 {
		t.Errorf("%+v, %v", c, rates)
	}
}

func TestSurprisesByTurnsLeaveARatingBetweenTheTwoOpponents(t *testing.T) {
	var games []store.Summary
	for range 2500 {
		games = append(games, game(0, sita, expert), game(1, sita, match.Player{Level: match.Easy}))
	}
	for i, r := range standings(games...).Career("Sita").Screen {
		if r.Value < ai.Rating(match.Easy) || r.Value > ai.Rating(match.Expert) {
			t.Fatalf("after game %d the rating is %+v", i+1, r.Rating)
		}
	}
}

func TestAGameDatedInTheFutureWeighsNoMoreThanAnother(t *testing.T) {
	var games []store.Summary
	for i := range 60 {
		games = append(games, game(i%2, sita, medium))
	}
	after := func(started time.Time) float64 {
		last := with(game(1, sita, medium), func(g *store.Summary) { g.Started = started })
		return standings(append(slices.Clip(games), last)...).Rating("Sita", false).Value
	}
	if soon, future := after(time.Time{}), after(epoch.AddDate(70, 0, 0)); math.Abs(soon-future) > 0.5 {
		t.Errorf("a loss leaves %v, and with a wrong date %v", soon, future)
	}
}

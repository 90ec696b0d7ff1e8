package climb

import (
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/store"
)

// board returns one board of a person, in the second seat, that they won or lost by so many points.
func board(bot match.Level, margin int) store.Summary {
	s := store.Summary{
		Rules: rules.Rules{Length: rules.OneBoard}.WithDefaults(), Players: []match.Player{{Level: bot}, {Name: "Sita"}},
		Over: true, Scores: []int{max(0, -margin), max(0, margin)}, Winners: []int{0},
	}
	if margin > 0 {
		s.Winners[0] = 1
	}
	return s
}

func with(s store.Summary, change func(*store.Summary)) store.Summary {
	change(&s)
	return s
}

// games takes each name for a person's id.
func games(summaries ...store.Summary) (all []progress.Game) {
	for _, s := range summaries {
		g := progress.Game{Summary: &s}
		for seat, p := range s.Players {
			g.People[seat] = p.Name
		}
		all = append(all, g)
	}
	return all
}

func hinted(s *store.Summary) { s.Hinted = true }

func TestTheNextOpponentFollowsTheResult(t *testing.T) {
	rung := match.Rung
	for name, c := range map[string]struct {
		game store.Summary
		want match.Level
	}{
		"a win":                 {board(rung(4), 2), rung(5)},
		"a rout":                {board(rung(4), 8), rung(6)},
		"a rout near the top":   {board(rung(11), 8), rung(12)},
		"a win at the top":      {board(rung(12), 8), rung(12)},
		"a win with hints":      {with(board(rung(4), 8), hinted), rung(4)},
		"a close loss":          {board(rung(4), -3), rung(4)},
		"a heavy loss":          {board(rung(4), -9), rung(3)},
		"one at the foot":       {board(rung(1), -9), rung(1)},
		"routed by Expert":      {board(match.Expert, -12), rung(11)},
		"a win over Expert":     {board(match.Expert, 3), match.Expert},
		"close to Hard":         {board(match.Hard, -1), match.Hard},
		"nine points in a game": {with(board(rung(4), -9), func(s *store.Summary) { s.Rules.Length = rules.Match }), rung(4)},
		"a shared win":          {with(board(rung(4), 0), func(s *store.Summary) { s.Winners = []int{0, 1} }), rung(4)},
	} {
		if d, ok := duelOf(&c.game); !ok || d.next() != c.want {
			t.Errorf("%s: got %s, want %s", name, d.next(), c.want)
		}
	}
}

func TestAWinOverALevelLeadsToARungALittleStronger(t *testing.T) {
	for _, level := range match.Levels()[:3] {
		d, _ := duelOf(new(board(level, 2)))
		if lead := ai.Rating(d.next()) - ai.Rating(level); lead <= 0 || lead > 300 {
			t.Errorf("after %s comes %s, %v points stronger", level, d.next(), lead)
		}
	}
}

func TestOnlyAFinishedGameAgainstOneBotHasANextOpponent(t *testing.T) {
	for want, players := range map[match.Level][]match.Player{match.Rung(3): {{}, {Level: match.Rung(2)}}, "": {{}, {}}} {
		g, err := match.New(match.NewHeader(rules.Default(), players))
		if err != nil {
			t.Fatal(err)
		}
		if _, ok := Next(g); ok {
			t.Error("the game is not over")
		}
		if g, err = g.Resign(1); err != nil {
			t.Fatal(err)
		}
		if got, ok := Next(g); got != want || ok != (want != "") {
			t.Errorf("%v: got %q, %v", players, got, ok)
		}
	}
}

func TestProgressCountsOnlyThePersonsPlainGames(t *testing.T) {
	p := Of(games(
		with(board(match.Rung(9), 1), func(s *store.Summary) { s.Players[1].Name = "Ram" }),
		with(board(match.Rung(8), 1), func(s *store.Summary) { s.Over = false }),
		board(match.Expert, -9),
		board(match.Rung(3), -1),
		with(board(match.Rung(7), 1), hinted),
		board(match.Rung(2), 1), board(match.Rung(2), -1), board(match.Rung(2), 4),
	), "Sita")
	if want := (Progress{Tallies: [match.Rungs]Tally{1: {2, 1}, 2: {0, 1}}, Next: 3}); p != want || p.Highest() != 2 {
		t.Errorf("got %+v, with rung %d the highest", p, p.Highest())
	}
	if p = Of(nil, "Sita"); p.Next != 1 || p.Highest() != 0 {
		t.Errorf("with no games: %+v", p)
	}
}

func TestAGameFarAboveOrBelowDoesNotLoseThePlayersPlace(t *testing.T) {
	for name, c := range map[string]struct {
		latest store.Summary
		want   int
	}{
		"a win at the foot":   {board(match.Rung(1), 9), 6},
		"routed at the top":   {board(match.Rung(12), -9), 6},
		"a win far above":     {board(match.Rung(9), 1), 10},
		"routed by that rung": {board(match.Rung(6), -9), 5},
	} {
		if p := Of(games(c.latest, board(match.Rung(5), 1)), "Sita"); p.Next != c.want {
			t.Errorf("%s: next is rung %d, want %d", name, p.Next, c.want)
		}
	}
}

func TestRungsRiseInHeightAndRating(t *testing.T) {
	for n := 2; n <= match.Rungs; n++ {
		// Winning 58 to 82% is a lead of 56 to 263.
		if lead := ai.Rating(match.Rung(n)) - ai.Rating(match.Rung(n-1)); lead < 56 || lead > 263 || Height(n) <= Height(n-1) {
			t.Errorf("rung %d leads by %v, at %d m", n, lead, Height(n))
		}
	}
}

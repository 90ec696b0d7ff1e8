package play

import (
	"context"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/page/learn"
	"carrom/ui/page/puzzles"
	"carrom/ui/page/review"
	"carrom/ui/part/playhead"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

// nudge is a break that touches the rack and can pocket nothing.
var nudge = sim.Stroke{Power: 130_000}

type rig struct {
	*uitest.Rig
	t    *testing.T
	page *Page
}

func begin(t *testing.T, change func(*settings.Settings), names ...string) rig {
	r := uitest.New(t, Open, puzzles.Open, review.Open, learn.Open)
	if len(names) > 0 {
		r.Sit(names...)
	}
	change(&r.Settings)
	startIn(r)
	r.Run(time.Second)
	return rig{r, t, r.Pages.Top().(*Page)}
}

// startIn begins a game in the present settings, with no lesson first.
func startIn(r *uitest.Rig) {
	players, seating := r.Settings.Lineup(r.People())
	start(r.App, route.NewGame{Rules: r.Settings.GameRules(), Players: players, People: seating})
}

func sharing(n int) func(*settings.Settings) {
	return func(s *settings.Settings) { s.Mode, s.Rules.Players = settings.OnOneDevice, n }
}

func defaults(*settings.Settings) {}

func (r rig) game() *match.Game { return r.page.table.State().Game }

func (r rig) stored() *match.Game {
	r.t.Helper()
	g, err := r.Store.Read(r.game().Header().ID)
	if err != nil {
		r.t.Fatal(err)
	}
	return g
}

// playToResult has the people play well until a result is shown.
func (r rig) playToResult() {
	r.t.Helper()
	for {
		r.Until("a turn or a result", func() bool { return r.Asking() || r.showsResult() || r.page.head.Phase() == playhead.Placing })
		if r.showsResult() {
			return
		}
		if r.page.head.Phase() == playhead.Placing {
			r.Tap("Leave it there")
			continue
		}
		d, err := ai.Think(context.Background(), r.game().Position(), match.Hard, uint64(r.game().Len()))
		if err != nil {
			r.t.Fatal(err)
		}
		r.Shoot(d.Intended)
	}
}

var (
	twoPeople   = []match.Player{{Name: "Sita"}, {Name: "Ram"}}
	againstABot = []match.Player{{}, {Level: match.Medium}}
)

func rulesWith(change func(*rules.Rules)) rules.Rules {
	r := rules.Default()
	change(&r)
	return r
}

// find plays seeded games until one comes to a state that is wanted.
func find(t *testing.T, r rules.Rules, players []match.Player, level match.Level, wanted func(*match.Game) bool) *match.Game {
	t.Helper()
	for seed := range uint64(60) {
		g, err := match.New(match.NewHeader(r, players))
		for err == nil && !g.Over() {
			var d ai.Decision
			if d, err = ai.Think(t.Context(), g.Position(), level, seed<<16+uint64(g.Len())); err == nil {
				g, err = g.Play(d.Played)
			}
			if err == nil && wanted(g) {
				return g
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Fatal("no game came to that")
	return nil
}

// sitAt opens the page on a game as it stands, for someone who has seen every tip.
func sitAt(t *testing.T, g *match.Game) rig {
	r := uitest.New(t, Open, puzzles.Open, review.Open)
	r.Settings.TipsSeen = 9
	newLocal(r.App, g, r.Library.Begin(g.Header(), people.Seating{})).show()
	r.Run(time.Second)
	return rig{r, t, r.Pages.Top().(*Page)}
}

// replayLast opens the page before a game's last stroke, and makes that stroke.
func replayLast(t *testing.T, g *match.Game, change func(*settings.Settings)) rig {
	r := sitAt(t, g.Prev())
	change(&r.Settings)
	r.Shoot(g.Last().Move.Stroke)
	r.Until("the ruling", func() bool { return r.page.head.Phase() != playhead.Filming })
	return r
}

func gives(reason rules.Reasons) func(*match.Game) bool {
	return func(g *match.Game) bool { return g.Last().Move.Ruling.Reasons.Has(reason) }
}

func (r rig) showsResult() bool { return r.page.result.IsOpen() }

func (r rig) restingPlace() int32 { return restingPose(r.game().Position()).Stroke().Place }

package climb

import (
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

// beat stores a game that a rung gave up to a person.
func beat(t *testing.T, r *uitest.Rig, name string, rung int) {
	t.Helper()
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Name: name}, {Level: match.Rung(rung)}}))
	if err == nil {
		g, err = g.Resign(1)
	}
	if err != nil {
		t.Fatal(err)
	}
	r.Keep(g)
}

func TestTheClimbFollowsThePlayersOwnGames(t *testing.T) {
	var played match.Level
	r := uitest.New(t, Open, func(_ *shell.App, to route.Route) bool {
		played = to.(route.NewGame).Players[1].Level
		return true
	})
	open := func() {
		r.Pages.Home()
		r.Go(route.Climb{})
		r.Clock.Finish()
	}
	open()
	r.Expect("How high can you get?", "8849 m")
	r.CheckFit()
	if r.Tap("Play Swayambhu"); played != match.Rung(1) {
		t.Errorf("it began with %s", played)
	}
	if r.Tap("Sagarmatha"); played != match.Rung(12) {
		t.Errorf("the top is locked, and gave %s", played)
	}

	beat(t, r, "", 8)
	beat(t, r, "Ram", 11)
	open()
	r.Expect("You've reached Ama Dablam, 6812 m", "Won 1, lost 0", "Play Machhapuchhre")
	r.CheckFit()
}

package playhead

import (
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var twoPeople = []match.Player{{Name: "Sita"}, {Name: "Ram"}}

func must(g *match.Game, err error) *match.Game {
	if err != nil {
		panic(err)
	}
	return g
}

// misses returns a game after so many strokes that pocket nothing.
func misses(players []match.Player, n int) *match.Game {
	g := must(match.New(match.NewHeader(rules.Default(), players)))
	for range n {
		g = must(g.Play(sim.Stroke{Power: 130_000}))
	}
	return g
}

func TestEntriesAreShownOneByOneAndNothingIsToldEarly(t *testing.T) {
	live := misses(twoPeople, 2)
	h := At(live.History()[0])
	for n := 1; n <= 2; n++ {
		if cue := h.Follow(live, false); cue != Entry || h.Shown().Len() != n || h.Follow(live, false) != Wait || h.Actor() != n-1 || h.Said() == h.Shown() {
			t.Fatalf("stroke %d: cue %d at entry %d, with seat %d to act", n, cue, h.Shown().Len(), h.Actor())
		}
		if h.Ruled(); h.Actor() != n%2 || !Routine(h.Said().Last()) {
			t.Errorf("after stroke %d, seat %d is to act", n, h.Actor())
		}
		h.Rest()
	}
	if cue := h.Follow(live, false); cue != Turn || !h.CaughtUp(live) {
		t.Errorf("at the end the cue is %d", cue)
	}
}

func TestTheHeadJumpsWhenFarBehindOrOnAnotherRecord(t *testing.T) {
	long := misses(twoPeople, maxLag+1)
	for name, c := range map[string][2]*match.Game{
		"far behind": {long.History()[0], long}, "ahead": {long, long.Prev()}, "a rematch": {long, misses(twoPeople, 0)},
	} {
		if h := At(c[0]); h.Follow(c[1], false) != Jump || h.Shown() != c[1] || h.Follow(c[1], false) != Turn {
			t.Errorf("%s: the head is at entry %d", name, h.Shown().Len())
		}
	}
}

func TestAReplayGoesBackToTheResult(t *testing.T) {
	live := must(misses(twoPeople, 1).Resign(1))
	h := At(live)
	if h.Follow(live, false) != Result || h.LastStroke() == nil {
		t.Fatal("there is no result, or no stroke to watch")
	}
	if h.Replay(); h.Follow(live, false) != Wait || h.LastStroke() != nil {
		t.Error("the replay can be interrupted")
	}
	if h.Replayed(); h.Phase() != Resulting {
		t.Errorf("the phase is %d", h.Phase())
	}
}

func TestASeriesCountsEachGameOnceAndEndsWithItsPlayers(t *testing.T) {
	var s Series
	first := must(misses(twoPeople, 0).Resign(1))
	for _, g := range []*match.Game{first, first, must(misses(twoPeople, 0).Resign(0)), must(misses(twoPeople, 0).Resign(1)), misses(twoPeople, 1)} {
		s.Note(g)
	}
	if wins := s.Wins(); s.Games() != 3 || wins[0] != 2 || wins[1] != 1 {
		t.Errorf("%d games were won %v", s.Games(), wins)
	}
	if s.Note(misses([]match.Player{{}, {Level: match.Easy}}, 0)); s.Games() != 0 {
		t.Error("the series outlasted its players")
	}
}

func TestAPatientHeadSkipsNothing(t *testing.T) {
	long := misses(twoPeople, maxLag+1)
	if h := At(long.History()[0]); h.Follow(long, true) != Entry || h.Shown().Len() != 1 {
		t.Errorf("the head is at entry %d", h.Shown().Len())
	}
}

package coach

import (
	"slices"
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestTheBestStrokeIsThePersonsAndNoEasyOne(t *testing.T) {
	for seed := range uint64(4) {
		g := played(t, seed, person, bot)
		best := must(Best(t.Context(), g, hand))
		p, move := best.Game.Prev().Position(), best.Game.Last().Move
		if p.Turn != 0 || !p.Broken || !Succeeds(p, &move) || best.Pocketed < 1 {
			t.Fatalf("seed %d: %+v, by seat %d", seed, best, p.Turn)
		}
		easiest := 0.0
		for _, at := range reviewed(g) {
			easiest = max(easiest, must(ai.Chance(t.Context(), at.Prev().Position(), at.Last().Move.Stroke, hand, 1)))
		}
		if best.Pocketed == 1 && best.Chance > easiest-0.1 {
			t.Errorf("seed %d: its chance is %v, and the easiest stroke's %v", seed, best.Chance, easiest)
		}
	}
}

func TestStrokesTakenBackAndTimeoutsAreNotReviewed(t *testing.T) {
	g := must(match.New(match.NewHeader(rules.Laws.Defaults(2), []match.Player{person, person})))
	opening := must(ai.Think(t.Context(), g.Position(), match.Expert, 1)).Intended
	g = must(must(g.Play(opening)).TakeBack())
	if best := must(Best(t.Context(), g, hand)); best.Game != nil || len(Summarise(g).Lead) != 1 {
		t.Errorf("a stroke that was taken back counts: %+v", best)
	}
	first := must(g.Play(opening))
	g = must(first.Timeout())
	place, _ := g.Position().NearestPlace(0)
	g = must(g.Play(sim.Stroke{Place: place, Power: 1}))
	strokes, s := Strokes(g), Summarise(g)
	if !slices.Equal(strokes, []*match.Game{first, g}) || len(Turn(strokes, 0)) != 1 || len(s.Lead) != 3 || s.Tallies[0].Strokes != 1 {
		t.Errorf("%d strokes, %d in the first turn, and %+v", len(strokes), len(Turn(strokes, 0)), s)
	}
}

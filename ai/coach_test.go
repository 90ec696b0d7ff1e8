package ai

import (
	"math"
	"slices"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestTheCoachPrefersTheStrokeThatForgives(t *testing.T) {
	p := position(t, rules.Rules{}, spots{1: {X: -280, Y: -270}, 2: alsoAwkward, 3: awkward, 10: brinkRight})
	hand := Hand{2.5, 0.1}
	a := advise(t, p, hand, 1)
	if sim.Look(&p.Layout, p.Edge(), a.Stroke).Piece != 1 || a.Chance < 0.9 || a.Stroke.Fraction() > 0.5 {
		t.Errorf("want a soft, sure stroke at coin 1, got %+v", a)
	}
	if chance, err := Chance(t.Context(), p, a.Stroke, hand, 1); err != nil || chance != a.Chance {
		t.Errorf("Chance gives %v, %v for advice of %v", chance, err, a.Chance)
	}
}

func TestOnlyThePieceThatKeepsFallingIsNoFluke(t *testing.T) {
	// Coin 1 kisses the queen and runs to a pocket at almost any aim. The rest scatter.
	p := position(t, rules.Rules{}, spots{
		0: {X: 31.027, Y: 68.936}, 1: {X: 14.489, Y: 23.952}, 2: {X: 130.528, Y: -17.954}, 4: {X: 13.902, Y: -26.823},
		3: {X: -58.139, Y: -3.06}, 5: {X: 155.151, Y: 7.435}, 6: {X: 154.059, Y: 168.852}, 7: {X: 58.157, Y: 208.535},
		10: {X: 60.987, Y: -8.981}, 13: {X: 158.507, Y: -36.902}, 14: {X: 260.79, Y: 200.007}, 15: {X: 105.249, Y: 106.373},
	})
	hand, lucky := Hand{1, 0.05}, 0
	for angle := -5.0; angle <= -3; angle += 0.1 {
		s := stroke(-2634, angle, 0.68)
		tried, err := attempt(t.Context(), p, s, hand, 1)
		if err != nil {
			t.Fatal(err)
		}
		fell := sim.Predict(&p.Layout, p.Edge(), s).Pocketed
		if meant := fell &^ tried.flukes(); meant != 1<<1 {
			t.Errorf("at %.2f°, pieces %b fall and %b are meant", angle, fell, meant)
		}
		lucky += fell.Len() - 1
	}
	if lucky == 0 {
		t.Error("no stroke pocketed a second piece")
	}
	if a := advise(t, p, hand, 1); !a.Flukes.Has(14) || a.Flukes == sim.AllPieces {
		t.Errorf("the flukes of the advice are %b", a.Flukes)
	}
}

func TestAChanceFallsAsTheHandWorsens(t *testing.T) {
	p := position(t, rules.Rules{}, spots{1: {X: 200, Y: 200}, 10: awkward})
	chanceOf := func(s sim.Stroke, aim float64) float64 {
		chance, err := Chance(t.Context(), p, s, Hand{AimError: aim}, 1)
		if err != nil {
			t.Fatal(err)
		}
		return chance
	}
	s := advise(t, p, Hand{1, 0.04}, 1).Stroke
	if perfect, fair, poor := chanceOf(s, 0), chanceOf(s, 1), chanceOf(s, 5); perfect != 1 || fair >= 1 || poor >= fair || poor <= 0 {
		t.Errorf("the chances are %v, %v and %v", perfect, fair, poor)
	}
	if chance := chanceOf(sim.Stroke{Power: 1000}, 1); chance != 0 {
		t.Errorf("a tap has a chance of %v", chance)
	}
}

func TestTheCoachRefusesImpossibleHandsAndStrokes(t *testing.T) {
	p := position(t, rules.Rules{}, spots{1: {Y: -sim.BaseLine}, 10: awkward})
	for _, hand := range []Hand{{-1, 0}, {181, 0}, {math.NaN(), 0}, {1, -0.1}, {1, math.Inf(1)}} {
		if _, err := Advise(t.Context(), p, hand, 1); err == nil {
			t.Errorf("no error for %+v", hand)
		}
	}
	if _, err := Chance(t.Context(), p, sim.Stroke{Power: 1000}, Hand{}, 1); err == nil {
		t.Error("no error for a striker on top of a coin")
	}
}

func TestTheOutlookFavoursWhoeverIsAhead(t *testing.T) {
	for _, r := range householdSettings() {
		level := position(t, r, spots{0: {}, 1: {X: 100}, 2: {X: 200}, 10: {X: -100}, 11: {X: -200}})
		ahead := position(t, r, spots{0: {}, 1: {X: 100}, 10: {X: -100}, 11: {X: -200}})
		richer, resigned := *level, *level
		richer.Scores[0], resigned.State = 10, level.Resign(1)
		sum := 0.0
		for _, chance := range Outlook(level) {
			sum += chance
		}
		was := Outlook(level)[0]
		if math.Abs(sum-1) > 1e-9 || Outlook(ahead)[0] <= was || r.Length == rules.Match && Outlook(&richer)[0] <= was || Outlook(&resigned)[0] != 1 {
			t.Errorf("%+v: level %v, a coin up %v, ten points up %v, won %v", r, Outlook(level), Outlook(ahead), Outlook(&richer), Outlook(&resigned))
		}
		start := match.NewPosition(r)
		if chances := Outlook(&start); slices.Max(chances)-slices.Min(chances) > 0.2 {
			t.Errorf("%+v: before the break it is %v", r, chances)
		}
	}
}

package coach

import (
	"math"
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestDiagnoseNamesTheErrorThatWasPutIn(t *testing.T) {
	// From the right end this coin is cut to the right, so aiming further left is thinner.
	cutCoin, lineCoin, nearCoin := sim.Vec{X: 180, Y: 200}, sim.Vec{X: 174, Y: 47.6}, sim.Vec{X: 313, Y: 287.7}
	cut, line, near := potting(cutCoin, 150, 0.4), potting(lineCoin, 0, 0.3), potting(nearCoin, 0, 0.25)
	for _, c := range []struct {
		name            string
		coin            sim.Vec
		good            sim.Stroke
		degrees, factor float64
		aim             Aim
		pace            Pace
	}{
		{"thin", cutCoin, cut, 1.5, 1, Thin, GoodPace},
		{"thick", cutCoin, cut, -1.5, 1, Thick, GoodPace},
		{"left of a straight stroke", lineCoin, line, 2, 1, Left, GoodPace},
		{"right of it", lineCoin, line, -3, 1, Right, GoodPace},
		{"wide of the coin", cutCoin, cut, 6, 1, Left, GoodPace},
		{"soft", lineCoin, line, 0, 0.55, OnLine, Soft},
		{"soft and off line", lineCoin, line, 2, 0.55, Left, Soft},
		{"followed in", nearCoin, near, 0, 2, OnLine, Followed},
	} {
		for edge := sim.South; edge <= sim.West; edge++ {
			p := lone(edge, c.coin)
			if _, missed := Diagnose(p, c.good); missed {
				t.Errorf("%s: the true stroke has a fault", c.name)
			}
			m, found := Diagnose(p, Vary(c.good, c.degrees, c.factor))
			if !found || m.Aim != c.aim || m.Pace != c.pace || math.Abs(m.Degrees-math.Abs(c.degrees)) > 0.3 {
				t.Errorf("%s from edge %d: got %+v, %v", c.name, edge, m, found)
				continue
			}
			if move, _, err := p.Strike(m.Meant); err != nil || !Succeeds(p, &move) {
				t.Errorf("%s: the stroke meant fails under Box2D: %v", c.name, err)
			}
		}
	}
}

func TestAStrokeAtNothingHasNoDiagnosis(t *testing.T) {
	if m, found := Diagnose(lone(sim.South, sim.Vec{X: 200, Y: 200}), must(sim.NewStroke(0, 170, 0.08))); found {
		t.Errorf("got %+v", m)
	}
}

// A bot's intention is known, so its misses show whether the coach guesses a player's.
func TestDiagnoseFindsWhatABotMeantOnACrowdedBoard(t *testing.T) {
	misses, guessed := 0, 0
	for seed := uint64(0); misses < 100; seed++ {
		for p := new(match.NewPosition(rules.Default())); !p.Over() && misses < 100; seed++ {
			d := must(ai.Think(t.Context(), p, match.Medium, seed))
			meant, move := p.Foresee(d.Intended), p.Foresee(d.Played)
			if p.Broken && Succeeds(p, &meant) && !Succeeds(p, &move) {
				misses++
				if m, found := Diagnose(p, d.Played); found && p.Foresee(m.Meant).Outcome.Pocketed&meant.Outcome.Pocketed != 0 {
					guessed++
				}
			}
			*p = move.Next()
		}
	}
	t.Logf("the piece meant was found in %d of %d misses", guessed, misses)
	if guessed < 75 {
		t.Fail()
	}
}

func TestACutThatIsTrueByTheLineOfCentresIsToldAsThrown(t *testing.T) {
	coin := sim.Vec{X: 60, Y: 60}
	p, s := lone(sim.South, coin), potting(coin, 100, 0.6)
	if _, missed := Diagnose(p, s); missed {
		t.Fatal("on the classic board the stroke should pocket")
	}
	p.Rules.Surface = sim.Home
	if m, found := Diagnose(p, s); !found || m.Aim != Thick || !m.Thrown || !works(p, m.Meant) {
		t.Errorf("on the home board: %+v, %v", m, found)
	}
	if m, found := Diagnose(p, Vary(s, -2, 1)); !found || m.Aim != Thick || m.Thrown {
		t.Errorf("a stroke that is thick on any board: %+v, %v", m, found)
	}
}

func TestTheStrokeMeantIsOneThatTheRulesAllow(t *testing.T) {
	p, s := lone(sim.South, sim.Vec{X: 310, Y: -325}), must(sim.NewStroke(-200, -89, 0.4))
	if m, found := Diagnose(p, s); !found || m.Meant.Degrees() > -90 {
		t.Fatalf("the test needs a backward stroke to be meant: %+v, %v", m, found)
	}
	p.Rules.ForwardOnly = true
	if m, found := Diagnose(p, s); found && p.CheckStroke(m.Meant) != nil {
		t.Errorf("%+v is not forward", m.Meant)
	}
}

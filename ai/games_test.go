package ai

import (
	"math/rand/v2"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestInMoneyBotsPreferTheQueenAndThenTheWhites(t *testing.T) {
	money := rules.Rules{Variant: rules.Money}
	for _, brinks := range [][2]sim.Vec{{brinkLeft, brinkRight}, {brinkRight, brinkLeft}} {
		p := position(t, money, spots{1: brinks[0], 10: brinks[1], 11: awkward})
		eachIntention(t, p, 0, func(m *match.Move) bool { return m.Outcome.Pocketed.Has(1) })
		p = position(t, money, spots{0: brinks[0], 1: brinks[1], 11: awkward})
		eachIntention(t, p, 1, func(m *match.Move) bool { return m.Outcome.Pocketed.Has(sim.Queen) })
	}
}

func TestInAQuickGameTheLastCoinIsTaken(t *testing.T) {
	p := position(t, rules.Rules{Variant: rules.Quick}, spots{1: brinkLeft, 10: brinkRight})
	eachIntention(t, p, 0, func(m *match.Move) bool { return m.Ruling.Next.Winners[0] })
}

func TestNoStrokeOrAdviceBreaksTheHouseRules(t *testing.T) {
	// The easy ways are from a barred place, and backwards.
	pieces := spots{1: {X: 290, Y: -300}, 2: {X: 340, Y: -250}, 3: {X: 150, Y: -sim.BaseLine}, 10: awkward}
	p := position(t, rules.Rules{Variant: rules.Laws, ForwardOnly: true}, pieces)
	for seed := range uint64(200) {
		level := match.Levels()[count(seed < 100)+count(seed < 20)+count(seed < 2)]
		d := think(t, p, level, seed)
		strike(t, p, d.Intended)
		strike(t, p, d.Played)
	}
	strike(t, p, advise(t, p, Hand{20, 0.1}, 1).Stroke)
	for _, angle := range []int32{-89e6, 89e6} {
		if s := (Hand{AimError: 5}).play(p, sim.Stroke{Angle: angle, Power: 1}, slip{aim: float64(angle / 89e6)}); !p.Allows(s) || s.Angle/angle != 1 {
			t.Errorf("a slip from %d gives %+v", angle, s)
		}
	}
}

func TestWithForwardStrokesOnlyEveryLevelGoesRoundToACoinBehindItsLine(t *testing.T) {
	p := position(t, rules.Rules{ForwardOnly: true}, spots{1: {X: 270, Y: -300}, 10: alsoAwkward})
	eachIntention(t, p, 0, func(m *match.Move) bool { return m.Settled.At[1] != p.Layout.At[1] })
	eachIntention(t, p, 2, (*match.Move).Scored)
}

// Without the search's help, a stroke that is worked back from a pocket must already allow for throw and grip.
func TestProposedStrokesPocketAsOftenOnEveryBoard(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, on sim.Surface) {
		for k, least := range map[kind]float64{direct: 97, bank: 50, rebound: 85} {
			r, made, fell := rand.New(rand.NewPCG(1, 1)), 0, 0
			for i := 0; made < 300; i++ {
				at := sim.Vec{X: 500*r.Float64() - 250, Y: 400*r.Float64() - 150}
				p := position(t, rules.Rules{Scoring: rules.ByPoints, Surface: on}, spots{1: at})
				pr, d := newProposer(p, styleOf(match.Hard)), newDice(1, forProposing, i)
				if s, ok := pr.pot(k, &d); ok {
					made, fell = made+1, fell+p.Foresee(s).Outcome.Pocketed.Len()
				}
			}
			t.Logf("kind %d: %.0f%%", k, percent(fell, made))
			if percent(fell, made) < least {
				t.Errorf("want %v%%", least)
			}
		}
	})
}

func TestTrialAPlacedCoinIsLegalAndHarderToPocket(t *testing.T) {
	skipIfShort(t)
	var before, after float64
	hand, cases := Hand{1, 0.05}, 0
	for _, from := range realPositions(t, size(60, 600), 5) {
		p := from
		p.Rules, p.Scores = rules.Laws.Defaults(p.Rules.Players), [rules.MaxPlayers]int{}
		if from.Rules.Scoring != rules.ByColour || p.Check() != nil || p.Queen.State == rules.Waiting {
			continue
		}
		// The clock returns a coin as a foul does.
		m, err := p.Timeout()
		p = m.Next()
		if err != nil || p.Loose.Coins == 0 {
			continue
		}
		placed, err := p.Place(Place(&p))
		if err != nil {
			t.Fatal(err)
		}
		before, after, cases = before+chanceAt(t, p, hand), after+chanceAt(t, placed, hand), cases+1
	}
	before, after = 100*before/float64(cases), 100*after/float64(cases)
	t.Logf("in %d positions the owner pockets the coin %.0f%% of the time from the referee's spot, and %.0f%% from the bot's", cases, before, after)
	if !(after < 0.9*before) {
		t.Error("want it a tenth harder")
	}
	if p := match.NewPosition(rules.Laws.Defaults(2)); Place(&p) != p.Layout {
		t.Error("a piece was moved with nothing to place")
	}
}

// chanceAt returns the owner's best chance of pocketing the coin that has just returned, by a direct stroke.
func chanceAt(t *testing.T, p match.Position, hand Hand) (best float64) {
	t.Helper()
	p.Turn = p.Loose.After
	pr, slips := newProposer(&p, styleOf(match.Hard)), evenSlips(33)
	pr.targets = p.Loose.Coins
	for i := range 200 {
		d, made := newDice(1, forProposing, i), 0
		if s, ok := pr.pot(direct, &d); ok {
			for _, e := range slips {
				made += (p.Foresee(hand.play(&p, s, e)).Outcome.Pocketed & pr.targets).Len()
			}
		}
		best = max(best, float64(made)/float64(len(slips)))
	}
	return best
}

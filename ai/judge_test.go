package ai

import (
	"math/rand/v2"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Coins on the brink of the far pockets, and spots where one is hard to pocket.
var (
	brinkRight, brinkLeft = sim.Vec{X: 322, Y: 322}, sim.Vec{X: -322, Y: 322}
	awkward, alsoAwkward  = sim.Vec{X: 0, Y: 340}, sim.Vec{X: 10, Y: 120}
)

// eachIntention shows check what each level from one upwards intends, with a few seeds.
func eachIntention(t *testing.T, p *match.Position, from int, check func(m *match.Move) bool) {
	t.Helper()
	skipIfShort(t)
	if err := p.Check(); err != nil {
		t.Fatal(err)
	}
	for _, level := range match.Levels()[from:] {
		for seed := range uint64(3) {
			if m := strike(t, p, think(t, p, level, seed).Intended); !check(&m) {
				t.Errorf("%s, seed %d: %+v gives %v", level, seed, m.Stroke, m.Ruling.Reasons.Names())
			}
		}
	}
}

func TestNobodyMeansToLoseTheBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 60 {
		// The last coin of each colour stands in the queen's way, where any blow may sink it.
		queen := sim.Vec{X: 290 - 40*r.Float64(), Y: 290 - 40*r.Float64()}
		p := position(t, rules.Rules{Players: 2 + i%2*2}, spots{0: queen, 1 + i%3/2*9: brinkRight, 10 - i%3/2*9: brinkLeft})
		for _, level := range match.Levels()[:3+count(i < 4)] {
			if d := think(t, p, level, uint64(i)); losesBoard(p, d.Intended) {
				t.Errorf("%s loses with %+v in %+v", level, d, p)
			}
		}
		if i < 6 && losesBoard(p, advise(t, p, Hand{2, 0.05}, uint64(i)).Stroke) {
			t.Errorf("the coach loses in %+v", p)
		}
	}
}

func TestWhenEveryIdeaLosesTheBoardATapIsPlayed(t *testing.T) {
	p := position(t, rules.Rules{}, spots{0: {X: 295, Y: 295}, 10: brinkRight, 1: awkward})
	narrow, taps := styleOf(match.Easy), 0
	narrow.waves = []wave{{fresh: 1}}
	for seed := range uint64(20) {
		s, _, err := choose(t.Context(), p, narrow, seed)
		if err != nil || losesBoard(p, s) {
			t.Fatalf("%+v, %v", s, err)
		}
		taps += count(s.Power == 1)
	}
	if taps == 0 {
		t.Error("no idea lost the board, so nothing was shown")
	}
}

func TestEachSeatPlaysItsOwnColourFromItsOwnEdge(t *testing.T) {
	for players := 2; players <= 4; players++ {
		for seat := range players {
			e := match.EdgeOf(players, seat)
			p := position(t, rules.Rules{Players: players}, spots{
				1: e.ToBoard(brinkLeft), 10: e.ToBoard(brinkRight), 2: e.ToBoard(awkward), 11: e.ToBoard(alsoAwkward),
			})
			p.Turn = seat
			eachIntention(t, p, 0, func(m *match.Move) bool { return m.Scored() && !m.Ruling.Reasons.Has(rules.OpponentCoin) })
		}
	}
}

func TestAWaitingQueenIsCovered(t *testing.T) {
	p := position(t, rules.Rules{}, spots{1: brinkLeft, 2: awkward, 10: brinkRight})
	p.Queen = rules.Queen{State: rules.Waiting}
	eachIntention(t, p, 0, func(m *match.Move) bool { return m.Ruling.Reasons.Has(rules.QueenCovered) })
}

func TestTheQueenIsTakenBeforeTheCoinThatWillCoverHer(t *testing.T) {
	p := position(t, rules.Rules{}, spots{0: brinkRight, 1: brinkLeft, 2: awkward, 10: alsoAwkward})
	eachIntention(t, p, 1, func(m *match.Move) bool { return m.Outcome.Pocketed.Has(sim.Queen) })
}

func TestTheQueenIsLeftWhileADueIsOwedUnlessTheRulesAllow(t *testing.T) {
	pieces := spots{0: brinkRight, 10: awkward}
	for id := 1; id <= 9; id++ {
		pieces[id] = sim.Vec{X: -300 + 33*float64(id), Y: 250}
	}
	p := position(t, rules.Rules{}, pieces)
	p.Dues[0], p.Opened[0] = 1, true
	eachIntention(t, p, 0, func(m *match.Move) bool { return !m.Ruling.Reasons.Has(rules.EarlyQueen) })

	p.Dues[0], p.Opened[0], p.Rules.Queen = 0, false, rules.AnyTime
	eachIntention(t, p, 1, func(m *match.Move) bool { return m.Scored() })
}

func TestTheQueenIsWorthLessPastTwentyOne(t *testing.T) {
	p := position(t, rules.Rules{}, spots{0: brinkRight, 1: brinkLeft, 2: awkward, 10: alsoAwkward})
	sinkQueen := think(t, p, match.Medium, 0).Intended
	for _, level := range match.Levels() {
		worthAt := func(score int) float64 {
			p.Scores[0] = score
			j := newJudge(p, styleOf(level))
			worth, _ := j.weigh(sinkQueen)
			return worth
		}
		if worthAt(21) != worthAt(0) || worthAt(22) >= worthAt(21) {
			t.Errorf("%s: %v at 0, %v at 21, %v at 22", level, worthAt(0), worthAt(21), worthAt(22))
		}
	}
}

func TestStrongBotsReachCoinsBehindTheLineAndOnTheFrame(t *testing.T) {
	for _, at := range []sim.Vec{{X: 120, Y: -320}, {X: -280, Y: -310}, {X: 354.1, Y: 150}, {X: -200, Y: 354.1}} {
		eachIntention(t, position(t, rules.Rules{}, spots{1: at, 10: alsoAwkward}), 2, (*match.Move).Scored)
	}
}

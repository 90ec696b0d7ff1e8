package coach

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var person, bot = match.Player{}, match.Player{Level: match.Medium}

func ignore(int, int) {}

func TestReviewFindsThePersonsThreeCostliestStrokes(t *testing.T) {
	g := played(t, 1, bot, person)
	var steps [][2]int
	moments := must(Review(t.Context(), g, hand, func(done, total int) { steps = append(steps, [2]int{done, total}) }))
	if n := len(steps); len(moments) != 3 || steps[n-1] != [2]int{n, n} || n > g.Strokes()/2 {
		t.Fatalf("%d moments in %d strokes, with the progress %v", len(moments), g.Strokes(), steps)
	}
	for _, m := range moments {
		p, e := m.Game.Prev().Position(), m.Game.Last()
		if e.Seat != 1 || Succeeds(p, &e.Move) || m.Cost() <= 0 {
			t.Errorf("stroke %d, by seat %d at a cost of %v, is no moment", m.Game.Strokes(), e.Seat, m.Cost())
		}
		for s, stated := range map[sim.Stroke]float64{e.Move.Stroke: m.Chance, m.Better.Stroke: m.Better.Chance} {
			if again := must(ai.Chance(t.Context(), p, s, hand, 99)); math.Abs(again-stated) > 0.09 {
				t.Errorf("stroke %d: a chance of %v came out as %v on other samples", m.Game.Strokes(), stated, again)
			}
		}
	}
	for _, other := range suspectsOf(g) {
		kept := slices.ContainsFunc(moments, func(m Moment) bool { return m.Game == other.Game })
		if err := other.search(t.Context(), hand); err != nil || !kept && other.Cost() > moments[2].Cost() {
			t.Errorf("stroke %d cost more than the third moment: %v", other.Game.Strokes(), err)
		}
	}
	if !slices.IsSortedFunc(moments, byCost) {
		t.Error("the moments are out of order")
	}
}

func TestEveryGameIsReviewedByItsOwnRulesOnItsOwnBoard(t *testing.T) {
	for i, variant := range rules.Variants() {
		r := rules.Rules{Variant: variant, Length: rules.OneBoard, ForwardOnly: true, Surface: sim.Surfaces()[1+i%2]}.Fit()
		g := playedBy(t, r, 1, person, bot)
		moments := must(Review(t.Context(), g, hand, ignore))
		if lead := Summarise(g).Lead; len(moments) == 0 || len(lead) != g.Strokes()+1 {
			t.Errorf("%s: %d moments and %d points of lead in %d strokes", variant, len(moments), len(lead), g.Strokes())
		}
		for _, m := range moments {
			// The game itself takes the advice, with its referee and Box2D.
			before := m.Game.Prev()
			better, err := before.Play(m.Better.Stroke)
			if err != nil || m.Better.Chance > 0.5 && !Succeeds(before.Position(), new(better.Last().Move)) {
				t.Errorf("%s, stroke %d: %+v does not work: %v", variant, m.Game.Strokes(), m.Better, err)
			}
		}
	}
}

func TestAStoppedReviewKeepsWhatItHasFound(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	searched := 0
	moments := must(Review(ctx, played(t, 2, bot, bot, bot), hand, func(done, _ int) {
		searched = done
		if done == 2 {
			stop()
		}
	}))
	if searched != 2 || len(moments) == 0 || len(moments) > 2 {
		t.Errorf("%d moments from %d searches", len(moments), searched)
	}
}

// verdictOn judges each stroke that a function picks in some games, until one gets the verdict wanted.
func verdictOn(t *testing.T, want Verdict, pick func(p *match.Position) (sim.Stroke, bool)) Moment {
	t.Helper()
	for seed := range uint64(6) {
		for _, g := range Strokes(played(t, seed, person, person)) {
			s, ok := pick(g.Prev().Position())
			if !ok || !g.Prev().Position().Broken {
				continue
			}
			m := Moment{Game: must(g.Prev().Play(s))}
			if move := m.Game.Last().Move; !wentWrong(g.Prev().Position(), &move) {
				continue
			}
			if err := m.search(t.Context(), hand); err != nil {
				t.Fatal(err)
			}
			if err := m.judge(t.Context(), hand); err != nil || m.Verdict == want {
				return must(m, err)
			}
		}
	}
	t.Fatalf("no stroke got the verdict %d", want)
	return Moment{}
}

func TestAGoodChoiceMissedIsToldFromAPoorOne(t *testing.T) {
	slipped := func(level match.Level) func(*match.Position) (sim.Stroke, bool) {
		return func(p *match.Position) (sim.Stroke, bool) {
			return Vary(must(ai.Think(t.Context(), p, level, 1)).Intended, 2.5, 1), true
		}
	}
	if m := verdictOn(t, Missed, slipped(match.Hard)); m.MeantChance < 0.7*m.Better.Chance || m.MeantChance <= m.Chance {
		t.Errorf("a good choice has a chance of %v, played %v, against %v", m.MeantChance, m.Chance, m.Better.Chance)
	}
	if m := verdictOn(t, LongShot, slipped(match.Easy)); m.MeantChance == 0 || m.MeantChance >= 0.7*m.Better.Chance {
		t.Errorf("a long shot has a chance of %v against %v", m.MeantChance, m.Better.Chance)
	}
	if m := verdictOn(t, NothingOn, func(p *match.Position) (sim.Stroke, bool) {
		place, _ := p.Layout.NearestPlace(p.Edge(), 0)
		return sim.Stroke{Place: place, Power: 10_000}, true
	}); m.Chance != 0 {
		t.Errorf("a tap has a chance of %v", m.Chance)
	}
}

// sinking finds a stroke that pockets some pieces and nothing else.
func sinking(p *match.Position, pieces sim.Set) (sim.Stroke, bool) {
	place, _ := p.Layout.NearestPlace(p.Edge(), 0)
	for degrees := -90.0; degrees < 90; degrees += 0.2 {
		s := Vary(sim.Stroke{Place: place, Power: 500_000}, degrees, 1)
		if o := p.Foresee(s).Outcome; o.Pocketed == pieces && !o.StrikerPocketed {
			return s, true
		}
	}
	return sim.Stroke{}, false
}

func TestAStrokeThatPocketsCanStillBeAMistake(t *testing.T) {
	verdictOn(t, EarlyQueen, func(p *match.Position) (sim.Stroke, bool) {
		if p.MayTakeQueen() {
			return sim.Stroke{}, false
		}
		return sinking(p, rules.TheQueen)
	})
	verdictOn(t, LostBoard, func(p *match.Position) (sim.Stroke, bool) {
		if mine := p.Left & p.CoinsOf(p.Shooter()); mine.Len() == 1 && p.Queen.State == rules.OnBoard {
			return sinking(p, mine)
		}
		return sim.Stroke{}, false
	})
}

func TestSummaryCountsEachPlayerOfASeatApart(t *testing.T) {
	g := must(match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "Asha"}, {Name: "Bimal"}})))
	intoPocket := must(sim.NewStroke(0, sim.South.AngleOf(sim.Pockets()[1].Sub(sim.Vec{Y: -sim.BaseLine})), 0.3))
	g = must(must(g.Play(intoPocket)).Play(intoPocket))
	g = must(must(must(g.Replace(0, bot)).Play(intoPocket)).Resign(1))
	s := Summarise(g)
	var got [][3]int
	for _, tally := range s.Tallies {
		got = append(got, [3]int{tally.Seat, tally.Strokes, tally.Fouls})
	}
	if want := [][3]int{{0, 1, 1}, {0, 1, 1}, {1, 1, 1}}; !slices.Equal(got, want) || s.Tallies[1].Players[0] != bot || len(s.Lead) != 4 {
		t.Errorf("got %v with %d points of lead, want %v", got, len(s.Lead), want)
	}
}

func TestSummaryEndsWithTheWinnerAhead(t *testing.T) {
	g := played(t, 3, person, bot)
	s, scored := Summarise(g), 0
	for _, at := range Strokes(g) {
		if e := at.Last(); e.Seat == 1 && e.Move.Scored() {
			scored++
		}
	}
	if end := s.Lead[g.Strokes()]; (end[0] == 1) != g.Position().Winners[0] || s.Tallies[1].Scored != scored || scored == 0 {
		t.Errorf("the lead ends at %v, and the bot scored %d times, not %d", end, s.Tallies[1].Scored, scored)
	}
}

// BenchmarkReview sets a review beside an Expert decision at every stroke of the same games. The
// players are all people, so that the review searches as much as it ever does. Run it on one core.
func BenchmarkReview(b *testing.B) {
	games := []*match.Game{played(b, 1, person, person), played(b, 2, person, person), played(b, 3, person, person, person)}
	var review, expert time.Duration
	for b.Loop() {
		for _, g := range games {
			start := time.Now()
			Summarise(g)
			must(Review(b.Context(), g, hand, ignore))
			review += time.Since(start)
			start = time.Now()
			for i, at := range Strokes(g) {
				must(ai.Think(b.Context(), at.Prev().Position(), match.Expert, uint64(i)))
			}
			expert += time.Since(start)
		}
	}
	b.ReportMetric(review.Seconds()/expert.Seconds(), "review/expert")
}

package puzzle

import (
	"context"
	"slices"
	"testing"

	"carrom/ai"
	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// firstMiss turns a stroke until it fails.
func firstMiss(p *match.Position, s sim.Stroke, step float64) match.Move {
	for degrees := step; ; degrees += step {
		if m := p.Foresee(coach.Vary(s, degrees, 1)); !coach.Succeeds(p, &m) {
			return m
		}
	}
}

func TestAStrokeIsOfItsLessonsKindMadeOrMissed(t *testing.T) {
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	all = slices.DeleteFunc(all, func(p Puzzle) bool { return p.Lesson == Finish })
	var made, missed int
	for i, p := range all {
		position, s := p.Position(), p.Solution[0]
		move, miss := position.Foresee(s), firstMiss(&position, s, float64(i%2*2-1)*0.7)
		for count, m := range map[*int]*match.Move{&made: &move, &missed: &miss} {
			if kind, _ := KindOf(&position, m); kind == p.Lesson {
				*count++
			} else {
				t.Logf("%s: %+v is taken for %q", p.ID, m.Stroke, kind)
			}
		}
	}
	if t.Logf("of %d puzzles, %d solutions and %d near misses are given to their lesson", len(all), made, missed); made*100 < 90*len(all) || missed*100 < 80*len(all) {
		t.Error("want 90% and 80%")
	}
}

func TestAKindIsTheSameFromEveryEdge(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		var l sim.Layout
		l.Put(sim.FirstWhite, e.ToBoard(sim.Vec{X: 300, Y: -320}).Point())
		l.Put(sim.FirstBlack, sim.Point{})
		p := coach.Compose(l, e, rules.Whites)
		advice, err := ai.Teach(t.Context(), &p, coach.HumanHand(), 1)
		if err != nil {
			t.Fatal(err)
		}
		move := p.Foresee(advice.Stroke)
		if kind, _ := KindOf(&p, &move); kind != BehindLine {
			t.Errorf("from edge %d it is %q", e, kind)
		}
	}
}

func TestSkillsCountOnlyThePlayersStrokesUpToTheLimit(t *testing.T) {
	r := rules.Rules{Length: rules.OneBoard}.WithDefaults()
	g, err := match.New(match.NewHeader(r, []match.Player{{}, {}}))
	for err == nil && !g.Over() {
		var d ai.Decision
		if d, err = ai.Think(t.Context(), g.Position(), match.Medium, uint64(g.Strokes())); err == nil {
			g, err = g.Play(d.Played)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	count := func(ctx context.Context, seat, limit int) (sum Skill, room bool) {
		s := Skills{}
		room = s.Add(ctx, g, func(_ *match.Game, by int) bool { return by == seat }, limit)
		for _, skill := range s {
			sum = Skill{sum.Tried + skill.Tried, sum.Missed + skill.Missed}
		}
		return sum, room
	}
	tally := coach.Summarise(g).Tallies[1]
	if got, room := count(t.Context(), 1, 1000); !room || got.Tried > tally.Strokes || 2*got.Tried < tally.Strokes || got.Tried-got.Missed > tally.Scored || got.Missed == 0 {
		t.Errorf("%+v, with room %v, from %+v", got, room, tally)
	}
	if got, room := count(t.Context(), 1, 3); room || got.Tried != 3 {
		t.Errorf("with a limit of three: %+v, with room %v", got, room)
	}
	done, cancel := context.WithCancel(t.Context())
	cancel()
	if got, room := count(done, 1, 1000); room || got.Tried != 0 {
		t.Errorf("once cancelled: %+v, with room %v", got, room)
	}
}

func TestTheWeakestKindIsMissedBothOftenAndMostly(t *testing.T) {
	for want, s := range map[Lesson]Skills{
		"":         {Cut: {2, 2}, Straight: {50, 0}},
		AlongFrame: {Cut: {100, 25}, AlongFrame: {20, 15}, Rebound: {3, 3}},
		Cut:        {Cut: {100, 60}, AlongFrame: {20, 15}},
	} {
		if got, ok := s.Weakest(); got != want || ok != (want != "") {
			t.Errorf("%v: got %q, want %q", s, got, want)
		}
	}
}

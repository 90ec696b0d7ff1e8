package ai

import (
	"cmp"
	"context"
	"sync/atomic"

	"carrom/match"
	"carrom/sim"
)

// Advice is the coach's stroke for a hand.
type Advice struct {
	Stroke   sim.Stroke
	Chance   float64 // as Chance gives it for the same seed
	Searched int     // strokes simulated
	// Flukes are the pieces that fall for the hand less than half as often as the
	// surest one does. The true stroke may pocket them, but is not meant to.
	Flukes sim.Set
}

// chanceSamples puts the standard error of a chance at 0.016 or less.
const chanceSamples = 1000

// Advise finds the best stroke for a hand: one that forgives its errors, and
// never one that loses the board while another exists. Seeds, deadlines and
// cancellation are as for Think.
func Advise(ctx context.Context, p *match.Position, hand Hand, seed uint64) (Advice, error) {
	return adviseAs(ctx, p, coachFor(hand), seed)
}

// Teach is Advise for a learner. Where Advise would often scatter a crowd so
// that something falls, it prefers to pocket one coin on purpose, and softly.
func Teach(ctx context.Context, p *match.Position, hand Hand, seed uint64) (Advice, error) {
	return adviseAs(ctx, p, teacherFor(hand), seed)
}

func adviseAs(ctx context.Context, p *match.Position, st *style, seed uint64) (Advice, error) {
	if err := st.hand.check(); err != nil {
		return Advice{}, err
	}
	s, searched, err := choose(ctx, p, st, seed)
	if err != nil {
		return Advice{}, err
	}
	t, err := attempt(ctx, p, s, st.hand, seed)
	if err != nil {
		return Advice{}, err
	}
	return Advice{Stroke: s, Chance: t.chance(), Searched: searched + chanceSamples, Flukes: t.flukes()}, nil
}

// Chance returns how often, from 0 to 1, a hand that means to make a stroke
// pockets one of the shooter's coins or the queen without a foul. Its samples
// are never those that a search chose the stroke by, which would flatter it.
//
// It takes a few milliseconds, so it heeds cancellation but no deadline.
func Chance(ctx context.Context, p *match.Position, s sim.Stroke, hand Hand, seed uint64) (float64, error) {
	t, err := attempt(ctx, p, s, hand, seed)
	if err != nil {
		return 0, err
	}
	return t.chance(), nil
}

// tally counts what came of a hand's attempts at one stroke.
type tally struct {
	scored atomic.Int64
	fell   [sim.Pieces]atomic.Int64
}

func attempt(ctx context.Context, p *match.Position, s sim.Stroke, hand Hand, seed uint64) (*tally, error) {
	if err := cmp.Or(hand.check(), p.Check(), p.CheckStroke(s)); err != nil {
		return nil, err
	}
	var t tally
	inParallel(func() bool { return cancelled(ctx) }, chanceSamples, func(i int) {
		d := newDice(seed, forChance, i)
		m := p.Foresee(hand.play(p, s, d.slip()))
		if m.Scored() {
			t.scored.Add(1)
		}
		for id := range m.Outcome.Pocketed.All() {
			t.fell[id].Add(1)
		}
	})
	if cancelled(ctx) {
		return nil, ctx.Err()
	}
	return &t, nil
}

func (t *tally) chance() float64 { return float64(t.scored.Load()) / chanceSamples }

func (t *tally) flukes() sim.Set {
	var (
		surest int64
		flukes sim.Set
	)
	for id := range t.fell {
		surest = max(surest, t.fell[id].Load())
	}
	for id := range t.fell {
		if 2*t.fell[id].Load() < surest {
			flukes |= 1 << id
		}
	}
	return flukes
}

package ai

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	p := &realPositions(t, 1, 25)[0]
	decide := func(cores int) (all [4]Decision, a Advice) {
		runtime.GOMAXPROCS(cores)
		for i, level := range match.Levels() {
			all[i] = think(t, p, level, 7)
		}
		return all, advise(t, p, Hand{1, 0.04}, 7)
	}
	want, wantAdvice := decide(1)
	if got, advice := decide(5); got != want || advice != wantAdvice {
		t.Errorf("five cores give %v and %v; one gives %v and %v", got, advice, want, wantAdvice)
	}
	for i := range want[1:] {
		if want[i+1].Searched <= want[i].Searched {
			t.Errorf("%s searches no more than the level below: %v", match.Levels()[i+1], want)
		}
	}
	if think(t, p, match.Easy, 8) == want[0] {
		t.Error("another seed gives the same decision")
	}
}

func TestGamesRunSideBySide(t *testing.T) {
	p := match.NewPosition(rules.Rules{Players: 2}.WithDefaults())
	var moves [4]match.Move
	var games sync.WaitGroup
	for i := range moves {
		games.Go(func() {
			d, err := Think(t.Context(), &p, match.Medium, 1)
			if err == nil {
				moves[i], _, err = p.Strike(d.Played)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if moves != [4]match.Move{moves[0], moves[0], moves[0], moves[0]} {
		t.Error("the same game went different ways")
	}
}

// fuse is a context that ends once it has been asked so many times, which a
// search does once a stroke. It stands in for a clock.
type fuse struct {
	context.Context
	left atomic.Int64
	err  error
}

func lit(t *testing.T, asks int64, err error) *fuse {
	t.Helper()
	f := &fuse{Context: t.Context(), err: err}
	f.left.Store(asks)
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return f.err
	}
	return nil
}

func TestCancellingStopsTheSearchAtOnce(t *testing.T) {
	p := &realPositions(t, 1, 5)[0]
	for _, asks := range []int64{0, 10, 400, 1500} {
		ctx := lit(t, asks, context.Canceled)
		_, err := Think(ctx, p, match.Expert, 1)
		if late := -ctx.left.Load(); !errors.Is(err, context.Canceled) || late > int64(10+4*runtime.GOMAXPROCS(0)) {
			t.Errorf("cancelled after %d strokes, it asked %d more times and returned %v", asks, late, err)
		}
		if _, err := Advise(lit(t, asks, context.Canceled), p, Hand{1, 0}, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled after %d strokes, Advise returned %v", asks, err)
		}
	}
}

func TestADeadlineGivesTheBestStrokeSoFar(t *testing.T) {
	p := position(t, rules.Rules{}, spots{1: {X: 250, Y: 270}, 2: {X: -60, Y: 20}, 10: {X: 0, Y: 150}})
	whole := think(t, p, match.Expert, 1)
	for _, asks := range []int64{0, 30, 600, 2000} {
		d, err := Think(lit(t, asks, context.DeadlineExceeded), p, match.Expert, 1)
		if err != nil {
			t.Fatal(err)
		}
		if m := strike(t, p, d.Intended); !m.Scored() || d.Searched > whole.Searched/2 {
			t.Errorf("after %d strokes: %+v scores %v; the whole search is %d", asks, d, m.Scored(), whole.Searched)
		}
	}
	if a, err := Advise(lit(t, 0, context.DeadlineExceeded), p, Hand{0.3, 0.02}, 1); err != nil || a.Chance == 0 {
		t.Errorf("late advice is %+v, %v", a, err)
	}
}

func TestThinkRefusesWhatCannotBePlayed(t *testing.T) {
	blocked := spots{}
	for i := range 8 {
		blocked[1+i*2] = sim.Vec{X: 60*float64(i) - 210, Y: -sim.BaseLine}
	}
	fresh := match.NewPosition(rules.Rules{Players: 2}.WithDefaults())
	over, broken := fresh, fresh
	over.State = over.Resign(0)
	broken.Layout.Put(1, sim.Point{})

	if _, err := Think(t.Context(), position(t, rules.Rules{}, blocked), match.Easy, 1); !errors.Is(err, ErrNoRoom) {
		t.Errorf("no room: %v", err)
	}
	if _, err := Think(t.Context(), &over, match.Easy, 1); !errors.Is(err, match.ErrOver) {
		t.Errorf("a finished game: %v", err)
	}
	if _, err := Think(t.Context(), &broken, match.Easy, 1); err == nil {
		t.Error("no error for overlapping coins")
	}
	if _, err := Think(t.Context(), &fresh, "champion", 1); err == nil {
		t.Error("no error for an unknown level")
	}
	delete(blocked, 7)
	p := position(t, rules.Rules{}, blocked)
	strike(t, p, think(t, p, match.Hard, 1).Played)
}

func TestThePlayedStrokeHasTheHandErrorInIt(t *testing.T) {
	const n = 2000
	p := position(t, rules.Rules{}, spots{1: {X: 250, Y: 270}, 10: {X: 0, Y: 150}})
	var aim, power float64
	for seed := range uint64(n) {
		d := think(t, p, match.Easy, seed)
		if d.Played.Place != d.Intended.Place {
			t.Fatalf("the hand moved the striker: %+v", d)
		}
		aim += math.Pow(math.Remainder(d.Played.Degrees()-d.Intended.Degrees(), 360), 2)
		power += math.Pow(d.Played.Fraction()/d.Intended.Fraction()-1, 2)
	}
	got, want := Hand{math.Sqrt(aim / n), math.Sqrt(power / n)}, styleOf(match.Easy).hand
	if math.Abs(got.AimError/want.AimError-1) > 0.06 || math.Abs(got.PowerError/want.PowerError-1) > 0.06 {
		t.Errorf("the errors are %+v, want %+v", got, want)
	}
}

func TestAnyErrorOfHandLeavesAStrokeLegal(t *testing.T) {
	var empty sim.Layout
	for _, e := range []slip{{}, {1, 1}, {-1, -1}, {-2, 7}, {7, -7}} {
		for _, s := range []sim.Stroke{{Angle: 180e6, Power: 1e6}, {Angle: -179_999_999, Power: 1}, {Power: 5e5}} {
			if err := empty.CheckStroke(sim.South, Hand{180, 1}.play(&match.Position{}, s, e)); err != nil {
				t.Errorf("%+v with %+v: %v", s, e, err)
			}
		}
	}
}

package gesture

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// phone is a 360 by 640 screen with the board across its width.
func phone() Screen {
	const unit = 824.0 / 360
	return Screen{Unit: unit, Min: sim.Vec{X: -412, Y: -760}, Max: sim.Vec{X: 412, Y: 700}}
}

// finger moves over a hand, in the shooter's own view of the board.
type finger struct {
	*Hand
	at  sim.Vec
	now time.Time
}

func newFinger(l sim.Layout, e sim.Edge) *finger {
	f := &finger{Hand: New(Coins(l, e), e, 0)}
	f.Screen = phone()
	return f
}

func (f *finger) press(x, y float64) {
	f.at = sim.Vec{X: x, Y: y}
	f.Press(f.edge.ToBoard(f.at), f.now)
}

// slide goes straight to a point, at a pace in units a second.
func (f *finger) slideTo(x, y, pace float64) {
	const tick = time.Second / 60
	from, to := f.at, sim.Vec{X: x, Y: y}
	steps := math.Ceil(to.Sub(from).Len() / f.Screen.Unit / pace / tick.Seconds())
	for i := 1.0; i <= steps; i++ {
		f.at, f.now = from.Add(to.Sub(from).Scale(i/steps)), f.now.Add(tick)
		f.Move(f.edge.ToBoard(f.at), f.now)
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func TestTheStripAndTheRailPlaceTheStrikerFromEverySide(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		f := newFinger(sim.Layout{}, e)
		f.press(-100, -320)
		near(t, "the place in the strip", f.Pose().Place, -100, 0.001)
		f.slideTo(400, 50, 300)
		near(t, "the place past the end", f.Pose().Place, sim.MaxPlace, 0.001)
		if _, shoots := f.Release(); shoots {
			t.Error("placing shot the striker")
		}
		f.press(60, -391)
		near(t, "the place on the rail", f.Pose().Place, 60, 0.001)
	}
}

func TestOverACoinTheStrikerTakesTheNearestFreeSpot(t *testing.T) {
	var l sim.Layout
	l.Put(1, sim.Vec{X: 100, Y: -sim.BaseLine}.Point())
	f := newFinger(l, sim.South)
	f.press(95, -320)
	near(t, "the place", f.Pose().Place, 100-sim.CoinRadius-sim.StrikerRadius, 0.002)
	f.Release()
	f.Key(Right, false, f.now)
	near(t, "the place after a hop", f.Pose().Place, 100+sim.CoinRadius+sim.StrikerRadius, 0.002)
}

func TestAPressOnTheStrikerPullsEvenWhereItOverhangsTheStrip(t *testing.T) {
	f := newFinger(sim.Layout{}, sim.South)
	f.press(0, -sim.OuterBaseLine-2)
	f.slideTo(0, -400, 400)
	if s, shoots := f.Release(); !shoots || s.Place != 0 || s.Angle != 0 {
		t.Errorf("got %+v, %v", s, shoots)
	}
}

func TestAPullShootsTheOtherWayFromEverySide(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		f := newFinger(sim.Layout{}, e)
		f.press(0, 100)
		f.slideTo(60, 40, 400)
		soft := f.Pose().Power
		f.slideTo(120, -20, 400)
		s, shoots := f.Release()
		if !shoots || s.Fraction() <= soft {
			t.Errorf("edge %d: got %+v, %v after a power of %v", e, s, shoots, soft)
		}
		near(t, "the angle", s.Degrees(), 45, 0.001)
	}
}

func TestNothingShootsByAccident(t *testing.T) {
	for name, gesture := range map[string]func(*finger){
		"a tap":                func(*finger) {},
		"a slip":               func(f *finger) { f.slideTo(15, 85, 400) },
		"going back":           func(f *finger) { f.slideTo(0, -100, 400); f.slideTo(5, 95, 400) },
		"a cancelled pull":     func(f *finger) { f.slideTo(0, -100, 400); f.Cancel(); f.slideTo(0, -200, 400) },
		"a tap after the keys": func(f *finger) { f.Release(); f.Key(Harder, false, f.now); f.press(0, 100) },
	} {
		f := newFinger(sim.Layout{}, sim.South)
		f.press(0, 100)
		gesture(f)
		if _, shoots := f.Release(); shoots {
			t.Errorf("%s shot the striker", name)
		}
	}
	f := newFinger(sim.Layout{}, sim.South)
	f.press(0, 100)
	if _, shoots := f.Shoot(); shoots {
		t.Error("Space shot during a pull")
	}
}

func TestASlowPullTurnsAtAThirdWithNoJump(t *testing.T) {
	turn := func(pace float64) float64 {
		f := newFinger(sim.Layout{}, sim.South)
		f.press(0, 100)
		f.slideTo(0, -150, 400)
		f.now = f.now.Add(time.Second)
		f.slideTo(250, -150, pace)
		return f.Pose().Angle
	}
	near(t, "a slow turn", turn(30), 15, 0.01)
	near(t, "a quick turn", turn(1200), 45, 0.5)

	f := newFinger(sim.Layout{}, sim.South)
	f.press(0, 100)
	f.slideTo(0, -150, 400)
	for i, pace := range []float64{20, 20, 600, 600, 20, 600, 20} {
		before, x := f.Pose().Angle, f.at.X
		f.slideTo(x+8, -150, pace)
		raw := (math.Atan(f.at.X/250) - math.Atan(x/250)) * 180 / math.Pi
		if step := f.Pose().Angle - before; step < raw/3-1e-9 || step > raw+1e-9 {
			t.Errorf("step %d turned %v° for a finger that turned %v°", i, step, raw)
		}
	}
}

func TestSlidingTheStrikerAlongItsLineMovesIt(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		for _, wander := range []float64{0, 30, -30} {
			f := newFinger(sim.Layout{}, e)
			f.press(10, -sim.BaseLine)
			f.slideTo(90, -sim.BaseLine+wander, 300)
			f.slideTo(160, -sim.BaseLine+5*wander, 300)
			if _, shoots := f.Release(); shoots {
				t.Errorf("edge %d: a slide that wandered by %v shot", e, wander)
			}
			near(t, "the place", f.Pose().Place, 150, 0.001)
			f.press(-120, -sim.BaseLine)
			f.Release()
			near(t, "the place after a tap on the line", f.Pose().Place, -120, 0.001)
		}
	}
}

func TestAWaitingPlayersSideDoesNothing(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		for other := sim.South; other <= sim.West; other++ {
			for _, depth := range []float64{sim.BaseLine, 320, 391, 520} {
				h := New(Coins(sim.Layout{}, e), e, 0)
				h.Screen = phone()
				h.Screen.People = [4]bool{true, true, true, true}
				h.Press(other.ToBoard(sim.Vec{X: -150, Y: -depth}), time.Time{})
				h.Move(other.ToBoard(sim.Vec{X: 150, Y: -depth}), time.Time{})
				if _, shoots := h.Release(); other != e && (shoots || h.Pose().Place != 0) {
					t.Errorf("edge %d moved the striker of edge %d from %v mm out", other, e, depth)
				}
			}
		}
	}
}

func TestAPullHasOnePowerWhereverItStarts(t *testing.T) {
	pull := func(x, y float64) *finger {
		f := newFinger(sim.Layout{}, sim.South)
		f.press(x, y)
		f.slideTo(x+130, y, 400)
		return f
	}
	middle, edge, outside := pull(0, 0), pull(270, 0), pull(0, 600)
	near(t, "the power by the edge", edge.Pose().Power, middle.Pose().Power, 1e-9)
	near(t, "the power off the board", outside.Pose().Power, middle.Pose().Power, 1e-9)
	if _, cramped := middle.Cramped(); cramped {
		t.Error("a pull in the middle is cramped")
	}
	start, cramped := edge.Cramped()
	if !cramped {
		t.Fatal("a pull to the edge of the screen is not cramped")
	}
	f := pull(start.X, start.Y)
	f.slideTo(400, 0, 400)
	near(t, "the power from the place that is shown", f.Pose().Power, 1, 1e-6)
}

func TestTheHandKeepsToTheLimitsOfTheGame(t *testing.T) {
	r := rules.Laws.Defaults(2)
	r.ForwardOnly = true
	position := match.NewPosition(r)
	f := &finger{Hand: New(&position, sim.South, 0)}
	f.Screen = phone()
	check := func(how string) {
		if err := position.CheckStroke(f.Pose().Stroke()); err != nil {
			t.Fatal(how, err)
		}
	}
	for range 100 {
		f.Key(Right, false, f.now)
		f.Key(TurnLeft, false, f.now)
		check("by keys")
	}
	near(t, "the place by keys", f.Pose().Place, sim.MaxPlace, 0.001)
	f.Cancel()
	f.press(0, -320)
	for x := 170.0; x < 230; x++ {
		f.slideTo(x, -320, 300)
		check("by touch")
	}
	f.Release()
	f.press(0, 0)
	f.slideTo(0, 150, 400)
	barred := f.Barred()
	if _, shoots := f.Release(); shoots || !barred {
		t.Errorf("a back stroke is barred: %v; it shot: %v", barred, shoots)
	}
}

func TestArrowsFollowTheScreen(t *testing.T) {
	for _, c := range []struct {
		edge, bottom sim.Edge
		key          Key
		place        float64
	}{
		{sim.South, sim.South, Right, 5}, {sim.South, sim.South, Up, 0}, {sim.North, sim.South, Right, -5},
		{sim.East, sim.South, Up, 5}, {sim.East, sim.South, Left, 0}, {sim.West, sim.South, Up, -5}, {sim.West, sim.South, Down, 5},
		{sim.North, sim.North, Right, 5}, {sim.East, sim.East, Left, -5},
	} {
		h := New(Coins(sim.Layout{}, c.edge), c.edge, 0)
		h.Screen.Bottom = c.bottom
		if h.Key(c.key, false, time.Time{}); h.Pose().Place != c.place {
			t.Errorf("%+v: the place is %v", c, h.Pose().Place)
		}
	}
}

func TestKeysStepFinelyWithShiftAndFasterWhenHeld(t *testing.T) {
	run := func(key Key, fine bool, gap time.Duration, times int) Pose {
		h, now := New(Coins(sim.Layout{}, sim.South), sim.South, 0), time.Time{}
		for range times {
			now = now.Add(gap)
			h.Key(key, fine, now)
		}
		return h.Pose()
	}
	near(t, "tapped A", run(TurnLeft, false, time.Second, 30).Angle, 30, 1e-9)
	near(t, "Shift and D", run(TurnRight, true, time.Millisecond, 30).Angle, -3, 1e-9)
	near(t, "held A", run(TurnLeft, false, 30*time.Millisecond, 30).Angle, 51, 1e-9)
	near(t, "W", run(Harder, false, time.Second, 99).Power, 1, 0)
	near(t, "S", run(Softer, false, time.Second, 99).Power, MinPower, 0)
}

func TestWhateverTheHandDoesItsStrokeIsLegal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var l sim.Layout
		for id := range 5 {
			l.Put(id, sim.Vec{X: float64(id)*90 - 200 + 50*random.Float64(), Y: -sim.BaseLine + 70*random.Float64() - 35}.Point())
		}
		f := newFinger(l, sim.South)
		for range 20 {
			x, y := 900*random.Float64()-450, 900*random.Float64()-450
			[]func(){
				func() { f.press(x, y) }, func() { f.slideTo(x, y, 3000) }, func() { f.Release() },
				func() { f.Key(Key(1+random.IntN(8)), x > 0, f.now) },
			}[random.IntN(4)]()
			if err := l.CheckStroke(sim.South, f.Pose().Stroke()); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAPullFromJustBehindTheStrikerShootsIt(t *testing.T) {
	for e := sim.South; e <= sim.West; e++ {
		for _, x := range []float64{0, 30, -45} {
			f := newFinger(sim.Layout{}, e)
			f.press(x, -300)
			f.slideTo(x, -380, 300)
			if s, shoots := f.Release(); !shoots || s.Place != 0 || s.Angle != 0 {
				t.Errorf("edge %d, %v aside: got %+v, %v", e, x, s, shoots)
			}
		}
	}
	f := newFinger(sim.Layout{}, sim.South)
	f.press(30, -300)
	f.Release()
	near(t, "the place after a tap there", f.Pose().Place, 30, 0.001)
	f.press(30, -330)
	f.slideTo(35, -200, 300)
	if _, shoots := f.Release(); shoots {
		t.Error("reaching forward for the striker shot it")
	}
}

func TestASlideTurnsIntoAPullWithoutLifting(t *testing.T) {
	for _, c := range []struct {
		name         string
		y            float64
		rest         time.Duration
		aside, angle float64
	}{
		{"straight back from the line", -sim.BaseLine, 0, 0, 0},
		{"straight back from the strip", -310, 0, 0, 0},
		{"back the way it came", -sim.BaseLine, 0, -90, -45},
		{"onward after a rest", -sim.BaseLine, 300 * time.Millisecond, 90, 45},
	} {
		for e := sim.South; e <= sim.West; e++ {
			f := newFinger(sim.Layout{}, e)
			f.press(0, c.y)
			f.slideTo(120, c.y, 300)
			f.now = f.now.Add(c.rest)
			f.slideTo(120+c.aside, c.y-90, 300)
			s, shoots := f.Release()
			if !shoots || math.Abs(s.Millimetres()-120) > 0.01 || math.Abs(s.Degrees()-c.angle) > 0.01 {
				t.Errorf("%s at edge %d: got %+v, %v", c.name, e, s, shoots)
			}
		}
	}
}

func TestASlideEndsInNoStrokeByAccident(t *testing.T) {
	for name, ending := range map[string]func(*finger){
		"a thumb that rolls off":  func(f *finger) { f.now = f.now.Add(time.Second); f.slideTo(120, -sim.BaseLine-35, 200) },
		"a push forward":          func(f *finger) { f.now = f.now.Add(time.Second); f.slideTo(120, 0, 300) },
		"a pull that is put back": func(f *finger) { f.slideTo(120, -400, 300); f.slideTo(120, -sim.BaseLine-10, 300) },
		"a slow curve": func(f *finger) {
			for a := 0.1; a < 1; a += 0.1 {
				f.slideTo(120+150*math.Sin(a), -sim.BaseLine-150*(1-math.Cos(a)), 40)
			}
		},
	} {
		f := newFinger(sim.Layout{}, sim.South)
		f.press(0, -sim.BaseLine)
		f.slideTo(120, -sim.BaseLine, 300)
		ending(f)
		if _, shoots := f.Release(); shoots || f.Pose().Place < 119.9 {
			t.Errorf("%s shot: %v, and left the striker at %v", name, shoots, f.Pose().Place)
		}
	}
}

func TestAPullFromTheStrikerReachesFullPowerOnTheScreen(t *testing.T) {
	pull := func(e sim.Edge, millimetres float64) *finger {
		f := newFinger(sim.Layout{}, e)
		f.press(0, -sim.BaseLine)
		f.slideTo(0, -sim.BaseLine-millimetres, 300)
		return f
	}
	for _, e := range []sim.Edge{sim.East, sim.West} {
		near(t, "a soft stroke", pull(e, 42).Pose().Power, pull(sim.South, 42).Pose().Power, 0.015)
		last := 0.0
		for mm := 40.0; mm < 120; mm += 5 {
			if power := pull(e, mm).Pose().Power; power <= last || power-last > 0.11 {
				t.Errorf("edge %d: at %v mm the power goes from %v to %v", e, mm, last, power)
			} else {
				last = power
			}
		}
		f := pull(e, 412-sim.BaseLine-edgeMargin*phone().Unit)
		near(t, "the power by the edge", f.Pose().Power, 1, 1e-6)
		if _, cramped := f.Cramped(); cramped {
			t.Errorf("edge %d is told to start farther in", e)
		}
	}
}

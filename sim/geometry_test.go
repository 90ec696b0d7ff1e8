package sim

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTheRackHasTwoRingsAndAWhiteTowardsTheBreaker(t *testing.T) {
	for e := South; e <= West; e++ {
		l := Rack(e)
		if err := l.Check(); err != nil || l.On != AllPieces || l.At[Queen] != (Point{}) {
			t.Fatalf("rack %v: %v", l, err)
		}
		whiteAt := func(v Vec) bool {
			for id := FirstWhite; id < Pieces; id++ {
				if l.At[id].Vec().Sub(e.ToBoard(v)).Len() < 0.01 {
					return id < FirstBlack
				}
			}
			t.Fatalf("edge %d: no coin at %v", e, v)
			return false
		}
		for i := range 6 {
			angle := 180 + 60*float64(i)
			if whiteAt(heading(angle).Scale(32)) != (i%2 == 0) || !whiteAt(heading(angle).Scale(64)) || whiteAt(heading(angle+30).Scale(32*math.Sqrt(3))) {
				t.Errorf("edge %d: wrong colours towards %v°", e, angle)
			}
		}
	}
}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		layout *Layout
		want   string
	}{
		{layoutOf(Vec{}, Vec{31.79, 0}), ""},
		{layoutOf(Vec{}, Vec{31.789, 0}), "pieces 0 and 1 overlap"},
		{layoutOf(Vec{-354.11, 0}), ""},
		{layoutOf(Vec{-354.111, 0}), "piece 0 is off the surface"},
		{layoutOf(Vec{}, Vec{0, 2e6}), "piece 1 is off the surface"},
		{layoutOf(Vec{-347.75, 325.5}), ""},
		{layoutOf(Vec{-347.75, 325.501}), "piece 0 is over a hole"},
	} {
		err := c.layout.Check()
		if (err == nil) != (c.want == "") || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.layout.At[:2], err, c.want)
		}
	}
}

func TestNoFreeSpotIsNearerTheMiddle(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 60 {
		l := fill(r.IntN(Pieces), func(*Layout) Vec { return Vec{between(r, -80, 80), between(r, -80, 80)} })
		spot := l.FreeSpot()
		if !l.clear(spot, placedPitch) {
			t.Fatalf("%v is not 0.2 mm clear on %v", spot, l)
		}
		for radius := spot.Vec().Len() - 0.02; radius > 0; radius -= 0.5 {
			for angle := 0.0; angle < 360; angle += 0.5 {
				if p := heading(angle).Scale(radius).Point(); l.clear(p, placedPitch) {
					t.Fatalf("%v is nearer than %v on %v", p, spot, l)
				}
			}
		}
	}
}

func TestOfEquallyNearSpotsTheSouthernmostIsTaken(t *testing.T) {
	if got := layoutOf(Vec{}).FreeSpot(); got != (Point{0, -placedPitch}) {
		t.Errorf("got %v", got)
	}
}

func TestNearestPlaceIsFreeAndNearest(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	full := 0
	for range 200 {
		e := Edge(r.IntN(4))
		l := fill(r.IntN(Pieces), func(*Layout) Vec { return e.ToBoard(Vec{between(r, -250, 250), between(r, -40, 40) - BaseLine}) })
		want := int32(r.IntN(2*maxPlace) - maxPlace)
		got, ok := l.NearestPlace(e, want)
		if !ok {
			full++
		} else if err := l.CheckStroke(e, Stroke{Place: got, Power: 1}); err != nil {
			t.Fatal(err)
		}
		for place := int32(-maxPlace); place <= maxPlace; place += 700 {
			if (!ok || abs(place-want) < abs(got-want)) && l.CheckStroke(e, Stroke{Place: place, Power: 1}) == nil {
				t.Fatalf("for %d got %d, %v, but %d is free", want, got, ok, place)
			}
		}
	}
	if full == 0 {
		t.Error("no layout left the striker without room")
	}
}

func TestNewStrokeWrapsAnglesAndRefusesTheRest(t *testing.T) {
	for _, c := range []struct {
		place, angle, power float64
		want                Stroke
		refused             string
	}{
		{219.1, 370, 1, Stroke{219_100, 10 * million, million}, ""},
		{-0.0004, -180, 1e-9, Stroke{0, 180 * million, 1}, ""},
		{0, 270, 0.5, Stroke{0, -90 * million, million / 2}, ""},
		{219.101, 0, 1, Stroke{}, "place"},
		{math.NaN(), 0, 1, Stroke{}, "place"},
		{0, math.Inf(1), 1, Stroke{}, "angle"},
		{0, 0, 0, Stroke{}, "power"},
		{0, 0, 1.001, Stroke{}, "power"},
		{0, 0, math.NaN(), Stroke{}, "power"},
	} {
		got, err := NewStroke(c.place, c.angle, c.power)
		if got != c.want || (err == nil) != (c.refused == "") || err != nil && !strings.HasPrefix(err.Error(), c.refused) {
			t.Errorf("%+v gives %+v, %v", c, got, err)
		}
	}
}

func TestDirectionIsTrueAtEveryAngleAndEdge(t *testing.T) {
	for angle := -179.75; angle <= 180; angle += 0.25 {
		for e := South; e <= West; e++ {
			got := mustStroke(t, 0, angle, 1).Direction(e)
			if got.Sub(heading(angle+90*float64(e))).Len() > 1e-14 || math.Abs(math.Remainder(e.AngleOf(got)-angle, 360)) > 1e-12 {
				t.Fatalf("%v° from edge %d is %v", angle, e, got)
			}
		}
	}
}

func TestOutcomesAgreeOnlyWithinTheTolerance(t *testing.T) {
	a := Outcome{Rest: *layoutOf(Vec{}), Touched: true}
	for name, c := range map[string]struct {
		change func(*Outcome)
		want   bool
	}{
		"a piece 0.01 off":  {func(o *Outcome) { o.Rest.At[0].X = Tolerance }, true},
		"a piece 0.011 off": {func(o *Outcome) { o.Rest.At[0].X = Tolerance + 1 }, false},
		"the striker off":   {func(o *Outcome) { o.Striker.Y = 50 }, false},
		"a foul":            {func(o *Outcome) { o.StrikerPocketed = true }, false},
		"a piece down":      {func(o *Outcome) { o.Rest.Remove(0); o.Pocketed = 1 }, false},
	} {
		b := a
		c.change(&b)
		if a.Agrees(&b) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

package sim

import (
	"math"
	"testing"
)

// engines are the two ways of making a stroke, which the same tests hold to account.
var engines = map[string]func(*Layout, Edge, Stroke) Outcome{
	"Box2D":     func(l *Layout, e Edge, s Stroke) Outcome { o, _ := Play(l, e, s); return o },
	"predictor": Predict,
}

func mustStroke(t *testing.T, place, angle, power float64) Stroke {
	t.Helper()
	s, err := NewStroke(place, angle, power)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// layoutOf puts pieces 0, 1, … at the given spots.
func layoutOf(spots ...Vec) *Layout {
	var l Layout
	for id, at := range spots {
		l.Put(id, at.Point())
	}
	return &l
}

func heading(degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Vec{-sin, cos}
}

// stop is the closed form of a slide.
func stop(from, velocity Vec) Vec {
	return from.Add(velocity.Scale(velocity.Len() / (2 * Deceleration)))
}

// powerFor returns the power that arrives at a speed after a distance.
func powerFor(speed, distance float64) float64 {
	return math.Sqrt(speed*speed+2*Deceleration*distance) / TopSpeed
}

func speedAfter(s Stroke, distance float64) float64 {
	return math.Sqrt(math.Pow(s.Fraction()*TopSpeed, 2) - 2*Deceleration*distance)
}

// folded is the closed form of a slide with any number of rebounds. It reports
// false if the path comes near a pocket.
func folded(at, v Vec, radius float64) (Vec, bool) {
	for limit := HalfSurface - radius; ; {
		u, run := v.Unit(), v.Dot(v)/(2*Deceleration)
		toX, toY := math.Abs((math.Copysign(limit, u.X)-at.X)/u.X), math.Abs((math.Copysign(limit, u.Y)-at.Y)/u.Y)
		gap := min(run, toX, toY)
		if at = at.Add(u.Scale(gap)); min(math.Abs(at.X), math.Abs(at.Y)) > 250 {
			return at, false
		}
		v = u.Scale(math.Sqrt(2 * Deceleration * (run - gap)))
		switch gap {
		case run:
			return at, true
		case toX:
			v.X *= -FrameRestitution
		default:
			v.Y *= -FrameRestitution
		}
	}
}

func checkStop(t *testing.T, what string, s Stroke, got Point, want Vec) {
	t.Helper()
	// The target is 0.1 mm; this is what is reached.
	if miss := got.Vec().Sub(want).Len(); !(miss < 0.005) {
		t.Errorf("%s, %+v: stopped at %v, %.4f mm from %v", what, s, got.Vec(), miss, want)
	}
}

func TestASlideStopsWhereTheClosedFormSays(t *testing.T) {
	for name, engine := range engines {
		for e := South; e <= West; e++ {
			for _, speed := range []float64{1, 50, 120, 400, 690} {
				for angle := -35.0; angle <= 35; angle += 7 {
					s := mustStroke(t, 40, angle, speed/TopSpeed)
					want := stop(Vec{40, -BaseLine}, heading(angle).Scale(speed))
					o := engine(&Layout{}, e, s)
					if checkStop(t, name, s, o.Striker, e.ToBoard(want)); o.Touched {
						t.Errorf("%s: touched a piece on an empty board", name)
					}
				}
			}
		}
	}
}

func TestACutStopsWhereTheClosedFormSays(t *testing.T) {
	const reach, run = StrikerRadius + CoinRadius, 150.0
	for name, engine := range engines {
		for cut := -75.0; cut <= 75; cut += 5 {
			for _, speed := range []float64{50, 80, 200, 400} {
				coin := Vec{0, run - BaseLine}.Add(heading(cut).Scale(reach)).Point().Vec()
				contact := Vec{0, coin.Y - math.Sqrt(reach*reach-coin.X*coin.X)}
				s := mustStroke(t, 0, 0, powerFor(speed, run))
				v, normal := Vec{0, speedAfter(s, contact.Y+BaseLine)}, coin.Sub(contact).Unit()
				exchange := normal.Scale((1 + DiscRestitution) * v.Dot(normal) / (StrikerMass + CoinMass))

				o := engine(layoutOf(coin), South, s)
				checkStop(t, name+" coin", s, o.Rest.At[0], stop(coin, exchange.Scale(StrikerMass)))
				checkStop(t, name+" striker", s, o.Striker, stop(contact, v.Sub(exchange.Scale(CoinMass))))
			}
		}
	}
}

func TestReboundsStopWhereTheClosedFormSays(t *testing.T) {
	for name, engine := range engines {
		checked := 0
		for angle := -177.5; angle < 180; angle += 5 {
			start, u := Vec{-60, -BaseLine}, heading(angle)
			const limit = HalfSurface - StrikerRadius
			gap := min((math.Copysign(limit, u.X)-start.X)/u.X, (math.Copysign(limit, u.Y)-start.Y)/u.Y)
			for _, speed := range []float64{50, 100, 400, 1500, 3800} {
				s := mustStroke(t, start.X, angle, powerFor(speed, gap))
				if want, ok := folded(start, u.Scale(s.Fraction()*TopSpeed), StrikerRadius); ok {
					checkStop(t, name, s, engine(&Layout{}, South, s).Striker, want)
					checked++
				}
			}
		}
		if checked < 150 {
			t.Errorf("only %d rebounds kept clear of the pockets", checked)
		}
	}
}

func TestAFullForceStrikerMakesThreeAndAHalfRuns(t *testing.T) {
	_, film := Play(&Layout{}, South, Stroke{Power: million})
	if len(film.Events) < 4 {
		t.Errorf("it met the frame %d times", len(film.Events))
	}
}

func TestADiscFallsOnceItsCentreIsOverAHole(t *testing.T) {
	for name, engine := range engines {
		run := Pockets()[2].Sub(Vec{0, -BaseLine})
		for past, falls := range map[float64]bool{-0.02: false, 0.02: true, 300: true} {
			s := mustStroke(t, 0, South.AngleOf(run), powerFor(0, run.Len()-PocketRadius+past))
			if o := engine(&Layout{}, South, s); o.StrikerPocketed != falls {
				t.Errorf("%s: with %v mm to go past the rim, fell is %v", name, past, o.StrikerPocketed)
			}
		}
	}
}

func TestABlowPassesAlongTouchingCoins(t *testing.T) {
	l := layoutOf(Vec{0, -150}, Vec{0, -150 + 31.8}, Vec{0, -150 + 63.6})
	s := mustStroke(t, 0, 0, 0.1)
	speed := speedAfter(s, BaseLine-150-StrikerRadius-CoinRadius) * (1 + DiscRestitution) * StrikerMass / (StrikerMass + CoinMass)
	speed *= (1 + DiscRestitution) / 2 * (1 + DiscRestitution) / 2
	for name, engine := range engines {
		checkStop(t, name, s, engine(l, South, s).Rest.At[2], stop(l.At[2].Vec(), Vec{0, speed}))
	}
}

package sim

import (
	"math"
	"testing"
)

// engine is a way of making a stroke.
type engine func(*Layout, Edge, Stroke) Outcome

// byEveryEngine holds both Box2D and the predictor to a test, on every board.
func byEveryEngine(t *testing.T, test func(*testing.T, Qualities, engine)) {
	t.Helper()
	onEveryBoard(t, func(t *testing.T, on Surface) {
		t.Run("Box2D", func(t *testing.T) {
			test(t, on.Qualities(), func(l *Layout, e Edge, s Stroke) Outcome { o, _ := on.Play(l, e, s); return o })
		})
		t.Run("predictor", func(t *testing.T) { test(t, on.Qualities(), on.Predict) })
	})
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

// turn returns the degrees anticlockwise from one direction to another.
func turn(from, to Vec) float64 { return math.Atan2(from.Cross(to), from.Dot(to)) * 180 / math.Pi }

func left(v Vec) Vec { return Vec{-v.Y, v.X} }

// stop is the closed form of a slide.
func (q Qualities) stop(from, velocity Vec) Vec {
	return from.Add(velocity.Scale(velocity.Len() / (2 * q.Deceleration)))
}

// powerFor returns the power that arrives at a speed after a distance.
func (q Qualities) powerFor(speed, distance float64) float64 {
	return math.Sqrt(speed*speed+2*q.Deceleration*distance) / TopSpeed
}

func (q Qualities) speedAfter(s Stroke, distance float64) float64 {
	return math.Sqrt(math.Pow(s.Fraction()*TopSpeed, 2) - 2*q.Deceleration*distance)
}

// rimAfter returns what is left of a rim speed once a slide has slowed from one speed to another.
func rimAfter(rim, from, to float64) float64 {
	if math.Abs(rim) < 4*from/3 {
		return rim * to / from
	}
	return rim - math.Copysign(4*(from-to)/3, rim)
}

// folded is the closed form of a slide with any number of rebounds. It returns
// the velocity after each, and reports false if the path comes near a pocket.
func (q Qualities) folded(at, v Vec, radius float64) (end Vec, rebounds []Vec, ok bool) {
	for limit, rim := HalfSurface-radius, 0.0; ; {
		u, run := v.Unit(), v.Dot(v)/(2*q.Deceleration)
		toX, toY := math.Abs((math.Copysign(limit, u.X)-at.X)/u.X), math.Abs((math.Copysign(limit, u.Y)-at.Y)/u.Y)
		gap := min(run, toX, toY)
		at = at.Add(u.Scale(gap))
		if min(math.Abs(at.X), math.Abs(at.Y)) > 250 || gap == run {
			return at, rebounds, min(math.Abs(at.X), math.Abs(at.Y)) <= 250
		}
		speed, wall := math.Sqrt(2*q.Deceleration*(run-gap)), Vec{0, math.Copysign(1, u.Y)}
		if gap == toX {
			wall = Vec{math.Copysign(1, u.X), 0}
		}
		v, rim = u.Scale(speed), rimAfter(rim, v.Len(), speed)
		blow, slip := (1+q.FrameRestitution)*v.Dot(wall), v.Dot(left(wall))+rim
		drag := math.Copysign(min(q.FrameFriction*blow, math.Abs(slip)/3), slip)
		v, rim = v.Sub(wall.Scale(blow)).Sub(left(wall).Scale(drag)), rim-2*drag
		rebounds = append(rebounds, v)
	}
}

// The targets are 0.1 mm and 0.02°; these are what is reached.
const (
	closedMillimetres = 0.005
	closedDegrees     = 0.001
)

func checkStop(t *testing.T, what string, s Stroke, got Point, want Vec) {
	t.Helper()
	if miss := got.Vec().Sub(want).Len(); !(miss < closedMillimetres) {
		t.Errorf("%s, %+v: stopped at %v, %.4f mm from %v", what, s, got.Vec(), miss, want)
	}
}

func TestASlideStopsWhereTheClosedFormSays(t *testing.T) {
	byEveryEngine(t, func(t *testing.T, q Qualities, play engine) {
		for e := South; e <= West; e++ {
			for _, speed := range []float64{1, 50, 120, 400, 570} {
				for angle := -35.0; angle <= 35; angle += 7 {
					s := mustStroke(t, 40, angle, speed/TopSpeed)
					want := q.stop(Vec{40, -BaseLine}, heading(angle).Scale(speed))
					o := play(&Layout{}, e, s)
					checkStop(t, "striker", s, o.Striker, e.ToBoard(want))
					if o.Touched {
						t.Error("touched a piece on an empty board")
					}
				}
			}
		}
	})
}

// cutAt returns a coin that a stroke straight up the middle cuts by about so
// many degrees, and where the striker then is.
func cutAt(degrees float64) (coin, contact Vec) {
	const reach, run = StrikerRadius + CoinRadius, 150.0
	coin = Vec{0, run - BaseLine}.Add(heading(degrees).Scale(reach)).Point().Vec()
	return coin, Vec{0, coin.Y - math.Sqrt(reach*reach-coin.X*coin.X)}
}

// throwOf returns the tangent of the angle by which a still coin is thrown, for a cut in degrees.
func (q Qualities) throwOf(cut float64) float64 {
	return math.Copysign(min(q.DiscFriction, math.Abs(math.Tan(cut*math.Pi/180))/(3*(1+q.DiscRestitution))), cut)
}

func TestACutStopsWhereTheClosedFormSays(t *testing.T) {
	byEveryEngine(t, func(t *testing.T, q Qualities, play engine) {
		for cut := -75.0; cut <= 75; cut += 5 {
			for _, speed := range []float64{50, 80, 200, 370} {
				coin, contact := cutAt(cut)
				s := mustStroke(t, 0, 0, q.powerFor(speed, contact.Y+BaseLine))
				v, normal := Vec{0, q.speedAfter(s, contact.Y+BaseLine)}, coin.Sub(contact).Unit()
				way := normal.Add(left(normal).Scale(q.throwOf(turn(normal, v))))
				exchange := way.Scale((1 + q.DiscRestitution) * v.Dot(normal) / (StrikerMass + CoinMass))

				o := play(layoutOf(coin), South, s)
				checkStop(t, "coin", s, o.Rest.At[0], q.stop(coin, exchange.Scale(StrikerMass)))
				checkStop(t, "striker", s, o.Striker, q.stop(contact, v.Sub(exchange.Scale(CoinMass))))
			}
		}
	})
}

func TestACutCoinIsThrownAndSpunAsTheClosedFormSays(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, on Surface) {
		for cut := -85.0; cut <= 85; cut += 5 {
			for _, power := range []float64{0.15, 0.4, 1} {
				coin, contact := cutAt(cut)
				l, s, normal := layoutOf(coin), mustStroke(t, 0, 0, power), coin.Sub(contact).Unit()
				throw := on.Qualities().throwOf(turn(normal, Vec{0, 1}))
				_, film := on.Play(l, South, s)
				away := film.Tracks[0][1]
				for name, way := range map[string]Vec{"the coin": away.Velocity, "the aim line": on.Look(l, South, s).Path.Sub(coin)} {
					if got, want := turn(normal, way), math.Atan(throw)*180/math.Pi; !(math.Abs(got-want) < closedDegrees) {
						t.Errorf("cut by %v° at power %v, %s is thrown %v°, want %v°", cut, power, name, got, want)
					}
				}
				// What drags a uniform disc sideways turns its rim twice as fast.
				if got, want := away.Spin*CoinRadius, -2*away.Velocity.Dot(left(normal)); !(math.Abs(got-want) < 0.001) {
					t.Errorf("cut by %v° at power %v, its rim moves at %v mm/s, want %v", cut, power, got, want)
				}
			}
		}
	})
}

// eachRebound shows check every stroke on an empty board that keeps clear of the pockets.
func eachRebound(t *testing.T, q Qualities, check func(s Stroke, end Vec, rebounds []Vec)) {
	t.Helper()
	checked := 0
	for angle := -177.5; angle < 180; angle += 5 {
		start, u := Vec{-60, -BaseLine}, heading(angle)
		const limit = HalfSurface - StrikerRadius
		gap := min((math.Copysign(limit, u.X)-start.X)/u.X, (math.Copysign(limit, u.Y)-start.Y)/u.Y)
		for _, speed := range []float64{50, 100, 400, 1500, 3800} {
			s := mustStroke(t, start.X, angle, q.powerFor(speed, gap))
			if end, rebounds, ok := q.folded(start, u.Scale(s.Fraction()*TopSpeed), StrikerRadius); ok {
				check(s, end, rebounds)
				checked++
			}
		}
	}
	if checked < 150 {
		t.Errorf("only %d rebounds kept clear of the pockets", checked)
	}
}

func TestReboundsStopWhereTheClosedFormSays(t *testing.T) {
	byEveryEngine(t, func(t *testing.T, q Qualities, play engine) {
		eachRebound(t, q, func(s Stroke, end Vec, _ []Vec) { checkStop(t, "striker", s, play(&Layout{}, South, s).Striker, end) })
	})
}

func TestReboundsLeaveAtTheAngleThatTheClosedFormSays(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, on Surface) {
		eachRebound(t, on.Qualities(), func(s Stroke, _ Vec, rebounds []Vec) {
			_, film := on.Play(&Layout{}, South, s)
			for i, want := range rebounds {
				if off := turn(want, film.Tracks[Striker][i+1].Velocity); !(math.Abs(off) < closedDegrees) {
					t.Errorf("%+v: rebound %d is %v° off", s, i+1, off)
				}
			}
		})
	})
}

func TestAFullForceStrikerMakesThreeAndAHalfRuns(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, on Surface) {
		_, film := on.Play(&Layout{}, South, Stroke{Power: million})
		runs, track := 0.0, film.Tracks[Striker]
		for i, s := range track[1:] {
			runs += s.From.Sub(track[i].From).Len() / (2 * (HalfSurface - StrikerRadius))
		}
		t.Logf("%.1f runs", runs)
		if runs < 3.5 {
			t.Error("the Laws ask for more")
		}
	})
}

func TestADiscFallsOnceItsCentreIsOverAHole(t *testing.T) {
	byEveryEngine(t, func(t *testing.T, q Qualities, play engine) {
		run := Pockets()[2].Sub(Vec{0, -BaseLine})
		for past, falls := range map[float64]bool{-0.02: false, 0.02: true, 300: true} {
			s := mustStroke(t, 0, South.AngleOf(run), q.powerFor(0, run.Len()-PocketRadius+past))
			if o := play(&Layout{}, South, s); o.StrikerPocketed != falls {
				t.Errorf("with %v mm to go past the rim, fell is %v", past, o.StrikerPocketed)
			}
		}
	})
}

func TestABlowPassesAlongTouchingCoins(t *testing.T) {
	l := layoutOf(Vec{0, -150}, Vec{0, -150 + 31.8}, Vec{0, -150 + 63.6})
	s := mustStroke(t, 0, 0, 0.1)
	byEveryEngine(t, func(t *testing.T, q Qualities, play engine) {
		speed := q.speedAfter(s, BaseLine-150-StrikerRadius-CoinRadius) * (1 + q.DiscRestitution) * StrikerMass / (StrikerMass + CoinMass)
		speed *= (1 + q.DiscRestitution) / 2 * (1 + q.DiscRestitution) / 2
		checkStop(t, "the last coin", s, play(l, South, s).Rest.At[2], q.stop(l.At[2].Vec(), Vec{0, speed}))
	})
}

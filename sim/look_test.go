package sim

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheAimLineShowsWhatTheStrokeDoesFirst(t *testing.T) { onEveryBoard(t, aimLine) }

func aimLine(t *testing.T, on Surface) {
	r := rand.New(rand.NewPCG(4, 4))
	seen := map[EventKind]int{}
	for range 300 {
		l, e := scattered(r), Edge(r.IntN(4))
		place, _ := l.NearestPlace(e, 0)
		s := mustStroke(t, float64(place)/1000, between(r, -180, 180), 1)
		_, film := on.Play(&l, e, s)
		s.Power = 1
		sight, first, after := on.Look(&l, e, s), film.Events[0], film.Tracks[Striker][1]
		piece := -1
		seen[first.Kind]++
		if first.Kind == HitDisc {
			piece = first.Other
		}
		if sight.Piece != piece || sight.Contact.Sub(after.From).Len() > 1e-6 || sight.Onward.Sub(after.Velocity.Unit()).Len() > 1e-4 {
			t.Fatalf("%+v looks like %+v, but gives %+v and %+v", s, sight, first, after)
		}
	}
	if len(seen) != 3 {
		t.Errorf("not every kind of first contact was met: %v", seen)
	}
}

func TestThePathOfACoinEndsAtWhatItWouldMeet(t *testing.T) {
	toPocket := Pockets()[2].Sub(Vec{0, -BaseLine})
	for name, c := range map[string]struct {
		layout *Layout
		angle  float64
		want   Vec
	}{
		"the frame":    {layoutOf(Vec{}), 0, Vec{0, HalfSurface - CoinRadius}},
		"another coin": {layoutOf(Vec{}, Vec{0, 200}), 0, Vec{0, 200 - 2*CoinRadius}},
		"a hole": {
			layoutOf(Pockets()[2].Sub(toPocket.Scale(0.5))), South.AngleOf(toPocket),
			Pockets()[2].Sub(toPocket.Unit().Scale(PocketRadius)),
		},
	} {
		if got := Look(c.layout, South, mustStroke(t, 0, c.angle, 0.01)); got.Piece != 0 || got.Path.Sub(c.want).Len() > 0.01 {
			t.Errorf("%s: got %+v, want a path to %v", name, got, c.want)
		}
	}
}

func TestReachSaysHowFarAStrokeCarries(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, on Surface) {
		coin, contact := cutAt(30)
		l, q, run := layoutOf(coin), on.Qualities(), contact.Y+BaseLine
		if got := on.Reach(l, South, mustStroke(t, 0, 0, q.powerFor(0, run-5))); math.Abs(got.Striker-(run-5)) > 0.01 || got.Piece != 0 || got.Onward != 0 {
			t.Errorf("a stroke 5 mm short of %v mm reaches %+v", run, got)
		}
		s := mustStroke(t, 0, 0, q.powerFor(300, run))
		o, got := on.Predict(l, South, s), on.Reach(l, South, s)
		piece, onward := o.Rest.At[0].Vec().Sub(coin).Len(), o.Striker.Vec().Sub(contact).Len()
		if got.Striker < run || math.Abs(got.Piece-piece) > 0.01 || math.Abs(got.Onward-onward) > 0.01 {
			t.Errorf("it reaches %+v, but the coin slides %v mm and the striker %v", got, piece, onward)
		}
	})
}

func TestEventsCarryTheirSpeeds(t *testing.T) {
	s := mustStroke(t, 0, 0, 0.2)
	_, film := Play(layoutOf(Vec{}), South, s)
	hit := Classic.Qualities().speedAfter(s, BaseLine-StrikerRadius-CoinRadius)
	coin := hit * (1 + DiscRestitution) * StrikerMass / (StrikerMass + CoinMass)
	for i, want := range []Event{
		{Kind: HitDisc, Disc: Striker, Other: Queen, Speed: hit},
		{Kind: HitFrame, Disc: Queen, Speed: math.Sqrt(coin*coin - 2*Deceleration*(HalfSurface-CoinRadius))},
	} {
		got := film.Events[i]
		if got.Kind != want.Kind || got.Disc != want.Disc || got.Other != want.Other || math.Abs(got.Speed-want.Speed) > 0.01 {
			t.Errorf("event %d is %+v, want %+v", i, got, want)
		}
	}
}

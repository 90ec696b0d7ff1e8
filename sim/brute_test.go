package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// brute is an integrator that shares no way of finding contacts with Play and
// Predict. It takes tiny steps, and halves one that ends in an overlap.
type brute struct {
	*Qualities
	on         Set
	at, v      [Discs]Vec
	rim, angle [Discs]float64 // anticlockwise: mm/s, and radians turned
	contacts   int            // that are not chatter
}

// chatter is the closing speed, in mm/s, below which contacts go uncounted. A
// disc that leans on another taps it ever more gently, and where that series is
// cut off is a matter of tolerances.
const chatter = 1

// leaning is the closing speed, in mm/s, below which discs do not meet at all.
// Much less, and a coin that is squeezed between two takes millions of steps.
const leaning = 1e-3

func (b *brute) step(dt float64) {
	for id := range b.on.All() {
		speed := b.v[id].Len()
		if rim := math.Abs(b.rim[id]); rim > 0 {
			fade := b.Deceleration * min(rim/speed, 4.0/3)
			after := math.Copysign(max(0, rim-fade*dt), b.rim[id])
			b.angle[id] += (b.rim[id] + after) / 2 * min(dt, rim/fade) / Radius(id)
			b.rim[id] = after
		}
		if speed > 0 {
			h := min(dt, speed/b.Deceleration)
			after := b.v[id].Scale(max(0, 1-b.Deceleration*dt/speed))
			b.at[id], b.v[id] = b.at[id].Add(b.v[id].Add(after).Scale(h/2)), after
		}
	}
}

// hit gives a disc an impulse away from a contact, and a share of it against the way that its rim slips.
func (b *brute) hit(id int, toward Vec, impulse, share float64) {
	blow := coarse(impulse) / mass(id)
	drag := blow * coarseShare(share)
	b.v[id] = b.v[id].Sub(toward.Scale(blow)).Sub(left(toward).Scale(drag))
	b.rim[id] -= 2 * drag
}

// resolve deals with one overlap, and reports whether it found any.
func (b *brute) resolve() bool {
	for id := range b.on.All() {
		if b.v[id] != (Vec{}) && (b.resolveBoard(id) || b.resolveDiscs(id)) {
			return true
		}
	}
	return false
}

func (b *brute) resolveBoard(id int) bool {
	at, v, limit := b.at[id], b.v[id], HalfSurface-Radius(id)
	bounce := func(wall Vec) {
		blow, slip := (1+b.FrameRestitution)*v.Dot(wall), v.Dot(left(wall))+b.rim[id]
		b.hit(id, wall, blow*mass(id), math.Copysign(min(b.FrameFriction, math.Abs(slip)/3/blow), slip))
	}
	switch {
	case (Vec{math.Abs(at.X) - PocketOffset, math.Abs(at.Y) - PocketOffset}).Len() < PocketRadius:
		b.on &^= 1 << id
	case math.Abs(at.X) > limit && at.X*v.X > 0:
		bounce(Vec{math.Copysign(1, at.X), 0})
	case math.Abs(at.Y) > limit && at.Y*v.Y > 0:
		bounce(Vec{0, math.Copysign(1, at.Y)})
	default:
		return false
	}
	b.contacts++
	return true
}

func (b *brute) resolveDiscs(id int) bool {
	for other := range (b.on &^ (1 << id)).All() {
		offset, reach := b.at[other].Sub(b.at[id]), Radius(id)+Radius(other)
		if offset.Dot(offset) >= reach*reach {
			continue
		}
		normal := offset.Unit()
		if closing := b.v[id].Sub(b.v[other]).Dot(normal); closing > leaning {
			bounce := b.DiscRestitution
			if closing < gentleSpeed {
				bounce = 1
			}
			blow, slip := (1+bounce)*closing, b.v[id].Sub(b.v[other]).Dot(left(normal))+b.rim[id]+b.rim[other]
			impulse, share := blow/(1/mass(id)+1/mass(other)), math.Copysign(min(b.DiscFriction, math.Abs(slip)/3/blow), slip)
			b.hit(id, normal, impulse, share)
			b.hit(other, normal.Scale(-1), impulse, share)
			if closing >= chatter {
				b.contacts++
			}
			return true
		}
	}
	return false
}

func (b *brute) moving() bool {
	for id := range b.on.All() {
		if b.v[id] != (Vec{}) || b.rim[id] != 0 {
			return true
		}
	}
	return false
}

func bruteForce(q Qualities, l *Layout, e Edge, s Stroke) brute {
	const longest, halvings = 1e-4, 45
	b := brute{Qualities: &q, on: l.On | 1<<Striker}
	for id := range l.On.All() {
		b.at[id] = l.At[id].Vec()
	}
	b.at[Striker], b.v[Striker] = s.Start(e), e.ToBoard(heading(s.Degrees())).Scale(s.Fraction()*TopSpeed)
	after := func(dt float64) (brute, bool) {
		next := b
		next.step(dt)
		met := next.resolve()
		return next, met
	}
	for steps := 0; b.moving() && steps < 1e6; steps++ {
		next, met := after(longest)
		for i, early, late := 0, 0.0, longest; met && i < halvings; i++ {
			if sooner, ok := after((early + late) / 2); ok {
				next, late = sooner, (early+late)/2
			} else {
				early = (early + late) / 2
			}
		}
		b = next
	}
	return b
}

func TestContactsAreThoseThatBruteForceFinds(t *testing.T) { onEveryBoard(t, againstBruteForce) }

func againstBruteForce(t *testing.T, on Surface) {
	r := rand.New(rand.NewPCG(1, 1))
	contacts, strokes := 0, 50**scale
	for range strokes {
		l := scattered(r)
		if r.IntN(5) == 0 {
			// A true rack has simultaneous contacts, whose order is a matter of choice.
			l = Rack(South)
			for id := range l.On.All() {
				l.Put(id, l.At[id].Vec().Add(heading(between(r, 0, 360)).Scale(0.09)).Point())
			}
		}
		e := Edge(r.IntN(4))
		s := strokeAtAPiece(r, &l, e)
		// The integrator steps over the finest grazes, and harder strokes magnify its rounding.
		s = mustStroke(t, s.Millimetres(), s.Degrees()+between(r, -1, 1), min(s.Fraction(), 0.4))
		contacts += checkByBruteForce(t, on, &l, e, s)
	}
	t.Logf("%d strokes, with %d contacts", strokes, contacts)
	if contacts < 8*strokes {
		t.Error("want eight contacts a stroke")
	}
}

func TestACoinSqueezedBetweenTwoGoesWhereBruteForceSends(t *testing.T) {
	l := Layout{On: AllPieces, At: [Pieces]Point{
		{-90, -2}, {-66, -31939}, {27802, 16010}, {-27659, 15928}, {56, -63929}, {55336, -31999}, {55483, 31930},
		{81, 64039}, {-55403, 32087}, {-55339, -32022}, {27790, -15954}, {-58, 31931}, {-27665, -15924},
		{27624, -48015}, {55459, -84}, {27631, 48037}, {-27802, 48015}, {-55411, 89}, {-27637, -48048},
	}}
	checkByBruteForce(t, Home, &l, East, Stroke{Place: -55966, Angle: -11750685, Power: 228490})
}

// checkByBruteForce holds Box2D to the integrator in one stroke, and returns its contacts.
func checkByBruteForce(t *testing.T, on Surface, l *Layout, e Edge, s Stroke) int {
	t.Helper()
	want := bruteForce(on.Qualities(), l, e, s)
	if want.moving() {
		t.Fatalf("%+v from edge %d on %v: the integrator ran out of steps", s, e, *l)
	}
	got, film := on.Play(l, e, s)
	blows := slices.DeleteFunc(slices.Clone(film.Events), func(e Event) bool { return e.Kind == HitDisc && e.Speed < chatter })
	same := len(blows) == want.contacts && got.Rest.On == want.on&AllPieces && got.StrikerPocketed != want.on.Has(Striker)
	for id := range want.on.All() {
		at, _ := film.At(id, film.Seconds)
		same = same && at.Sub(want.at[id]).Len() < 0.1 && math.Abs(film.Angle(id, film.Seconds)-want.angle[id])*Radius(id) < 0.1
	}
	if !same {
		t.Errorf("%+v from edge %d on %v: %d contacts, and %d by brute force", s, e, *l, len(blows), want.contacts)
	}
	return want.contacts
}

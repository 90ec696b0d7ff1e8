package sim

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"
)

var scale = flag.Int("scale", 1, "run the property tests this many times as long")

func between(r *rand.Rand, low, high float64) float64 { return low + (high-low)*r.Float64() }

// fill puts pieces where next says, leaving out those that do not fit.
func fill(count int, next func(l *Layout) Vec) Layout {
	var l Layout
	for tries := 0; l.On.Len() < count && tries < 1000; tries++ {
		with := l
		with.Put(l.On.Len(), next(&l).Point())
		if with.Check() == nil {
			l = with
		}
	}
	return l
}

func scattered(r *rand.Rand) Layout {
	return fill(1+r.IntN(Pieces), func(*Layout) Vec { return Vec{between(r, -354, 354), between(r, -354, 354)} })
}

// pitch is the distance between coins that touch, or overlap all that is allowed.
func pitch(r *rand.Rand) float64 { return []float64{31.8, 31.79, 31.801}[r.IntN(3)] }

func chain(r *rand.Rand) Layout {
	at, step := Vec{0, between(r, -215, 0)}, heading(float64(r.IntN(2))*between(r, -90, 90)).Scale(pitch(r))
	if r.IntN(2) == 0 {
		at, step = Vec{0, HalfSurface - CoinRadius}, Vec{0, -pitch(r)} // backed by the frame
	}
	return fill(2+r.IntN(16), func(l *Layout) Vec { return at.Add(step.Scale(float64(l.On.Len()))) })
}

func cluster(r *rand.Rand) Layout {
	first, apart, turn := Vec{between(r, -354, 354), between(r, -354, 354)}, pitch(r), between(r, 0, 60)
	return fill(Pieces, func(l *Layout) Vec {
		if l.On == 0 {
			return first
		}
		return l.At[r.IntN(l.On.Len())].Vec().Add(heading(turn + 60*float64(r.IntN(6))).Scale(apart))
	})
}

func onTheFrame(r *rand.Rand) Layout {
	apart, out := pitch(r), HalfSurface-CoinRadius+float64(r.IntN(2))*Tolerance/1000
	return fill(Pieces, func(*Layout) Vec { return Edge(r.IntN(3)).ToBoard(Vec{apart * float64(r.IntN(21)-10), out}) })
}

// strokeAtAPiece is often at full power, dead straight or a graze.
func strokeAtAPiece(r *rand.Rand, l *Layout, e Edge) Stroke {
	place, _ := l.NearestPlace(e, int32(min(r.IntN(4), 1)*(r.IntN(2*maxPlace)-maxPlace)))
	id := r.IntN(Pieces)
	for l.On != 0 && !l.On.Has(id) {
		id = r.IntN(Pieces)
	}
	run := l.At[id].Vec().Sub(Stroke{Place: place}.Start(e))
	graze := math.Asin(min(1, (StrikerRadius+CoinRadius)/run.Len())) * 180 / math.Pi
	off := []float64{0, graze - math.Pow(10, between(r, -6, -1)), between(r, -graze, graze), between(r, -graze, graze)}[r.IntN(4)]
	s, _ := NewStroke(float64(place)/1000, e.AngleOf(run)+off, min(1, between(r, 0.01, 1.5)))
	return s
}

// checkInstant returns the energy at a moment of a film, or what is wrong then.
func checkInstant(f *Film, now float64) (energy float64, err error) {
	const slack = (Tolerance + 1) / 1000.0
	var on Set
	var at [Discs]Vec
	for id := range f.Tracks {
		var there bool
		if at[id], there = f.At(id, now); !there {
			continue
		}
		if max(math.Abs(at[id].X), math.Abs(at[id].Y)) > HalfSurface-Radius(id)+slack {
			return 0, fmt.Errorf("disc %d is off the board at %v s", id, now)
		}
		for other := range on.All() {
			if !(at[id].Sub(at[other]).Len() > Radius(id)+Radius(other)-slack) {
				return 0, fmt.Errorf("discs %d and %d overlap at %v s", other, id, now)
			}
		}
		on |= 1 << id
		speed, rim := f.Speed(id, now), 0.0
		if s := f.slideAt(id, now); s.Spin != 0 {
			rim = math.Abs(s.Spin) * Radius(id)
			rim = max(0, rim-f.Surface.Qualities().Deceleration*min(rim/s.Velocity.Len(), 4.0/3)*(now-s.Time))
		}
		energy += mass(id) * (speed*speed/2 + rim*rim/4)
	}
	return energy, nil
}

func checkFilm(f *Film, s Stroke) error {
	if f.Seconds > 10 {
		return fmt.Errorf("it took %v s", f.Seconds)
	}
	before, then := StrikerMass*math.Pow(s.Fraction()*TopSpeed, 2)/2, 0.0
	for _, e := range append(f.Events, Event{Time: f.Seconds}) {
		if e.Time < then {
			return fmt.Errorf("an event at %v s follows one at %v", e.Time, then)
		}
		for _, part := range []float64{0.25, 0.5, 0.75, 1} {
			energy, err := checkInstant(f, then+part*(e.Time-then))
			if err != nil {
				return err
			}
			if energy > before*(1+1e-12)+1e-6 {
				return fmt.Errorf("the energy rose from %v to %v by %v s", before, energy, e.Time)
			}
			before = energy
		}
		then = e.Time
	}
	if before > 1e-9 {
		return errors.New("it did not come to rest by itself")
	}
	return nil
}

func checkOutcome(l *Layout, o *Outcome, f *Film) error {
	if o.Rest.On|o.Pocketed != l.On || o.Rest.On&o.Pocketed != 0 {
		return errors.New("pieces were not conserved")
	}
	for id := range l.On.All() {
		// In a cluster jammed to the limit of Tolerance, the nearest valid spot can be tenths of a millimetre away.
		at, there := f.At(id, f.Seconds)
		if there != o.Rest.On.Has(id) || there && at.Sub(o.Rest.At[id].Vec()).Len() > 1 {
			return fmt.Errorf("the film ends with piece %d at %v, and the outcome has it at %v", id, at, o.Rest.At[id].Vec())
		}
	}
	return o.Rest.Check()
}

// playSoundly plays a stroke and checks all that must hold of any.
func playSoundly(t *testing.T, on Surface, l *Layout, e Edge, s Stroke) (Outcome, *Film) {
	t.Helper()
	o, film := on.Play(l, e, s)
	err := errors.Join(l.CheckStroke(e, s), checkFilm(film, s), checkOutcome(l, &o, film))
	// Among thousands of contacts, an impulse may lie so near a threshold that the two round it apart.
	if foreseen := on.Predict(l, e, s); err == nil && foreseen != o {
		t.Logf("the predictor differs after %d contacts", len(film.Events))
		if len(film.Events) < 1000 || foreseen.Pocketed != o.Pocketed || foreseen.StrikerPocketed != o.StrikerPocketed {
			err = errors.New("the predictor disagrees")
		}
	}
	if err != nil {
		t.Fatalf("%v\nstroke %+v from edge %d on %v", err, s, e, *l)
	}
	return o, film
}

// onEveryBoard runs a test once for each surface.
func onEveryBoard(t *testing.T, test func(*testing.T, Surface)) {
	t.Helper()
	for _, on := range Surfaces() {
		t.Run(string(on), func(t *testing.T) { test(t, on) })
	}
}

func TestStrokesAreSoundOnAwkwardLayouts(t *testing.T) { onEveryBoard(t, awkwardLayouts) }

func awkwardLayouts(t *testing.T, on Surface) {
	for name, layout := range map[string]func(*rand.Rand) Layout{
		"scattered": scattered, "touching chain": chain, "jammed cluster": cluster, "on the frame": onTheFrame,
		"rack": func(*rand.Rand) Layout { return Rack(South) },
	} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(2, 2))
			most := 0
			for range 40 * *scale {
				l, e := layout(r), Edge(r.IntN(2))
				if _, room := l.NearestPlace(e, 0); room {
					_, film := playSoundly(t, on, &l, e, strokeAtAPiece(r, &l, e))
					most = max(most, len(film.Events))
				}
			}
			t.Logf("at most %d contacts", most)
			if most > maxSteps/10 {
				t.Error("that is too near the limit")
			}
		})
	}
}

func TestStrokesAreSoundFromTheBreakToTheLastCoin(t *testing.T) { onEveryBoard(t, breakToLastCoin) }

func breakToLastCoin(t *testing.T, on Surface) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 3 * *scale {
		for l, e := Rack(South), South; l.On != 0; e = (e + 1) % 4 {
			o, _ := playSoundly(t, on, &l, e, strokeAtAPiece(r, &l, e))
			l = o.Rest
		}
	}
}

func TestABlowThatReturnsAlongAChainMeetsOneCoinAtATime(t *testing.T) {
	l := fill(7, func(l *Layout) Vec { return Vec{0, 354.1 - 31.79*float64(l.On.Len())} })
	onEveryBoard(t, func(t *testing.T, on Surface) {
		playSoundly(t, on, &l, South, Stroke{Place: -169049, Angle: -13604912, Power: 977775})
	})
}

func TestACoinThatStopsOnTheRimIsNotRoundedIntoTheHole(t *testing.T) {
	rim := Pockets()[2].Sub(heading(-30).Scale(PocketRadius + 1e-5))
	l := layoutOf(Vec{})
	var m motion
	m.set(Classic, l)
	m.moved, m.discs[0].at = 1, rim
	if !overHole(rim.Point()) {
		t.Fatal("the test needs a spot that rounds inwards")
	}
	o := m.outcome(l)
	if err := o.Rest.Check(); err != nil || o.Rest.At[0].Vec().Sub(rim).Len() > 0.003 {
		t.Errorf("it rests at %v, from %v: %v", o.Rest.At[0].Vec(), rim, err)
	}
}

func TestThePredictorAllocatesNothing(t *testing.T) {
	l := Rack(South)
	for _, on := range Surfaces() {
		if n := testing.AllocsPerRun(10, func() { on.Predict(&l, South, Stroke{Power: million}) }); n != 0 {
			t.Errorf("%s: %v allocations a stroke", on, n)
		}
	}
}

// Peers replay each other's strokes, so any change to this sum is a change to
// the physics, and devices from before and after it cannot share a table.
func TestThePhysicsIsPinned(t *testing.T) { onEveryBoard(t, pinned) }

func pinned(t *testing.T, on Surface) {
	r, sum := rand.New(rand.NewPCG(7, 7)), crc32.NewIEEE()
	for board := range 10 {
		l, s := Rack(South), Stroke{Power: million - 50_000*int32(board)}
		for e := range Edge(20) {
			o, _ := on.Play(&l, e%4, s)
			if err := binary.Write(sum, binary.LittleEndian, o); err != nil {
				t.Fatal(err)
			}
			l, s = o.Rest, Stroke{Angle: r.Int32N(120*million) - 60*million, Power: 1 + r.Int32N(million)}
			s.Place, _ = l.NearestPlace((e+1)%4, r.Int32N(2*maxPlace)-maxPlace)
		}
	}
	if got := sum.Sum32(); got != map[Surface]uint32{Classic: 0x27570e01, Home: 0xf7381079, Club: 0xbe29f69b}[on] {
		t.Errorf("the outcomes sum to %#x", got)
	}
}

package sim

import (
	"math"
	"math/bits"
)

// table is a stroke in progress: where each disc is, how it slides and what it
// will meet next. Play and Predict share it, and differ in who moves the discs
// and who resolves a contact.
type table struct {
	discs   [Discs]disc
	sweeps  sweeps
	now     float64 // seconds into the stroke
	on      Set     // the striker is a member too
	moving  Set
	moved   Set
	unknown Set // moving discs whose next meeting is yet to be found
	steps   int
}

type disc struct {
	at, heading Vec // heading has length 1
	speed       float64
	next        meeting
	when        float64 // of next, in seconds into the stroke
}

// meeting is what ends a disc's slide: another disc's id, or one of those below.
type meeting int

const (
	meetFrame  meeting = Discs         // plus the Edge
	meetPocket         = meetFrame + 4 // plus the index into Pockets
	meetRest           = meetPocket + 4
)

const (
	// tie is how close in seconds two meetings must be to count as simultaneous.
	// Of those the one found first, in order of id, goes first, so the last bits
	// of a processor's arithmetic do not choose between them.
	tie = 1e-9

	// Below gentleSpeed, in mm/s, discs part as fast as they met. Otherwise one
	// that leans on another would bounce infinitely often in a finite time.
	gentleSpeed = 1.0

	// maxSteps stops a stroke that would never end. Tests show that the worst
	// layouts stay far below it.
	maxSteps = 1_000_000
)

func (s Set) first() int { return bits.TrailingZeros32(uint32(s)) }

func (t *table) set(l *Layout) {
	t.on, t.sweeps = l.On&AllPieces, emptyBoard
	for rest := t.on; rest != 0; rest &= rest - 1 {
		id := rest.first()
		at := l.At[id].Vec()
		t.discs[id].at = at
		t.sweeps.put(id, sweepOf(at, at, CoinRadius))
	}
}

func (t *table) strike(e Edge, s Stroke) {
	t.on |= 1 << Striker
	t.discs[Striker].at = s.Start(e)
	t.launch(Striker, s.Direction(e).Scale(s.Fraction()*TopSpeed))
}

func (d *disc) velocity() Vec { return d.heading.Scale(d.speed) }

// travel returns how far the disc slides in dt seconds, if it does not stop sooner.
func (d *disc) travel(dt float64) float64 { return mul(dt, d.speed-mul(Deceleration/2, dt)) }

// slow applies dt seconds of friction.
func (d *disc) slow(dt float64) { d.speed = positive(d.speed - mul(Deceleration, dt)) }

// timeTo undoes travel.
func (d *disc) timeTo(distance float64) float64 {
	return mul(d.speed-math.Sqrt(positive(mul(d.speed, d.speed)-mul(2*Deceleration, distance))), 1/Deceleration)
}

// launch gives a disc a new velocity.
func (t *table) launch(id int, v Vec) {
	d := &t.discs[id]
	if d.speed = v.Len(); d.speed > 0 {
		d.heading = v.Scale(1 / d.speed)
	}
	t.moving |= 1 << id
	t.moved |= 1 << id
	t.forget(id)
	t.forgetMeetingsWith(id)
}

func (t *table) forget(id int) {
	t.unknown |= 1 << id
	t.discs[id].next = meetRest
}

func (t *table) forgetMeetingsWith(id int) {
	for rest := t.moving; rest != 0; rest &= rest - 1 {
		if other := rest.first(); t.discs[other].next == meeting(id) {
			t.forget(other)
		}
	}
}

// drop takes a disc that has fallen off the table.
func (t *table) drop(id int) {
	t.on &^= 1 << id
	t.moving &^= 1 << id
	t.forgetMeetingsWith(id)
}

// halt puts a disc to rest, where it may lie in the way of those still sliding.
func (t *table) halt(id int) {
	t.moving &^= 1 << id
	t.discs[id].speed = 0
	spot := sweepOf(t.discs[id].at, t.discs[id].at, Radius(id))
	t.sweeps.put(id, spot)
	for rest := t.sweeps.crossing(spot) & t.moving; rest != 0; rest &= rest - 1 {
		other := rest.first()
		d := &t.discs[other]
		if gap, ok := gapTo(t.discs[id].at.Sub(d.at), d.heading, Radius(id)+Radius(other)); ok && gap < d.travel(d.when-t.now) {
			if when := t.now + d.timeTo(gap); when < d.when-tie {
				d.next, d.when = meeting(id), when
			}
		}
	}
}

// soonest returns the disc whose slide ends first, and the seconds until then.
// It reports false once all is still.
func (t *table) soonest() (id int, dt float64, ok bool) {
	if t.steps++; t.moving == 0 || t.steps > maxSteps {
		return 0, 0, false
	}
	for t.unknown != 0 {
		t.foresee(t.unknown.first())
		t.unknown &= t.unknown - 1
	}
	when := math.MaxFloat64
	for rest := t.moving; rest != 0; rest &= rest - 1 {
		if other := rest.first(); t.discs[other].when < when-tie {
			id, when = other, t.discs[other].when
		}
	}
	return id, positive(when - t.now), true
}

// approach returns the direction from one disc to another, and the speed at which they close.
func (t *table) approach(a, b int) (normal Vec, closing float64) {
	normal = t.discs[b].at.Sub(t.discs[a].at).Unit()
	return normal, positive(t.discs[a].velocity().Sub(t.discs[b].velocity()).Dot(normal))
}

// push gives a disc an impulse, in g·mm/s, along a direction.
func (t *table) push(id int, direction Vec, impulse float64) {
	t.launch(id, t.discs[id].velocity().Add(direction.Scale(coarse(impulse)/mass(id))))
}

// inward returns the direction in which an edge pushes.
func (e Edge) inward() Vec { return [...]Vec{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}[e&3] }

// restitution returns the bounce of two discs that close at a speed in mm/s.
func restitution(closing float64) float64 {
	if closing < gentleSpeed {
		return 1
	}
	return DiscRestitution
}

func mass(id int) float64 {
	if id == Striker {
		return StrikerMass
	}
	return CoinMass
}

// positive is max(x, 0) without the cost of its care for NaN and -0.
func positive(x float64) float64 {
	if x > 0 {
		return x
	}
	return 0
}

// lesser is min(a, b), likewise.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

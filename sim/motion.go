package sim

import (
	"math"
	"math/bits"
)

// motion is a stroke in progress: where each disc is, how it slides and what it
// will meet next. Play and Predict share it, and differ in who moves the discs
// and who resolves a contact.
type motion struct {
	Qualities
	half, inverse float64 // Deceleration/2 and 1/Deceleration

	discs   [Discs]disc
	spins   [Discs]spin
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

func (m *motion) set(s Surface, l *Layout) {
	m.Qualities = s.Qualities()
	m.half, m.inverse = m.Deceleration/2, 1/m.Deceleration
	m.on, m.sweeps = l.On&AllPieces, emptyBoard
	for rest := m.on; rest != 0; rest &= rest - 1 {
		id := rest.first()
		at := l.At[id].Vec()
		m.discs[id].at = at
		m.sweeps.put(id, sweepOf(at, at, CoinRadius))
	}
}

func (m *motion) strike(e Edge, s Stroke) {
	m.on |= 1 << Striker
	m.discs[Striker].at = s.Start(e)
	m.launch(Striker, s.Direction(e).Scale(s.Fraction()*TopSpeed))
}

func (d *disc) velocity() Vec { return d.heading.Scale(d.speed) }

// travel returns how far a disc slides in dt seconds, if it does not stop sooner.
func (m *motion) travel(d *disc, dt float64) float64 { return mul(dt, d.speed-mul(m.half, dt)) }

// slow applies dt seconds of friction.
func (m *motion) slow(d *disc, dt float64) { d.speed = positive(d.speed - mul(m.Deceleration, dt)) }

// timeTo undoes travel.
func (m *motion) timeTo(d *disc, distance float64) float64 {
	return mul(d.speed-math.Sqrt(positive(mul(d.speed, d.speed)-mul(2*m.Deceleration, distance))), m.inverse)
}

// launch gives a disc a new velocity.
func (m *motion) launch(id int, v Vec) {
	d := &m.discs[id]
	d.speed = v.Len()
	if d.speed > 0 {
		d.heading = v.Scale(1 / d.speed)
	}
	m.moving |= 1 << id
	m.moved |= 1 << id
	m.forget(id)
	m.forgetMeetingsWith(id)
}

func (m *motion) forget(id int) {
	m.unknown |= 1 << id
	m.discs[id].next = meetRest
}

func (m *motion) forgetMeetingsWith(id int) {
	for rest := m.moving; rest != 0; rest &= rest - 1 {
		if other := rest.first(); m.discs[other].next == meeting(id) {
			m.forget(other)
		}
	}
}

// drop takes a disc that has fallen off the board.
func (m *motion) drop(id int) {
	m.on &^= 1 << id
	m.moving &^= 1 << id
	m.forgetMeetingsWith(id)
}

// halt puts a disc to rest, where it may lie in the way of those still sliding.
func (m *motion) halt(id int) {
	m.moving &^= 1 << id
	m.discs[id].speed = 0
	spot := sweepOf(m.discs[id].at, m.discs[id].at, Radius(id))
	m.sweeps.put(id, spot)
	for rest := m.sweeps.crossing(spot) & m.moving; rest != 0; rest &= rest - 1 {
		other := rest.first()
		d := &m.discs[other]
		if gap, ok := gapTo(m.discs[id].at.Sub(d.at), d.heading, Radius(id)+Radius(other)); ok && gap < m.travel(d, d.when-m.now) {
			if when := m.now + m.timeTo(d, gap); when < d.when-tie {
				d.next, d.when = meeting(id), when
			}
		}
	}
}

// soonest returns the disc whose slide ends first, and the seconds until then.
// It reports false once all is still.
func (m *motion) soonest() (id int, dt float64, ok bool) {
	m.steps++
	if m.moving == 0 || m.steps > maxSteps {
		return 0, 0, false
	}
	for m.unknown != 0 {
		m.foresee(m.unknown.first())
		m.unknown &= m.unknown - 1
	}
	when := math.MaxFloat64
	for rest := m.moving; rest != 0; rest &= rest - 1 {
		if other := rest.first(); m.discs[other].when < when-tie {
			id, when = other, m.discs[other].when
		}
	}
	return id, positive(when - m.now), true
}

// approach returns the direction from one disc to another, and the speed at which they close.
func (m *motion) approach(a, b int) (normal Vec, closing float64) {
	normal = m.discs[b].at.Sub(m.discs[a].at).Unit()
	return normal, positive(m.discs[a].velocity().Sub(m.discs[b].velocity()).Dot(normal))
}

// push gives a disc an impulse, in g·mm/s, along a direction.
func (m *motion) push(id int, direction Vec, impulse float64) {
	m.launch(id, m.discs[id].velocity().Add(direction.Scale(coarse(impulse)/mass(id))))
}

// inward returns the direction in which an edge pushes.
func (e Edge) inward() Vec { return [...]Vec{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}[e&3] }

// restitution returns the bounce of two discs that close at a speed in mm/s.
func (m *motion) restitution(closing float64) float64 {
	if closing < gentleSpeed {
		return 1
	}
	return m.DiscRestitution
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

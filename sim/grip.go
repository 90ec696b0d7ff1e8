package sim

import "math"

// spin is how a disc turns from one of its contacts to the next. It is worked
// out only when it is asked for, since it does not bend a slide.
type spin struct {
	rim   float64 // mm/s, anticlockwise, at the time since
	fade  float64 // mm/s², not negative
	since float64 // seconds into the stroke
}

// spinFade returns how fast a rim speed falls on a disc that slides at a speed.
// Slide and spin end together (Farkas and others, 2003), unless that would take
// more than the friction on a disc that only spins. Either way the rate holds
// until the next contact.
func spinFade(rim, speed, deceleration float64) float64 {
	const most = 4.0 / 3
	rim = math.Abs(rim)
	if rim < mul(most, speed) {
		return deceleration * rim / speed
	}
	return mul(most, deceleration)
}

// at returns the rim speed at a time.
func (s *spin) at(now float64) float64 {
	return math.Copysign(positive(math.Abs(s.rim)-mul(s.fade, now-s.since)), s.rim)
}

// end returns when the spin dies.
func (s *spin) end() float64 {
	if s.rim == 0 {
		return s.since
	}
	return s.since + math.Abs(s.rim)/s.fade
}

// touch is one disc's part in a contact.
type touch struct {
	id int
	// toward points from the disc's centre to the contact.
	toward Vec
	// lever is how far off the contact is, in radii. It is the middle of any
	// overlap, as in Box2D, so up to Tolerance short of the rim.
	lever float64
}

// touching returns both parts in the contact of two discs, given the direction from a to b.
func (m *motion) touching(a, b int, normal Vec) (touch, touch) {
	gap := mul(m.discs[b].at.Sub(m.discs[a].at).Dot(normal)-Radius(a)-Radius(b), 0.5)
	return touch{a, normal, 1 + gap/Radius(a)}, touch{b, normal.Scale(-1), 1 + gap/Radius(b)}
}

// touchingFrame returns a disc's part in its contact with an edge.
func (m *motion) touchingFrame(id int, e Edge) touch {
	toward := e.inward().Scale(-1)
	gap := mul(HalfSurface-m.discs[id].at.Dot(toward)-Radius(id), 0.5)
	return touch{id, toward, 1 + gap/Radius(id)}
}

// slip returns how fast a disc's rim moves anticlockwise past the contact, and
// how much a sideways impulse of one changes that. A uniform disc gives way
// twice as much by turning as by sliding.
func (m *motion) slip(t touch) (speed, give float64) {
	speed = t.toward.Cross(m.discs[t.id].velocity()) + mul(t.lever, m.spins[t.id].at(m.now))
	return speed, (1 + mul(2*t.lever, t.lever)) / mass(t.id)
}

// grip returns the sideways impulse of a contact as a share of the normal one:
// what stops the slip, or all that friction allows.
func grip(slip, give, impulse, friction float64) float64 {
	if most := mul(give, impulse); math.Abs(slip) < mul(friction, most) {
		return -slip / most
	}
	if impulse == 0 {
		return 0
	}
	return -math.Copysign(friction, slip)
}

// throw gives a disc an impulse, in g·mm/s, away from a contact, and a share of
// it anticlockwise along its rim.
func (m *motion) throw(t touch, impulse, share float64) {
	blow, share := coarse(impulse)/mass(t.id), coarseShare(share)
	rim := m.spins[t.id].at(m.now) + mul(2*t.lever*share, blow)
	along := Vec{-t.toward.Y, t.toward.X}.Scale(share).Sub(t.toward)
	m.launch(t.id, m.discs[t.id].velocity().Add(along.Scale(blow)))
	m.spins[t.id] = spin{rim, spinFade(rim, m.discs[t.id].speed, m.Deceleration), m.now}
}

package sim

// Predict is Surface.Predict on the classic board.
func Predict(l *Layout, e Edge, s Stroke) Outcome { return Classic.Predict(l, e, s) }

// Predict works out a legal stroke exactly, from one contact to the next,
// without Box2D. It allocates nothing and takes microseconds, so it suits a
// search; the outcome that counts is Play's.
func (on Surface) Predict(l *Layout, e Edge, s Stroke) Outcome {
	var m motion
	m.set(on, l)
	m.strike(e, s)
	m.run()
	return m.outcome(l)
}

func (m *motion) run() {
	for {
		id, dt, ok := m.soonest()
		if !ok {
			return
		}
		m.slide(dt)
		m.meet(id)
	}
}

func (m *motion) slide(dt float64) {
	m.now += dt
	for rest := m.moving; rest != 0; rest &= rest - 1 {
		d := &m.discs[rest.first()]
		d.at = d.at.Add(d.heading.Scale(m.travel(d, dt)))
		m.slow(d, dt)
	}
}

func (m *motion) collide(a, b int) {
	normal, closing := m.approach(a, b)
	impulse := (1 + m.restitution(closing)) * closing * mass(a) * mass(b) / (mass(a) + mass(b))
	if m.DiscFriction == 0 {
		m.push(a, normal.Scale(-1), impulse)
		m.push(b, normal, impulse)
		return
	}
	one, other := m.touching(a, b, normal)
	slip, give := m.slip(one)
	otherSlip, otherGive := m.slip(other)
	share := grip(slip+otherSlip, give+otherGive, impulse, m.DiscFriction)
	m.throw(one, impulse, share)
	m.throw(other, impulse, share)
}

func (m *motion) rebound(id int, e Edge) {
	closing := -m.discs[id].velocity().Dot(e.inward())
	impulse := (1 + m.FrameRestitution) * closing * mass(id)
	if m.FrameFriction == 0 {
		m.push(id, e.inward(), impulse)
		return
	}
	rim := m.touchingFrame(id, e)
	slip, give := m.slip(rim)
	m.throw(rim, impulse, grip(slip, give, impulse, m.FrameFriction))
}

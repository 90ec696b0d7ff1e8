package sim

// Predict works out a legal stroke exactly, from one contact to the next,
// without Box2D. It allocates nothing and takes microseconds, so it suits a
// search; the outcome that counts is Play's.
func Predict(l *Layout, e Edge, s Stroke) Outcome {
	var t table
	t.set(l)
	t.strike(e, s)
	t.run()
	return t.outcome(l)
}

func (t *table) run() {
	for {
		id, dt, ok := t.soonest()
		if !ok {
			return
		}
		t.slide(dt)
		switch next := t.discs[id].next; {
		case next < meetFrame:
			t.collide(id, int(next))
		case next < meetPocket:
			t.rebound(id, Edge(next-meetFrame))
		case next < meetRest:
			t.drop(id)
		default:
			t.halt(id)
		}
	}
}

func (t *table) slide(dt float64) {
	t.now += dt
	for rest := t.moving; rest != 0; rest &= rest - 1 {
		d := &t.discs[rest.first()]
		d.at = d.at.Add(d.heading.Scale(d.travel(dt)))
		d.slow(dt)
	}
}

func (t *table) collide(a, b int) {
	normal, closing := t.approach(a, b)
	impulse := (1 + restitution(closing)) * closing * mass(a) * mass(b) / (mass(a) + mass(b))
	t.push(a, normal.Scale(-1), impulse)
	t.push(b, normal, impulse)
}

func (t *table) rebound(id int, e Edge) {
	closing := -t.discs[id].velocity().Dot(e.inward())
	t.push(id, e.inward(), (1+FrameRestitution)*closing*mass(id))
}

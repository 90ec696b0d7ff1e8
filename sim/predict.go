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
		d.speed = positive(d.speed - Deceleration*dt)
	}
}

func (t *table) collide(a, b int) {
	normal := t.discs[b].at.Sub(t.discs[a].at).Unit()
	va, vb := t.discs[a].velocity(), t.discs[b].velocity()
	closing := positive(va.Sub(vb).Dot(normal))
	push := (1 + restitution(closing)) * closing / (mass(a) + mass(b))
	t.launch(a, va.Sub(normal.Scale(push*mass(b))))
	t.launch(b, vb.Add(normal.Scale(push*mass(a))))
}

func (t *table) rebound(id int, e Edge) { t.launch(id, offFrame(t.discs[id].velocity(), e)) }

func offFrame(v Vec, e Edge) Vec {
	if e == South || e == North {
		return Vec{v.X, -FrameRestitution * v.Y}
	}
	return Vec{-FrameRestitution * v.X, v.Y}
}

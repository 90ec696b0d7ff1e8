package sim

// outcome reads a motion at rest, which began as the layout l.
func (m *motion) outcome(l *Layout) Outcome {
	o := Outcome{
		Rest:            *l,
		Pocketed:        l.On &^ m.on,
		StrikerPocketed: !m.on.Has(Striker),
		Touched:         m.moved&AllPieces != 0,
	}
	if !o.StrikerPocketed {
		o.Striker = m.discs[Striker].at.Point()
	}
	for rest := o.Pocketed; rest != 0; rest &= rest - 1 {
		o.Rest.Remove(rest.first())
	}
	moved := m.moved & o.Rest.On
	for rest := moved; rest != 0; rest &= rest - 1 {
		o.Rest.At[rest.first()] = m.discs[rest.first()].at.Point()
	}
	for rest := moved; rest != 0; rest &= rest - 1 {
		if id := rest.first(); !o.Rest.fits(id, o.Rest.At[id]) {
			o.Rest.nudge(id)
		}
	}
	return o
}

// fits reports whether Check would accept a piece at p.
func (l *Layout) fits(id int, p Point) bool {
	for rest := l.On &^ (1 << id); rest != 0; rest &= rest - 1 {
		if l.At[rest.first()].within(p, coinPitch-Tolerance) {
			return false
		}
	}
	return onSurface(p) && !overHole(p)
}

// nudge moves a piece to a spot close by where it fits. Rounding to
// micrometres can tip one over the rim of a hole, or deepen an overlap that
// was already at the limit of Tolerance.
func (l *Layout) nudge(id int) {
	from := l.At[id]
	for reach := int32(1); reach < 2*HalfSurface*1000; reach += 1 + reach/8 {
		step := 1 + reach/8
		for y := -reach; y <= reach; y += step {
			for x := -reach; x <= reach; x += step {
				if p := (Point{from.X + x, from.Y + y}); l.fits(id, p) {
					l.At[id] = p
					return
				}
			}
		}
	}
}

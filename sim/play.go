package sim

// Play is Surface.Play on the classic board.
func Play(l *Layout, e Edge, s Stroke) (Outcome, *Film) { return Classic.Play(l, e, s) }

// Play makes a legal stroke with Box2D, and returns how it ended and a film of
// it. It is safe to call from many goroutines.
func (on Surface) Play(l *Layout, e Edge, s Stroke) (Outcome, *Film) {
	var m motion
	m.set(on, l)
	m.strike(e, s)
	film := m.play()
	film.Surface = on
	return m.outcome(l), film
}

// play runs the motion to rest, in steps that each end at the next contact.
func (m *motion) play() *Film {
	w, film := newWorld(m), new(Film)
	for id := range m.on.All() {
		film.follow(m, id)
	}
	for {
		id, dt, ok := m.soonest()
		if !ok {
			film.Seconds = m.now
			for id := range m.on.All() {
				film.Seconds = max(film.Seconds, m.spins[id].end())
			}
			return film
		}
		w.slide(dt)
		d := &m.discs[id]
		event := Event{Time: m.now, Disc: id}
		switch next := d.next; {
		case next < meetFrame:
			event.Kind, event.Other = HitDisc, int(next)
			event.Speed = w.collide(id, event.Other)
			film.follow(m, event.Other)
		case next < meetPocket:
			event.Kind, event.Speed = HitFrame, w.rebound(id, Edge(next-meetFrame))
		case next < meetRest:
			event.Kind, event.Other, event.Speed = Fell, int(next-meetPocket), d.speed
			w.drop(id)
		default:
			m.halt(id)
			film.follow(m, id)
			continue
		}
		film.Events = append(film.Events, event)
		film.follow(m, id)
	}
}

// follow starts a new slide in a disc's track.
func (f *Film) follow(m *motion, id int) {
	slide := Slide{Time: m.now, From: m.discs[id].at, Fell: !m.on.Has(id)}
	if m.moving.Has(id) {
		slide.Velocity = m.discs[id].velocity()
	}
	if track := f.Tracks[id]; len(track) > 0 {
		slide.Angle = track[len(track)-1].angleAt(m.now, Radius(id), m.Deceleration)
	}
	if !slide.Fell {
		slide.Spin = m.spins[id].at(m.now) / Radius(id)
	}
	f.Tracks[id] = append(f.Tracks[id], slide)
}

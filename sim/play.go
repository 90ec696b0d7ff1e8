package sim

// Play makes a legal stroke with Box2D, and returns how it ended and a film of
// it. It is safe to call from many goroutines.
func Play(l *Layout, e Edge, s Stroke) (Outcome, *Film) {
	var t table
	t.set(l)
	t.strike(e, s)
	film := t.play()
	return t.outcome(l), film
}

// play runs the table to rest, in steps that each end at the next contact.
func (t *table) play() *Film {
	w, film := newWorld(t), new(Film)
	for id := range t.on.All() {
		film.follow(t, id)
	}
	for {
		id, dt, ok := t.soonest()
		if !ok {
			film.Seconds = t.now
			return film
		}
		w.slide(dt)
		d := &t.discs[id]
		event := Event{Time: t.now, Disc: id}
		switch next := d.next; {
		case next < meetFrame:
			event.Kind, event.Other = HitDisc, int(next)
			event.Speed = w.collide(id, event.Other)
			film.follow(t, event.Other)
		case next < meetPocket:
			event.Kind, event.Speed = HitFrame, w.rebound(id, Edge(next-meetFrame))
		case next < meetRest:
			event.Kind, event.Other, event.Speed = Fell, int(next-meetPocket), d.speed
			w.drop(id)
		default:
			t.halt(id)
			film.follow(t, id)
			continue
		}
		film.Events = append(film.Events, event)
		film.follow(t, id)
	}
}

// follow starts a new slide in a disc's track.
func (f *Film) follow(t *table, id int) {
	slide := Slide{Time: t.now, From: t.discs[id].at, Fell: !t.on.Has(id)}
	if t.moving.Has(id) {
		slide.Velocity = t.discs[id].velocity()
	}
	f.Tracks[id] = append(f.Tracks[id], slide)
}

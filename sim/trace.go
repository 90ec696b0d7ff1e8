package sim

// Trace is the whole way of the striker and of the first piece that it meets.
type Trace struct {
	Striker Way
	Contact int // the corner of the striker's way at which it meets the piece; 0 if it meets none
	Piece   int // or -1
	Struck  Way // of that piece
}

// Way is a disc's path: where it starts, each place where it is turned, and where it stops or falls.
type Way struct {
	Corners []Vec
	Fell    bool
}

// Pocket returns the centre of the hole nearest to the end of a way.
func (w *Way) Pocket() Vec {
	end, nearest := w.Corners[len(w.Corners)-1], Pockets()[0]
	for _, pocket := range Pockets() {
		if end.Sub(pocket).Len() < end.Sub(nearest).Len() {
			nearest = pocket
		}
	}
	return nearest
}

// Trace works out a legal stroke as Predict does, for an aim line.
func (on Surface) Trace(l *Layout, e Edge, s Stroke) Trace {
	var m motion
	m.set(on, l)
	m.strike(e, s)
	t := Trace{Piece: -1, Striker: Way{Corners: []Vec{s.Start(e)}}}
	for id, dt, ok := m.soonest(); ok; id, dt, ok = m.soonest() {
		m.slide(dt)
		other := id
		if next := m.discs[id].next; next < meetFrame {
			other = int(next)
		}
		// Until its first contact, only the striker moves.
		if t.Piece < 0 && other != id {
			t.Piece, t.Contact = other, len(t.Striker.Corners)
		}
		if id == Striker || other == Striker {
			t.Striker.Corners = append(t.Striker.Corners, m.discs[Striker].at)
		}
		if id == t.Piece || other == t.Piece {
			t.Struck.Corners = append(t.Struck.Corners, m.discs[t.Piece].at)
		}
		m.meet(id)
	}
	t.Striker.Fell, t.Struck.Fell = !m.on.Has(Striker), t.Piece >= 0 && !m.on.Has(t.Piece)
	return t
}

// meet applies what a disc has just reached.
func (m *motion) meet(id int) {
	switch next := m.discs[id].next; {
	case next < meetFrame:
		m.collide(id, int(next))
	case next < meetPocket:
		m.rebound(id, Edge(next-meetFrame))
	case next < meetRest:
		m.drop(id)
	default:
		m.halt(id)
	}
}

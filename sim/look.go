package sim

import "math"

// Sight is what lies along an aim, whatever the power.
type Sight struct {
	Contact Vec // the striker's centre at its first contact with a piece, the frame or a hole
	Piece   int // the piece it meets, or -1
	Path    Vec // where that piece's centre would first meet something; zero with no piece
	Onward  Vec // the striker's unit direction after the contact; zero if it falls
}

// Look is Surface.Look on the classic board.
func Look(l *Layout, e Edge, s Stroke) Sight { return Classic.Look(l, e, s) }

// Look follows the aim of a stroke by a player at e, for an aim line. The paths
// after the contact are thrown as the board throws them, at any power alike.
func (on Surface) Look(l *Layout, e Edge, s Stroke) Sight {
	var m motion
	m.set(on, l)
	striker := &m.discs[Striker]
	striker.at, striker.heading, striker.speed = s.Start(e), s.Direction(e), TopSpeed
	next := m.runOn(Striker)
	sight := Sight{Contact: striker.at, Piece: -1}
	switch {
	case next < meetFrame:
		sight.Piece = int(next)
		m.collide(Striker, sight.Piece)
		m.runOn(sight.Piece)
		sight.Path, sight.Onward = m.discs[next].at, striker.heading
	case next < meetPocket:
		m.rebound(Striker, Edge(next-meetFrame))
		sight.Onward = striker.heading
	}
	return sight
}

// Reach is how far a stroke's power carries along its Sight, in millimetres,
// were nothing more in the way.
type Reach struct {
	Striker float64 // from the base line; less than the way to Contact if the stroke is too soft
	Piece   float64 // from where it lies, along Path; zero if the striker meets none or stops short
	Onward  float64 // of the striker from Contact; zero if it falls or stops short
}

// Reach says how far a stroke by a player at e sends the striker and the piece that it meets.
func (on Surface) Reach(l *Layout, e Edge, s Stroke) Reach {
	var m motion
	m.set(on, l)
	m.strike(e, s)
	striker := &m.discs[Striker]
	reach := Reach{Striker: m.Slide(striker.speed)}
	next, distance, _ := m.obstacle(Striker, reach.Striker)
	if next >= meetPocket {
		return reach
	}
	m.slide(m.timeTo(striker, distance))
	if next < meetFrame {
		m.collide(Striker, int(next))
		reach.Piece = m.Slide(m.discs[next].speed)
	} else {
		m.rebound(Striker, Edge(next-meetFrame))
	}
	reach.Onward = m.Slide(striker.speed)
	return reach
}

// runOn moves a disc along its heading until it meets something.
func (m *motion) runOn(id int) meeting {
	next, distance, _ := m.obstacle(id, math.MaxFloat32)
	d := &m.discs[id]
	d.at = d.at.Add(d.heading.Scale(distance))
	return next
}

package sim

import "math"

// Sight is what lies along an aim, whatever the power.
type Sight struct {
	Contact Vec // the striker's centre at its first contact with a piece, the frame or a hole
	Piece   int // the piece it meets, or -1
	Path    Vec // where that piece's centre would first meet something; zero with no piece
	Onward  Vec // the striker's unit direction after the contact; zero if it falls
}

// Look follows the aim of a stroke by a player at e, for an aim line.
func Look(l *Layout, e Edge, s Stroke) Sight {
	var t table
	t.set(l)
	striker := &t.discs[Striker]
	striker.at, striker.heading, striker.speed = s.Start(e), s.Direction(e), TopSpeed
	next := t.runOn(Striker)
	sight := Sight{Contact: striker.at, Piece: -1}
	switch {
	case next < meetFrame:
		sight.Piece = int(next)
		t.collide(Striker, sight.Piece)
		t.runOn(sight.Piece)
		sight.Path, sight.Onward = t.discs[next].at, striker.heading
	case next < meetPocket:
		t.rebound(Striker, Edge(next-meetFrame))
		sight.Onward = striker.heading
	}
	return sight
}

// runOn moves a disc along its heading until it meets something.
func (t *table) runOn(id int) meeting {
	next, distance, _ := t.obstacle(id, math.MaxFloat32)
	d := &t.discs[id]
	d.at = d.at.Add(d.heading.Scale(distance))
	return next
}

package gesture

import (
	"math"
	"time"

	"carrom/sim"
)

// A slide becomes a pull when the finger turns away from the board: sharply, or
// after a rest. A thumb that only curves off the line goes on sliding.
const (
	tremble   = 3.0  // units that a finger moves while it means to be still
	turnReach = 20.0 // units from the corner at which the turn is sure
	restTime  = 180 * time.Millisecond

	sharpSlope  = 2.5 // within 22° of straight back
	restedSlope = 0.8 // within 51°
)

// slide is a finger that carries the striker along its line.
type slide struct {
	corner  sim.Vec // where it was last going along the line
	since   time.Time
	heading float64 // along the line, as it came there
	left    bool    // it has moved on from the corner
	rested  bool    // before it did
}

func (h *Hand) slideTo(at sim.Vec, now time.Time) {
	s := &h.slid
	way := h.edge.ToPlayer(at.Sub(s.corner)).Scale(1 / h.Screen.Unit)
	if !s.left && way.Len() > tremble {
		s.left, s.rested = true, s.rested || now.Sub(s.since) >= restTime
	}
	slope := sharpSlope
	if s.rested || way.X*s.heading < 0 {
		slope = restedSlope
	}
	switch turning := -way.Y > slope*math.Abs(way.X); {
	case turning && way.Len() > turnReach:
		h.placeUnder(s.corner)
		h.mode, h.pull = pulling, pull{from: s.corner, to: s.corner, when: now, fitted: true}
		h.follow(at, now)
	case turning:
	case s.left:
		*s = slide{corner: at, since: now, heading: way.X}
		h.placeUnder(at)
	default:
		h.placeUnder(at)
	}
}

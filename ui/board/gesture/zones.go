package gesture

import (
	"math"

	"carrom/sim"
)

// zone is what a press means, by where it is.
type zone int

const (
	inTheOpen     zone = iota // on the board or round it: a pull
	onStrip                   // behind the shooter's base line, or on the frame there
	behindStriker             // the part of the strip from which a finger can pull without moving it
	onStriker
	onLine    // between the shooter's base lines
	elsewhere // at the side of someone who is waiting
)

const (
	strikerReach = 16.0 // units: the least that a finger can be asked to hit
	behindReach  = 22.0 // to either side
	lineReach    = 11.0
	pastFrame    = 24.0 // units beyond the rail that still count as on it

	railEdge = sim.HalfSurface + 42 // millimetres from the middle

	slideSlope = 0.6 // a finger within 31° of the base line is sliding along it
)

func (h *Hand) zoneOf(at sim.Vec) zone {
	unit := h.Screen.Unit
	if at.Sub(h.pose.Stroke().Start(h.edge)).Len() <= max(sim.StrikerRadius, strikerReach*unit) {
		return onStriker
	}
	lineStart := sim.BaseLine - max(sim.CoinRadius, lineReach*unit)
	for e := sim.South; e <= sim.West; e++ {
		// The diagonals part one player's side from the next.
		if v := e.ToPlayer(at); e != h.edge && h.Screen.People[e] && -v.Y >= max(lineStart, math.Abs(v.X)) {
			return elsewhere
		}
	}
	switch v := h.edge.ToPlayer(at); {
	case -v.Y < lineStart || -v.Y > railEdge+pastFrame*unit || math.Abs(v.X) > railEdge:
		return inTheOpen
	case -v.Y > sim.OuterBaseLine && math.Abs(v.X-h.pose.Place) <= behindReach*unit:
		return behindStriker
	case -v.Y > sim.OuterBaseLine:
		return onStrip
	case math.Abs(v.X) <= sim.MaxPlace+sim.StrikerRadius:
		return onLine
	}
	return inTheOpen
}

package match

import (
	"carrom/rules"
	"carrom/sim"
)

// rackOf returns the opening layout of a state's pieces. Records do not store
// it, so it can never change.
func rackOf(s *rules.State) sim.Layout {
	l := sim.Rack(EdgeOf(s.Rules.Players, s.Breaker))
	if !s.Rules.HasQueen() {
		spokes(&l)
	}
	for id := range (l.On &^ s.Left).All() {
		l.Remove(id)
	}
	return l
}

// spokes lays six coins a side as a star: behind each coin of the inner ring
// lies one of the other colour.
func spokes(l *sim.Layout) {
	const inner = 3 // coins of each colour in the inner ring, which have its lowest ids
	behind := func(id int) sim.Point { return sim.Point{X: 2 * l.At[id].X, Y: 2 * l.At[id].Y} }
	for i := range inner {
		l.Put(sim.FirstWhite+inner+i, behind(sim.FirstBlack+i))
		l.Put(sim.FirstBlack+inner+i, behind(sim.FirstWhite+i))
	}
}

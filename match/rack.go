package match

import (
	"carrom/rules"
	"carrom/sim"
)

// rackOf returns the opening layout of a state's pieces. Records do not store
// it, so it can never change.
func rackOf(s *rules.State) sim.Layout {
	l := s.Rules.Rack(EdgeOf(s.Rules.Players, s.Breaker))
	for id := range (l.On &^ s.Left).All() {
		l.Remove(id)
	}
	return l
}

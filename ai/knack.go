package ai

import (
	"math"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// knack is a way of pocketing that a player is fond of. It only chooses among
// strokes that pocket, so nobody misses for the sake of style.
type knack int

const (
	noKnack knack = iota
	fullHits
	softStrokes
	hardStrokes
	longRuns
	thinCuts
	fromTheCorners
	offTheFrame
	coinOnCoin
	leavingAllElse
	twoAtOnce
)

// shownBy returns how far, from 0 to 1, a move that pockets shows the knack.
func (k knack) shownBy(p *match.Position, m *match.Move) float64 {
	s, fell := m.Stroke, m.Outcome.Pocketed
	switch k {
	case softStrokes:
		return 1 - s.Fraction()
	case hardStrokes:
		return s.Fraction()
	case fromTheCorners:
		return one(math.Abs(s.Millimetres()) > 0.8*sim.MaxPlace)
	case leavingAllElse:
		return one(!disturbs(&p.Layout, &m.Outcome.Rest))
	case twoAtOnce:
		return one((fell & (p.CoinsOf(p.Shooter()) | rules.TheQueen)).Len() > 1)
	}
	sight := p.Surface().Look(&p.Layout, p.Edge(), s)
	switch {
	case sight.Piece < 0:
		return one(k == offTheFrame)
	case !fell.Has(sight.Piece):
		return one(k == coinOnCoin)
	case k == longRuns:
		return min(1, sight.Path.Sub(p.Layout.At[sight.Piece].Vec()).Len()/(2*sim.HalfSurface))
	}
	thinness := math.Abs(s.Direction(p.Edge()).Cross(p.Layout.At[sight.Piece].Vec().Sub(sight.Contact))) / strikerReach
	return one(k == thinCuts)*thinness + one(k == fullHits)*(1-thinness)
}

// disturbs reports whether any piece that stayed on the board has moved.
func disturbs(before, after *sim.Layout) bool {
	for id := range after.On.All() {
		if after.At[id] != before.At[id] {
			return true
		}
	}
	return false
}

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

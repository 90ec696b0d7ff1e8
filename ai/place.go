package ai

import (
	"math"

	"carrom/match"
	"carrom/sim"
)

// Place returns the layout with the coins of p.Placer moved to where they hurt
// their owner most: hard to pocket, in the way of the owner's other coins and
// out of the way of the placer's. With nothing to place it is p's own layout.
func Place(p *match.Position) sim.Layout {
	const circles, rays, inside = 4, 36, 0.01 // inside keeps rounding from leaving the ring
	seat, coins := p.Placer()
	l, sight := p.Layout, newEye(p.Rules, familyPar)
	owner := nextSeat(&p.State, 1-p.Rules.Side(seat))
	hurt := func(l *sim.Layout, id int) float64 {
		// The coin itself is looked at closely, and so counts for more than a glance at the rest.
		const closely = 4
		chance, theirs := sight.prospects(&p.State, l, owner)
		_, mine := sight.prospects(&p.State, l, nextSeat(&p.State, p.Rules.Side(seat)))
		v := viewOf(l, match.EdgeOf(p.Rules.Players, owner))
		return theirs - chance/2 - mine - closely*sight.ease(v.openMargin(id))
	}
	for id := range coins.All() {
		tried, most := l, hurt(&l, id)
		for i := range circles * rays {
			sin, cos := math.Sincos(2 * math.Pi * float64(i%rays) / rays)
			radius := match.RingInner + inside + (match.RingOuter-match.RingInner-2*inside)*float64(i/rays)/(circles-1)
			tried.At[id] = (sim.Vec{X: cos, Y: sin}).Scale(radius).Point()
			if !match.CanPlace(&tried, id, tried.At[id]) {
				continue
			}
			if h := hurt(&tried, id); h > most {
				l, most = tried, h
			}
		}
	}
	return l
}

// openMargin returns the degrees by which the aim at a piece may be off, from
// the best of all the places whose way to it, and on to a pocket, is open.
func (v *view) openMargin(id int) (best float64) {
	at := v.at[id]
	for _, pocket := range sim.Pockets() {
		if !v.clear(at, pocket, coinReach, 1<<id) {
			continue
		}
		contact := ghost(at, pocket, strikerReach)
		for start, margin := range margins(at, pocket) {
			if margin > best && v.clear(start, contact, strikerReach, 1<<id) {
				best = margin
			}
		}
	}
	return best
}

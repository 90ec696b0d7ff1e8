package ai

import (
	"math"

	"carrom/sim"
)

const (
	strikerReach = sim.StrikerRadius + sim.CoinRadius // between centres, touching
	coinReach    = 2 * sim.CoinRadius
	strikerLimit = sim.HalfSurface - sim.StrikerRadius // of its centre, from the middle
	coinLimit    = sim.HalfSurface - sim.CoinRadius

	// The striker's share, and a coin's, of the mass in a blow at a coin.
	strikerShare = sim.StrikerMass / (sim.StrikerMass + sim.CoinMass)
	coinShare    = 0.5
)

// geometry works strokes backwards on one board. It takes every disc to arrive
// with no spin; the predictor then says what really happens.
type geometry struct{ sim.Qualities }

// leg is where a disc must get to, and the square of the speed it needs there.
type leg struct {
	to     sim.Vec
	speed2 float64
}

func (g *geometry) speed2From(from sim.Vec, l leg) float64 {
	return l.speed2 + 2*g.Deceleration*l.to.Sub(from).Len()
}

func leftOf(v sim.Vec) sim.Vec { return sim.Vec{X: -v.Y, Y: v.X} }

// ghost returns where a disc's centre must be as it drives a coin towards a
// point along the line of centres. The frame may keep it from getting quite there.
func ghost(coin, to sim.Vec, reach float64) sim.Vec {
	limit := sim.HalfSurface - (reach - sim.CoinRadius)
	g := coin.Sub(to.Sub(coin).Unit().Scale(reach))
	return sim.Vec{X: min(max(g.X, -limit), limit), Y: min(max(g.Y, -limit), limit)}
}

// contact is ghost for a disc that comes from a point, and so throws the coin
// towards its own way. The throw depends on the cut and the cut on the throw,
// but so little that two rounds settle both.
func (g *geometry) contact(from, coin, to sim.Vec, reach float64) sim.Vec {
	at, run := ghost(coin, to, reach), to.Sub(coin)
	for round := 0; round < 2 && g.DiscFriction > 0; round++ {
		normal, way := coin.Sub(at), at.Sub(from)
		cut := normal.Cross(way) / max(normal.Dot(way), 1e-9)
		throw := min(max(cut/(3*(1+g.DiscRestitution)), -g.DiscFriction), g.DiscFriction)
		at = ghost(coin, to.Sub(leftOf(run).Scale(throw)), reach)
	}
	return at
}

// bouncePoint returns where a centre must meet an edge to come off it towards
// a point. The frame takes speed across itself, which flattens a rebound, and
// where it grips takes up to a third of the speed along itself, which steepens one.
func (g *geometry) bouncePoint(from, to sim.Vec, e sim.Edge, limit float64) sim.Vec {
	a, b := e.ToPlayer(from), e.ToPlayer(to)
	in, out, along := max(a.Y+limit, 0.01), max(b.Y+limit, 0.01)/g.FrameRestitution, math.Abs(b.X-a.X)
	// The slope of the way in, if the disc slips throughout and if it comes to roll.
	slipping, rolling := (along+out*g.FrameFriction*(1+g.FrameRestitution))/(in+out), along/(in+out*2/3)
	return e.ToBoard(sim.Vec{X: a.X + math.Copysign(in*min(slipping, rolling), b.X-a.X), Y: -limit})
}

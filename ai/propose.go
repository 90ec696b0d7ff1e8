package ai

import (
	"math"

	"carrom/match"
	"carrom/sim"
)

// kind is a family of strokes.
type kind int

const (
	direct      kind = iota // striker, coin, pocket
	bank                    // the coin goes off the frame, or runs along it
	rebound                 // the striker comes off the frame, as for a coin behind its line
	combination             // one piece drives another
	scatter                 // a blow at a piece, to move it or open a cluster
	anywhere                // any stroke at all, for what geometry does not think of
)

const (
	strikerReach = sim.StrikerRadius + sim.CoinRadius // between centres, touching
	coinReach    = 2 * sim.CoinRadius
	strikerLimit = sim.HalfSurface - sim.StrikerRadius // of its centre, from the middle
	coinLimit    = sim.HalfSurface - sim.CoinRadius

	// The share of its speed that the striker, or a coin, gives a coin that it hits full.
	strikerGives = (1 + sim.DiscRestitution) * sim.StrikerMass / (sim.StrikerMass + sim.CoinMass)
	coinGives    = (1 + sim.DiscRestitution) / 2
)

// repertoire is what a player thinks of trying.
type repertoire struct {
	kinds     []kind  // drawn from evenly, so a kind may be listed twice
	thinnest  float64 // the cosine of the thinnest cut
	hardest   float64 // the most power, after the break
	backwards bool    // whether it aims to pocket coins behind its line
}

// proposer thinks of legal strokes that may be worth trying.
type proposer struct {
	view
	layout  *sim.Layout
	edge    sim.Edge
	targets sim.Set
	repertoire
}

func newProposer(p *match.Position, st *style) proposer {
	pr := proposer{
		view: viewOf(&p.Layout, p.Edge()), layout: &p.Layout, edge: p.Edge(),
		targets: targetsOf(&p.State, p.Shooter()), repertoire: st.repertoire,
	}
	if !p.Broken {
		pr.kinds, pr.hardest = append([]kind{scatter}, st.kinds...), min(1, 1.6*st.hardest)
	}
	return pr
}

// leg is where a disc must get to, and the square of the speed it needs there.
type leg struct {
	to     sim.Vec
	speed2 float64
}

func (pr *proposer) propose(d *dice) sim.Stroke {
	const attempts = 24
	k := pr.kinds[d.below(len(pr.kinds))]
	if k == anywhere {
		return stroke(pr.place(d.between(-sim.MaxPlace, sim.MaxPlace)), d.between(-180, 180), pr.hardest*d.between(0.4, 1.1))
	}
	for i := 0; i < attempts && k != scatter; i++ {
		if s, ok := pr.pot(k, d); ok {
			return s
		}
	}
	place := pr.place(d.between(-sim.MaxPlace, sim.MaxPlace))
	run := pr.at[d.among(pr.targets)].Sub(startOf(place))
	run = run.Add(sim.Vec{X: -run.Y, Y: run.X}.Unit().Scale(strikerReach * d.between(-1, 1) * math.Sqrt(1-pr.thinnest*pr.thinnest)))
	return stroke(place, sim.South.AngleOf(run), pr.hardest*d.between(0.4, 1.1))
}

// pot works back from a pocket to the striker. It reports false if the pieces
// and the place that it drew do not allow a stroke of that kind.
func (pr *proposer) pot(k kind, d *dice) (sim.Stroke, bool) {
	id := d.among(pr.targets)
	used := sim.Set(1) << id
	goal := leg{to: sim.Pockets()[d.below(4)]}
	goal.to = goal.to.Add(sim.Vec{X: d.between(-6, 6), Y: d.between(-6, 6)})
	ok := true
	if k == bank {
		goal, ok = pr.offFrame(pr.at[id], goal, sim.Edge(d.below(4)), sim.CoinRadius, used)
	}
	if !ok || !pr.clear(pr.at[id], goal.to, coinReach, used) {
		return sim.Stroke{}, false
	}
	if k == combination && pr.on != used {
		first := d.among(pr.on &^ used)
		used |= 1 << first
		goal, ok = pr.cut(pr.at[first], pr.at[id], goal, coinReach, coinGives)
		if id = first; !ok || !pr.clear(pr.at[id], goal.to, coinReach, used) {
			return sim.Stroke{}, false
		}
	}
	return pr.strike(id, goal, k == rebound, d)
}

// strike finds a stroke that sends a piece on its way.
func (pr *proposer) strike(id int, goal leg, offFrame bool, d *dice) (sim.Stroke, bool) {
	place := pr.place(d.between(-1.1*sim.MaxPlace, 1.1*sim.MaxPlace))
	start, used := startOf(place), sim.Set(1)<<id
	from, edge := start, sim.Edge(d.below(4))
	if offFrame {
		from = bouncePoint(start, ghost(pr.at[id], goal.to, strikerReach), edge, strikerLimit)
	}
	goal, ok := pr.cut(from, pr.at[id], goal, strikerReach, strikerGives)
	if ok && offFrame {
		goal, ok = pr.offFrame(start, goal, edge, sim.StrikerRadius, used)
		used = 0
	}
	if !ok || !pr.clear(start, goal.to, strikerReach, used) {
		return sim.Stroke{}, false
	}
	least := 1.1 * math.Sqrt(goal.speed2From(start)) / sim.TopSpeed
	if least > pr.hardest || goal.to.Y < start.Y && !pr.backwards {
		return sim.Stroke{}, false
	}
	power := least + (pr.hardest-least)*d.between(0, 1)*d.between(0.3, 1)
	return stroke(place, sim.South.AngleOf(goal.to.Sub(start)), power), true
}

func (l leg) speed2From(from sim.Vec) float64 {
	return l.speed2 + 2*sim.Deceleration*l.to.Sub(from).Len()
}

// cut returns the leg of a disc that must drive the piece at coin to its goal.
func (pr *proposer) cut(from, coin sim.Vec, goal leg, reach, gives float64) (leg, bool) {
	contact := ghost(coin, goal.to, reach)
	fullness := contact.Sub(from).Unit().Dot(coin.Sub(contact)) / reach
	share := gives * fullness
	return leg{contact, goal.speed2From(coin) / (share * share)}, fullness > pr.thinnest
}

// ghost returns where a disc's centre must be as it drives a coin towards a
// point. The frame may keep it from getting quite there.
func ghost(coin, to sim.Vec, reach float64) sim.Vec {
	limit := sim.HalfSurface - (reach - sim.CoinRadius)
	g := coin.Sub(to.Sub(coin).Unit().Scale(reach))
	return sim.Vec{X: min(max(g.X, -limit), limit), Y: min(max(g.Y, -limit), limit)}
}

// offFrame returns the leg to an edge that brings a disc back to its goal.
func (pr *proposer) offFrame(from sim.Vec, goal leg, e sim.Edge, radius float64, except sim.Set) (leg, bool) {
	const lost = sim.FrameRestitution * sim.FrameRestitution
	at := bouncePoint(from, goal.to, e, sim.HalfSurface-radius)
	return leg{at, goal.speed2From(at) / lost}, at != from && pr.clear(at, goal.to, radius+sim.CoinRadius, except)
}

// bouncePoint returns where a centre must meet an edge to come off it towards
// a point. The frame takes speed only across itself, so a disc leaves it at a
// flatter angle than it came.
func bouncePoint(from, to sim.Vec, e sim.Edge, limit float64) sim.Vec {
	a, b := e.ToPlayer(from), e.ToPlayer(to)
	in, out := max(a.Y+limit, 0.01), max(b.Y+limit, 0.01)/sim.FrameRestitution
	return e.ToBoard(sim.Vec{X: a.X + (b.X-a.X)*in/(in+out), Y: -limit})
}

// vary returns a stroke near s.
func (pr *proposer) vary(s sim.Stroke, d *dice) sim.Stroke {
	size := math.Exp(d.between(-2.5, 0))
	place := pr.place(s.Millimetres() + 30*size*d.normal())
	// Aiming at the same contact from the new place keeps the idea of the stroke.
	contact := pr.edge.ToPlayer(sim.Look(pr.layout, pr.edge, s).Contact)
	angle := s.Degrees()
	if contact.Sub(startOf(s.Place)).Len() > 1 {
		angle = sim.South.AngleOf(contact.Sub(startOf(place)))
	}
	return stroke(place, angle+1.5*size*d.normal(), min(pr.hardest, s.Fraction()*(1+0.3*size*d.normal())))
}

// tap is a stroke too soft to move anything.
func (pr *proposer) tap() sim.Stroke { return stroke(pr.place(0), 0, 0) }

// place returns the free place nearest to one in millimetres.
func (pr *proposer) place(want float64) int32 {
	place, _ := pr.layout.NearestPlace(pr.edge, int32(want*1000))
	return place
}

func startOf(place int32) sim.Vec { return sim.Stroke{Place: place}.Start(sim.South) }

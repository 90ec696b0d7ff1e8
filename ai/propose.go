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

// repertoire is what a player thinks of trying.
type repertoire struct {
	kinds     []kind  // drawn from evenly, so a kind may be listed twice
	thinnest  float64 // the cosine of the thinnest cut
	hardest   float64 // the most power, after the break
	backwards bool    // whether it aims to pocket coins behind its line
}

// proposer thinks of strokes from legal places that may be worth trying.
type proposer struct {
	view
	geometry
	position *match.Position
	targets  sim.Set
	repertoire
}

func newProposer(p *match.Position, st *style) proposer {
	pr := proposer{
		view: viewOf(&p.Layout, p.Edge()), geometry: geometry{p.Surface().Qualities()}, position: p,
		targets: targetsOf(&p.State, p.Shooter()), repertoire: st.repertoire,
	}
	if !p.Broken {
		pr.kinds, pr.hardest = append([]kind{scatter}, st.kinds...), 1.6*st.hardest
	}
	if p.Rules.ForwardOnly {
		pr.backwards = false
		if pr.allBehind() {
			// Only the far frame leads to them, so even a beginner takes that long way round.
			pr.kinds, pr.hardest = append([]kind{rebound, rebound, scatter}, st.kinds...), max(pr.hardest, 0.75)
		}
	}
	if pr.hardest < 1 {
		// The same player hits harder on a slow board, to send a coin as far.
		pr.hardest *= math.Sqrt(pr.Deceleration / sim.Deceleration)
	}
	pr.hardest = min(pr.hardest, 1)
	return pr
}

// allBehind reports whether no target lies far enough ahead to be hit well by a forward stroke.
func (pr *proposer) allBehind() bool {
	for id := range pr.targets.All() {
		if pr.at[id].Y > -sim.BaseLine+sim.CoinRadius {
			return false
		}
	}
	return true
}

func (pr *proposer) propose(d *dice) sim.Stroke {
	const attempts = 24
	k := pr.kinds[d.below(len(pr.kinds))]
	if k == anywhere {
		widest := 180 - 90*one(pr.position.Rules.ForwardOnly)
		return stroke(pr.place(d.between(-sim.MaxPlace, sim.MaxPlace)), d.between(-widest, widest), pr.hardest*d.between(0.4, 1.1))
	}
	for i := 0; i < attempts && k != scatter; i++ {
		if s, ok := pr.pot(k, d); ok {
			return s
		}
	}
	return pr.blow(d)
}

// blow returns a stroke at a target, with no pocket in mind.
func (pr *proposer) blow(d *dice) sim.Stroke {
	place := pr.place(d.between(-sim.MaxPlace, sim.MaxPlace))
	start := startOf(place)
	run := pr.at[d.among(pr.targets)].Sub(start)
	run = run.Add(leftOf(run).Unit().Scale(strikerReach * d.between(-1, 1) * math.Sqrt(1-pr.thinnest*pr.thinnest)))
	if run.Y <= 0 && pr.position.Rules.ForwardOnly {
		run = pr.bouncePoint(start, start.Add(run), sim.North, strikerLimit).Sub(start)
	}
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
		goal, ok = pr.cut(pr.at[first], pr.at[id], goal, coinReach, coinShare)
		id = first
		if !ok || !pr.clear(pr.at[id], goal.to, coinReach, used) {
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
		from = pr.bouncePoint(start, ghost(pr.at[id], goal.to, strikerReach), edge, strikerLimit)
	}
	goal, ok := pr.cut(from, pr.at[id], goal, strikerReach, strikerShare)
	if ok && offFrame {
		goal, ok = pr.offFrame(start, goal, edge, sim.StrikerRadius, used)
		used = 0
	}
	if !ok || !pr.clear(start, goal.to, strikerReach, used) {
		return sim.Stroke{}, false
	}
	least := 1.1 * math.Sqrt(pr.speed2From(start, goal)) / sim.TopSpeed
	if least > pr.hardest || goal.to.Y < start.Y && !pr.backwards {
		return sim.Stroke{}, false
	}
	power := least + (pr.hardest-least)*d.between(0, 1)*d.between(0.3, 1)
	return stroke(place, sim.South.AngleOf(goal.to.Sub(start)), power), true
}

// cut returns the leg of a disc, with a share of the mass, that must drive the piece at coin to its goal.
func (pr *proposer) cut(from, coin sim.Vec, goal leg, reach, share float64) (leg, bool) {
	contact := pr.contact(from, coin, goal.to, reach)
	fullness := contact.Sub(from).Unit().Dot(coin.Sub(contact)) / reach
	gives := (1 + pr.DiscRestitution) * share * fullness
	return leg{contact, pr.speed2From(coin, goal) / (gives * gives)}, fullness > pr.thinnest
}

// offFrame returns the leg to an edge that brings a disc back to its goal.
func (pr *proposer) offFrame(from sim.Vec, goal leg, e sim.Edge, radius float64, except sim.Set) (leg, bool) {
	at := pr.bouncePoint(from, goal.to, e, sim.HalfSurface-radius)
	speed2 := pr.speed2From(at, goal) / (pr.FrameRestitution * pr.FrameRestitution)
	return leg{at, speed2}, at != from && pr.clear(at, goal.to, radius+sim.CoinRadius, except)
}

// vary returns a stroke near s.
func (pr *proposer) vary(s sim.Stroke, d *dice) sim.Stroke {
	size := math.Exp(d.between(-2.5, 0))
	place := pr.place(s.Millimetres() + 30*size*d.normal())
	// Aiming at the same contact from the new place keeps the idea of the stroke.
	p := pr.position
	contact := p.Edge().ToPlayer(p.Surface().Look(&p.Layout, p.Edge(), s).Contact)
	angle := s.Degrees()
	if contact.Sub(startOf(s.Place)).Len() > 1 {
		angle = sim.South.AngleOf(contact.Sub(startOf(place)))
	}
	return stroke(place, angle+1.5*size*d.normal(), min(pr.hardest, s.Fraction()*(1+0.3*size*d.normal())))
}

// tap is a stroke too soft to move anything.
func (pr *proposer) tap() sim.Stroke { return stroke(pr.place(0), 0, 0) }

// place returns the free and legal place nearest to one in millimetres.
func (pr *proposer) place(want float64) int32 {
	place, _ := pr.position.NearestPlace(int32(want * 1000))
	return place
}

func startOf(place int32) sim.Vec { return sim.Stroke{Place: place}.Start(sim.South) }

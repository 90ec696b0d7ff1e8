package coach

import (
	"math"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Aim is what was wrong with a stroke's direction.
type Aim int

// The faults of aim. Thin and Thick are for a cut; the others are as the shooter sees them.
const (
	OnLine Aim = iota
	Thin
	Thick
	Left
	Right
)

// Pace is what was wrong with a stroke's power.
type Pace int

// The faults of power.
const (
	GoodPace Pace = iota
	Soft
	Hard
	Followed // so hard that the striker followed a piece into its pocket
	RanOn    // so hard that the striker found a pocket of its own
)

// Miss is how a stroke differs from the one that its player most likely meant.
type Miss struct {
	Aim     Aim
	Degrees float64 // by which the aim was off, unless it was OnLine
	Pace    Pace
	Meant   sim.Stroke // from the same place; it succeeds
	// Thrown is set for a cut that was true by the line of centres, and missed
	// because the board throws a coin towards the striker's way.
	Thrown bool
}

// The strokes that a player might have meant lie within sweep steps either side
// of the one played. A window under narrowest steps wide is a fluke.
const (
	sweepStep = 0.1 // degrees
	sweep     = 140
	narrowest = 3
)

// window is a run of directions, in steps from the one played, that all succeed.
type window struct {
	first, last int
	factor      float64 // of the power played
}

func (w window) middle() float64 { return float64(w.first+w.last) / 2 * sweepStep }

func (w window) holdsAim() bool { return w.first <= 0 && w.last >= 0 }

// Diagnose says how a legal stroke missed. It reports false if the stroke
// succeeds, or if no stroke like it does. It runs the predictor at most 2,100 times.
func Diagnose(p *match.Position, s sim.Stroke) (Miss, bool) {
	played := p.Foresee(s)
	if Succeeds(p, &played) {
		return Miss{}, false
	}
	var (
		best window
		top  float64
	)
	for _, factor := range append(pacesOnLine(p, s), 1, 0.75, 1.35, 0.5, 2) {
		if factor > 1 && s.Fraction() > 0.95 {
			continue
		}
		for _, w := range windows(p, s, factor) {
			if k := likelihood(p, &played, w); k > top {
				best, top = w, k
			}
		}
	}
	if top == 0 {
		return Miss{}, false
	}
	m := Miss{Meant: Vary(s, best.middle(), best.factor), Pace: paceOf(p, &played, best.factor)}
	if !best.holdsAim() {
		m.Aim, m.Degrees = aimOf(p, s, m.Meant), math.Abs(best.middle())
		m.Thrown = m.Aim == Thick && isThrown(p, s)
	}
	return m, true
}

// isThrown reports whether the piece that a stroke hits would be bound for a pocket, but for throw.
func isThrown(p *match.Position, s sim.Stroke) bool {
	bound := func(on sim.Surface) bool {
		sight := on.Look(&p.Layout, p.Edge(), s)
		return sight.Piece >= 0 && fromPocket(sight.Path) < sim.PocketRadius+0.01
	}
	return bound(sim.Classic) && !bound(p.Surface())
}

// pacesOnLine returns the nearest factors, softer and harder, by which the power
// alone would mend a stroke. Near a pocket there is little between stopping short and following in.
func pacesOnLine(p *match.Position, s sim.Stroke) []float64 {
	const steps, enough = 50, 10 // of 3% each
	var factors []float64
	for _, ratio := range []float64{1 / 1.03, 1.03} {
		first, run := 0, 0
		for step := 1; step <= steps && run < enough; step++ {
			if works(p, Vary(s, 0, math.Pow(ratio, float64(step)))) {
				first, run = step-run, run+1
			} else if run > 0 {
				break
			}
		}
		if run > 0 {
			factors = append(factors, math.Pow(ratio, float64(first)+float64(run-1)/2))
		}
	}
	return factors
}

func windows(p *match.Position, s sim.Stroke, factor float64) []window {
	var found []window
	run := 0
	for step := -sweep; step <= sweep+1; step++ {
		if step <= sweep && works(p, Vary(s, float64(step)*sweepStep, factor)) {
			run++
			continue
		}
		if run >= narrowest {
			found = append(found, window{step - run, step - 1, factor})
		}
		run = 0
	}
	return found
}

// likelihood weighs a window as the player's intention: wide, near, at the
// power played, and sinking the very piece that the striker is sent at.
func likelihood(p *match.Position, played *match.Move, w window) float64 {
	meant := p.Foresee(Vary(played.Stroke, w.middle(), w.factor))
	if !Succeeds(p, &meant) {
		return 0
	}
	gap := float64(max(w.first, -w.last, 0)) * sweepStep
	k := math.Sqrt(float64(w.last-w.first+1)) / (1 + gap*gap/9)
	if w.factor != 1 {
		k *= 0.35 / (1 + math.Abs(math.Log(w.factor)))
	}
	if piece := p.Surface().Look(&p.Layout, p.Edge(), meant.Stroke).Piece; piece < 0 || !meant.Outcome.Pocketed.Has(piece) {
		if w.factor > 1 && w.last-w.first < 3*narrowest {
			return 0 // hit hard enough, something always falls
		}
		k *= 0.1
	}
	if played.Ruling.Reasons.Has(rules.CoinsReturned) && w.factor < 1 && w.holdsAim() {
		k *= 20 // the coin did go in
	}
	return k
}

func aimOf(p *match.Position, played, meant sim.Stroke) Aim {
	const reach = sim.StrikerRadius + sim.CoinRadius
	const fullBall, wide = 0.17 * reach, 1.3 * reach // a cut of under 10°, and well past the piece
	edge := p.Edge()
	if piece := p.Surface().Look(&p.Layout, edge, meant).Piece; piece >= 0 {
		run := p.Layout.At[piece].Vec().Sub(played.Start(edge))
		was, wanted := played.Direction(edge).Cross(run), meant.Direction(edge).Cross(run)
		switch {
		case math.Abs(wanted) < fullBall, math.Abs(was) > wide:
		case was/wanted > 1:
			return Thin
		default:
			return Thick
		}
	}
	if meant.Direction(edge).Cross(played.Direction(edge)) > 0 {
		return Left
	}
	return Right
}

func paceOf(p *match.Position, played *match.Move, factor float64) Pace {
	switch {
	case factor == 1:
		return GoodPace
	case factor > 1:
		return Soft
	case !played.Outcome.StrikerPocketed:
		return Hard
	}
	_, film := p.Surface().Play(&p.Layout, p.Edge(), played.Stroke)
	var filled [4]bool
	for _, e := range film.Events {
		if e.Kind != sim.Fell {
			continue
		}
		if e.Disc == sim.Striker && filled[e.Other] {
			return Followed
		}
		filled[e.Other] = true
	}
	return RanOn
}

// Package coach says what went wrong with a stroke or a game, and keeps a free
// board for practice. It finds its strokes with the bots' search, and knows
// nothing of the screen or of any language.
package coach

import (
	"math/rand/v2"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// HumanHand is the hand that the coach advises and measures puzzles by: that of
// a careful player with a finger and the aim line.
func HumanHand() ai.Hand { return ai.Hand{AimError: 1, PowerError: 0.05} }

// Vary returns a legal stroke turned so many degrees to the left, with its
// power multiplied by a factor.
func Vary(s sim.Stroke, degrees, factor float64) sim.Stroke {
	varied, err := sim.NewStroke(s.Millimetres(), s.Degrees()+degrees, min(max(s.Fraction()*factor, 1e-6), 1))
	if err != nil {
		return s
	}
	return varied
}

// Slip returns what a hand makes of a stroke on one try.
func Slip(s sim.Stroke, hand ai.Hand, dice *rand.Rand) sim.Stroke {
	return Vary(s, dice.NormFloat64()*hand.AimError, 1+dice.NormFloat64()*hand.PowerError)
}

// Succeeds reports whether a move pocketed for its shooter and came to no
// harm: no foul, no early queen and no lost board.
func Succeeds(p *match.Position, m *match.Move) bool {
	return m.Scored() && !m.Ruling.Reasons.Has(rules.EarlyQueen) && !p.LostBy(m)
}

// works reports whether the rules allow a stroke from a free place, and it succeeds.
func works(p *match.Position, s sim.Stroke) bool {
	m := p.Foresee(s)
	return p.Allows(s) && Succeeds(p, &m)
}

// Compose returns a position with these pieces on the board and a shooter at an
// edge, who plays for some coins: rules.Whites, rules.Blacks or rules.Coins.
// Whatever is off the board counts as fairly won. Where a colour has run out,
// so that a game by colour would be over, the shooter plays for every coin.
func Compose(l sim.Layout, edge sim.Edge, coins sim.Set) match.Position {
	left := l.On
	r := rules.Rules{Players: 4, Length: rules.OneBoard, Queen: rules.AnyTime}
	if coins == rules.Coins || left&rules.Whites == 0 || left&rules.Blacks == 0 {
		r.Scoring = rules.ByPoints
	}
	p := match.Position{State: rules.New(r.WithDefaults()), Layout: l}
	p.Left, p.Broken, p.Turn, p.Breaker = left, true, int(edge), int(edge)
	if coins == rules.Blacks {
		p.Breaker = (p.Turn + 1) % r.Players
	}
	me := p.Shooter()
	p.Held[me].Add(p.CoinsOf(me) &^ left)
	p.Held[(me+1)%p.Rules.Sides()].Add(rules.Coins &^ p.CoinsOf(me) &^ left)
	if left&rules.TheQueen == 0 {
		p.Queen = rules.Queen{State: rules.Covered, Side: me}
	}
	return p
}

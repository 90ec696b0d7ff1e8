package match

import (
	"slices"

	"carrom/rules"
)

// LastRuled returns the game just after the latest entry that is Ruled and
// has not been taken back, or nil if there is none.
func (g *Game) LastRuled() *Game { return g.ruled }

// Standing returns the game after each entry that is Ruled and
// has not been taken back, in order. The position before one is its Prev's.
func (g *Game) Standing() []*Game {
	var standing []*Game
	for at := g.ruled; at != nil; at = at.prev.ruled {
		standing = append(standing, at)
	}
	slices.Reverse(standing)
	return standing
}

// Boards returns the game at the end of each board that stands: the scorecard.
func (g *Game) Boards() []*Game {
	return slices.DeleteFunc(g.Standing(), func(at *Game) bool { return !at.entry.Move.Ruling.Reasons.Has(rules.BoardOver) })
}

// Slam returns the slam that the latest entry completes.
func (g *Game) Slam() rules.Slam {
	if g.entry.Kind != Stroke {
		return rules.NoSlam
	}
	return g.entry.Move.Ruling.Slam(!g.prev.visits[g.prev.position.Shooter()])
}

// visits says which sides have finished a turn on this board since it was broken.
type visits [rules.MaxPlayers]bool

func (v visits) after(before *Position, r *rules.Ruling) visits {
	if r.Racked() {
		return visits{}
	}
	if r.Reasons.Has(rules.TurnPassed) && r.Next.Broken {
		v[before.Shooter()] = true
	}
	return v
}

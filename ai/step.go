package ai

import (
	"context"

	"carrom/match"
	"carrom/sim"
)

// Action is what a bot does next: it places coins, or else it shoots.
type Action struct {
	Placing *sim.Layout // nil for a stroke
	Decision
}

// Step returns the action of the seat that p.Actor names, as Place or Think would give it.
func Step(ctx context.Context, p *match.Position, level match.Level, seed uint64) (Action, error) {
	if _, coins := p.Placer(); coins != 0 {
		return Action{Placing: new(Place(p))}, nil
	}
	d, err := Think(ctx, p, level, seed)
	return Action{Decision: d}, err
}

// Apply returns the game after the action.
func (a Action) Apply(g *match.Game) (*match.Game, error) {
	if a.Placing != nil {
		return g.Place(*a.Placing)
	}
	return g.Play(a.Played)
}

package club

import (
	"context"
	"math/rand/v2"
	"slices"

	"carrom/ai"
	"carrom/club"
	"carrom/match"
	"carrom/ui/loop/task"
)

// botGame is a game between bots, which they play unseen while the event's page is in view.
// Nothing of it is stored until it ends.
type botGame struct {
	sitting club.Sitting
	game    *match.Game // nil if there is none
	work    task.Latest
}

func (b *botGame) scores(f *club.Fixture) (scores []int, playing bool) {
	if b.game == nil || f.Playing == nil || *f.Playing != b.sitting {
		return nil, false
	}
	return b.game.Position().Scores[:2], true
}

// playBots goes on with the bots' game, or begins their next, and marks it as under way in an event just read.
func (p *page) playBots() {
	b, e := &p.bots, p.event
	if b.game != nil && e.Begin(b.sitting) != nil { // its result was entered, or undone by a correction
		b.work.Stop()
		b.game = nil
	}
	if b.game == nil {
		next := e.Next()
		i := slices.IndexFunc(next, func(f *club.Fixture) bool { return botsOnly(e, f) })
		if i < 0 || endless(e) {
			return
		}
		g, err := match.New(p.header(next[i], club.OnDevice))
		if err != nil {
			p.app.Troubles.Complain(p.app.T("trouble.start"), err)
			return
		}
		b.game, b.sitting = g, next[i].Sitting(club.OnDevice)
		b.sitting.Game = g.Header().ID
		_ = e.Begin(b.sitting) // Next offered it
	}
	if !b.work.Busy() {
		p.moveBot()
	}
}

// endless reports whether the bots would stay on for ever, with nobody to take the board from them.
func endless(e *club.Event) bool {
	return e.Estimate().Games == 0 && len(e.Rounds) == 0 && !slices.ContainsFunc(e.Queue, func(entrant int) bool { return slices.ContainsFunc(e.Entrants[entrant], isPerson) })
}

func (p *page) moveBot() {
	a, b, before := p.app, &p.bots, p.bots.game
	b.work.Think(a.Loop, func(ctx context.Context) func() {
		g, err := botMove(ctx, before)
		return func() {
			if err != nil {
				a.Troubles.Complain(a.T("trouble.move"), err)
				return
			}
			b.game = g
			if g.Over() {
				p.recordBots()
				return
			}
			if g.Position().Scores != before.Position().Scores {
				a.Rebuild()
			}
			p.moveBot()
		}
	})
}

func botMove(ctx context.Context, g *match.Game) (*match.Game, error) {
	position := g.Position()
	action, err := ai.Step(ctx, position, g.Players()[position.Actor()].Level, rand.Uint64())
	if err != nil {
		return nil, err
	}
	return action.Apply(g)
}

// recordBots has a level game played again, where it needs a winner.
func (p *page) recordBots() {
	a, g := p.app, p.bots.game
	r, _ := p.bots.sitting.ResultOf(g)
	p.bots.game = nil
	if r.Winner == club.Drawn && !p.event.MayDraw(p.event.Fixture(r.Fixture)) {
		p.Reload()
		return
	}
	p.changeAfter(func() error {
		_, err := a.Library.Keep(g)
		return err
	}, func(e *club.Event) error { return e.Record(r) }, nil)
}

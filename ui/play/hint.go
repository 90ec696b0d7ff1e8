package play

import (
	"context"
	"math/rand/v2"
	"slices"

	"carrom/ai"
	"carrom/coach"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/loop"
)

// hint is the coach's advice for the stroke in hand.
type hint struct {
	cancel context.CancelFunc // set from the asking until the turn ends
	advice *ai.Advice
}

// offersHints reports whether this is a game against bots, on this device alone.
func (p *Page) offersHints() bool {
	return p.company == nil && slices.ContainsFunc(p.shown.Players(), match.Player.IsBot)
}

func (p *Page) mayHint() bool { return p.offersHints() && p.phase == asking }

func (p *Page) askHint() {
	if p.hint.advice != nil {
		p.pad.Suggest(p.hint.advice.Stroke)
	}
	if p.hint.cancel != nil {
		return
	}
	turn, cancel := context.WithCancel(context.Background())
	p.hint.cancel = cancel
	position := p.shown.Position()
	p.refresh()
	p.app.Loop.Go(func() func() {
		ctx, done := context.WithTimeout(turn, loop.ThinkingTime)
		defer done()
		advice, err := ai.Teach(ctx, position, coach.HumanHand(), rand.Uint64())
		return func() {
			if err == nil && turn.Err() == nil {
				p.showHint(position, advice)
			}
		}
	})
}

func (p *Page) showHint(position *match.Position, advice ai.Advice) {
	p.hint.advice = &advice
	_, film := sim.Play(&position.Layout, position.Edge(), advice.Stroke)
	p.view.SetMarks(board.Advice(film, advice.Flukes))
	p.pad.Suggest(advice.Stroke)
	if t, ok := p.table.(*local); ok {
		t.markHint()
		p.Sync()
	}
}

func (p *Page) dropHint() {
	if p.hint.cancel != nil {
		p.hint.cancel()
	}
	p.hint = hint{}
	p.view.SetMarks(nil)
}

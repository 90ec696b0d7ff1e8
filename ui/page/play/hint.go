package play

import (
	"slices"

	"carrom/ai"
	"carrom/match"
)

// hint is the coach's advice for the stroke in hand.
type hint struct {
	asked  bool
	advice *ai.Advice
}

// offersHints reports whether this is a game against bots, on this device alone.
func (p *Page) offersHints() bool {
	return p.company == nil && slices.ContainsFunc(p.shown.Players(), match.Player.IsBot)
}

func (p *Page) mayHint() bool { return p.offersHints() && p.phase == asking }

func (p *Page) askHint() {
	if p.hint.advice != nil {
		p.stage.Pad.Suggest(p.hint.advice.Stroke)
	}
	if p.hint.asked {
		return
	}
	p.hint.asked = true
	p.refresh()
	position := p.shown.Position()
	p.stage.Hint(position, func(advice ai.Advice, err error) {
		if p.hint.asked = err == nil; err == nil {
			p.hint.advice = &advice
			p.stage.Advise(position, advice.Stroke, advice.Flukes)
			if p.local != nil {
				p.local.markHint()
			}
		}
		p.refresh()
	})
}

package play

import (
	"context"
	"math/rand/v2"

	"carrom/ai"
	"carrom/match"
	"carrom/ui/loop"
)

// bot thinks about one position at a time, off the main thread.
type bot struct {
	loop     loop.Loop
	about    string // the hash of the game being thought about
	cancel   context.CancelFunc
	decision *ai.Decision
}

// prepare starts thinking as soon as the record says that it is a bot's turn,
// which is while the stroke before is still being shown.
func (b *bot) prepare(g *match.Game, ours bool, ready func()) {
	position := g.Position()
	level := g.Players()[position.Turn].Level
	if b.about == g.Hash() {
		return
	}
	b.stop()
	if !ours || level == "" || g.Over() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), loop.ThinkingTime)
	b.about, b.cancel = g.Hash(), cancel
	b.loop.Go(func() func() {
		defer cancel()
		// A game's own position always has room for a stroke, so only cancelling fails.
		d, err := ai.Think(ctx, position, level, rand.Uint64())
		return func() {
			if err == nil && b.about == g.Hash() {
				b.decision = &d
				ready()
			}
		}
	})
}

func (b *bot) stop() {
	if b.cancel != nil {
		b.cancel()
	}
	*b = bot{loop: b.loop}
}

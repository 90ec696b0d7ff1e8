package review

import (
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/ui/uitest"
)

// must unwraps what cannot fail in these tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// game returns a person's game against a bot, with so many strokes or to its end.
func game(t *testing.T, length rules.Length, strokes int) *match.Game {
	g := must(match.New(match.NewHeader(rules.Rules{Length: length}.WithDefaults(), []match.Player{{}, {Level: match.Medium}})))
	for !g.Over() && g.Strokes() < strokes {
		g = must(g.Play(must(ai.Think(t.Context(), g.Position(), match.Medium, uint64(g.Len()))).Played))
	}
	return g
}

// rest waits until nothing on the page asks for frames.
func rest(r *uitest.Rig) {
	r.Run(200 * time.Millisecond)
	r.Until("rest", func() bool { return !r.Clock.Animating() })
}

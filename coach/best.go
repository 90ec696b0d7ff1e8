package coach

import (
	"context"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Highlight is a stroke to be proud of.
type Highlight struct {
	Game     *match.Game // its latest entry is the stroke
	Chance   float64     // that it pockets for the hand
	Pocketed int         // of the shooter's coins and the queen
}

// Best returns the best stroke of a game: the one that did most, against the
// longest odds. It is a person's, if any played. A break or a fluke counts for
// little. Game is nil if no stroke succeeded.
func Best(ctx context.Context, g *match.Game, hand ai.Hand) (Highlight, error) {
	var (
		best Highlight
		most float64
	)
	for _, at := range reviewed(g) {
		p, move := at.Prev().Position(), at.Last().Move
		if !Succeeds(p, &move) || !playsAsRecorded(p, &move) {
			continue
		}
		chance, err := ai.Chance(ctx, p, move.Stroke, hand, uint64(at.Strokes()))
		if err != nil {
			return Highlight{}, err
		}
		mine := move.Outcome.Pocketed & (p.CoinsOf(p.Shooter()) | rules.TheQueen)
		if m := merit(p, &move, mine, chance); m > most {
			best, most = Highlight{at, chance, mine.Len()}, m
		}
	}
	return best, nil
}

func merit(p *match.Position, m *match.Move, mine sim.Set, chance float64) float64 {
	// A stroke that was not aimed at what fell may still be meant, if it would work again.
	const repeatable, luck, sure = 0.3, 0.1, 0.25
	done := float64(mine.Len())
	if m.Ruling.Reasons.Has(rules.QueenCovered | rules.BoardOver) {
		done += 0.5
	}
	hit := p.Surface().Look(&p.Layout, p.Edge(), m.Stroke).Piece
	if !p.Broken || chance < repeatable && (hit < 0 || !mine.Has(hit)) {
		done *= luck
	}
	return done * (sure + 1 - chance)
}

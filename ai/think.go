// Package ai is the bots and the coach: a position gives a stroke. It proposes
// strokes, tries them on the predictor under a hand's errors and has the real
// referee judge them. It knows nothing of records, peers or the screen.
package ai

import (
	"context"
	"errors"

	"carrom/match"
	"carrom/sim"
)

// Decision is a bot's stroke.
type Decision struct {
	Intended sim.Stroke
	Played   sim.Stroke // Intended with the level's hand error in it
	Searched int        // strokes simulated
}

// ErrNoRoom is returned for a position in which the striker has nowhere to stand.
var ErrNoRoom = errors.New("coins leave the striker no room on the base line")

// Think chooses the shooter's stroke, on every core. The same position, level
// and seed give the same decision, however many cores there are. Give each
// stroke a seed of its own: a miss may leave the position as it was.
//
// Once a deadline of ctx passes, Think returns the best stroke so far and no
// error. If ctx is cancelled it returns ctx.Err() at once.
func Think(ctx context.Context, p *match.Position, level match.Level, seed uint64) (Decision, error) {
	if _, err := match.ParseLevel(string(level)); err != nil {
		return Decision{}, err
	}
	st, seed := styleOf(level), seedAt(p, seed)
	intended, searched, err := choose(ctx, p, st, seed)
	if err != nil {
		return Decision{}, err
	}
	d := newDice(seed, forPlaying, 0)
	return Decision{intended, st.hand.play(p, intended, d.slip()), searched}, nil
}

func checkPlayable(p *match.Position) error {
	if p.Over() {
		return match.ErrOver
	}
	if err := p.Check(); err != nil {
		return err
	}
	if _, ok := p.NearestPlace(0); !ok {
		return ErrNoRoom
	}
	return nil
}

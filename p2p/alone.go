package p2p

import (
	"fmt"

	"carrom/match"
)

// Alone returns a game for this device alone that stands where a table's game
// does, with bots in place of everyone but the owner of one seat. It has an id
// of its own, since the table may yet bring the first to another end. It plays
// every stroke again, so keep it off a window's thread.
func Alone(game *match.Game, seat int, owner match.Player, level match.Level) (*match.Game, error) {
	first := game.Header()
	for n := range first.Players {
		first.Players[n].Name = match.CleanName(first.Players[n].Name)
	}
	alone, err := match.New(match.NewHeader(first.Rules, first.Players))
	for _, at := range game.History()[1:] {
		if err == nil {
			alone, err = replay(alone, at.Last())
		}
	}
	for n, now := range game.Players() {
		want := now
		if n == seat {
			want = owner
		} else if !now.IsBot() {
			want = match.Player{Level: level}
		}
		if err == nil && want != now {
			alone, err = alone.Replace(n, want)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return alone, nil
}

// replay makes in one game the entry that was made in another.
func replay(game *match.Game, e match.Entry) (*match.Game, error) {
	switch e.Kind {
	case match.Stroke:
		return game.Play(e.Move.Stroke)
	case match.Place:
		return game.Place(e.Move.Settled)
	case match.Timeout:
		return game.Timeout()
	case match.Replace:
		return game.Replace(e.Seat, e.Player)
	}
	return nil, fmt.Errorf("a game cannot go on from a %s", e.Kind)
}

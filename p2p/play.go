package p2p

import (
	"fmt"
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/sim"
)

const sayGap = 2 * time.Second

// Shoot makes the stroke of the Local seat whose turn it is. The game is the
// Snapshot.Game that the stroke was chosen in: if the table has moved on, as it
// may while a bot thinks, Shoot returns ErrNotNow. An illegal stroke is
// ErrInvalid. At the host the stroke is then in Game, and at a guest in Pending.
func (t *Table) Shoot(game *match.Game, s sim.Stroke) error {
	return t.act(func(now *Snapshot) error {
		if !now.CanShoot || game == nil || game.Hash() != t.game.Hash() {
			return ErrNotNow
		}
		next, err := t.game.Play(s)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrInvalid, err)
		}
		t.role.shoot(next)
		return nil
	})
}

// Aim shows the others where the striker stands and points, with a Power of
// zero until the pull. Call it on every move of the finger: only the latest is
// sent, some 15 times a second. It does nothing unless CanShoot.
func (t *Table) Aim(s sim.Stroke) {
	_ = t.act(func(now *Snapshot) error {
		if now.CanShoot && wire.ValidAim(s) {
			t.setAim(s)
		}
		return nil
	})
}

// Say shows a phrase to everyone connected, from the Lobby on. More than one in
// two seconds is ErrTooFast.
func (t *Table) Say(p Phrase) error {
	return t.act(func(now *Snapshot) error {
		switch {
		case !slices.Contains(Phrases(), p):
			return ErrInvalid
		case now.Me < 0 || !now.Connected:
			return ErrNotNow
		case time.Since(t.spoke) < sayGap:
			return ErrTooFast
		}
		t.spoke = time.Now()
		t.hear(now.Me, string(p))
		return nil
	})
}

// hear passes over a phrase that only a later release knows.
func (t *Table) hear(seat int, phrase string) {
	if slices.Contains(Phrases(), Phrase(phrase)) {
		t.said = Said{t.said.Count + 1, seat, Phrase(phrase)}
	}
}

// Resign gives up, while Playing. With two sides the other wins. With more, a
// medium bot stands in and the player may watch. A guest's resignation shows in
// Game once the host has it.
func (t *Table) Resign() error {
	return t.act(func(now *Snapshot) error {
		if now.Phase != Playing || now.Seats[now.Me].StandIn {
			return ErrNotNow
		}
		return t.role.resign()
	})
}

// Retake agrees, while Disputed, that the record go back to just before the
// refused stroke. It does when the host and every guest who plays have agreed.
func (t *Table) Retake() error { return t.during(Disputed, t.role.retake) }

// Abandon ends a Disputed game for everyone, with no winner. One player's word is enough.
func (t *Table) Abandon() error { return t.during(Disputed, t.role.abandon) }

// Rematch asks, when the game is Over, for another with the same seats and rules.
// It starts when everyone has asked. If someone has left, or the host removes
// someone who does not answer, the table goes back to the Lobby instead.
func (t *Table) Rematch() error { return t.during(Over, t.role.rematch) }

// Reconnect tries the network again at once. Call it when a phone returns from
// the background. It does no harm to a connection that works.
func (t *Table) Reconnect() { t.update(t.role.reconnect) }

func (t *Table) during(phase Phase, do func()) error {
	return t.act(func(now *Snapshot) error {
		if now.Phase != phase {
			return ErrNotNow
		}
		do()
		return nil
	})
}

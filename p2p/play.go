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
	return t.move(game, false, func() (*match.Game, error) { return game.Play(s) })
}

// Place is Shoot for a seat that CanPlace. It puts the returned coins where the
// layout has them; the position's own layout accepts the referee's spots.
func (t *Table) Place(game *match.Game, to sim.Layout) error {
	return t.move(game, true, func() (*match.Game, error) { return game.Place(to) })
}

func (t *Table) move(game *match.Game, placing bool, play func() (*match.Game, error)) error {
	if game == nil {
		return t.act(func(*Snapshot) error { return ErrNotNow })
	}
	next, err := play() // outside the lock, for the physics takes a while
	return t.act(func(now *Snapshot) error {
		switch {
		case !now.CanShoot && !now.CanPlace || now.CanPlace != placing || game.Hash() != t.game.Hash():
			return ErrNotNow
		case err != nil:
			return fmt.Errorf("%w: %w", ErrInvalid, err)
		}
		t.role.shoot(next)
		return nil
	})
}

// Ready says that this device's player has seen a position, so that their clock
// may start. Without it the clock starts by itself, a good while later.
func (t *Table) Ready(game *match.Game) { t.update(func() { t.seen = game.Hash() }) }

// Hold stops this player's clock while they have paused or put the phone away, or lets it go on.
func (t *Table) Hold(held bool) { t.update(func() { t.held = held }) }

// Aim shows the others where the striker stands and points, with a Power of
// zero until the pull. Call it on every move of the finger: only the latest is
// sent, some 15 times a second. It does nothing unless CanShoot.
func (t *Table) Aim(s sim.Stroke) {
	t.update(func() {
		if t.now.CanShoot && !t.role.catchingUp() && wire.ValidAim(s) {
			t.setAim(s)
			t.seen = t.game.Hash()
		}
	})
}

// Say shows a phrase to everyone connected, from the Lobby on. More than one in
// two seconds is ErrTooFast.
func (t *Table) Say(p Phrase) error {
	return t.act(func(now *Snapshot) error {
		switch {
		case !slices.Contains(Phrases(), p):
			return ErrInvalid
		case now.Seats == nil || !now.Connected:
			return ErrNotNow
		case time.Since(t.spoke.at) < sayGap:
			return ErrTooFast
		}
		if t.spoke = (utterance{p, time.Now()}); now.Watching {
			t.remarker = ""
			t.hearWatcher(match.CleanName(t.options.Name), string(p))
		} else {
			t.hear(now.Me, string(p))
		}
		return nil
	})
}

// hear passes over a phrase that only a later release knows.
func (t *Table) hear(seat int, phrase string) {
	if slices.Contains(Phrases(), Phrase(phrase)) {
		t.said = Said{t.said.Count + 1, seat, Phrase(phrase)}
	}
}

func (t *Table) hearWatcher(name, phrase string) {
	if slices.Contains(Phrases(), Phrase(phrase)) {
		t.remark = Remark{t.remark.Count + 1, name, Phrase(phrase)}
	}
}

// Resign gives up, while Playing. With two sides the other wins. With more, a
// medium bot stands in and the player may watch. A guest's resignation shows in
// Game once the host has it.
func (t *Table) Resign() error {
	return t.act(func(now *Snapshot) error {
		if now.Phase != Playing || now.Watching || now.Seats[now.Me].StandIn {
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

// Rematch asks, when the game is Over, for another with the same seats and rules,
// in which the next seat breaks first, unless a player has the first release.
// It starts when everyone has asked. If someone has left, or the host removes
// someone who does not answer, the table goes back to the Lobby instead.
func (t *Table) Rematch() error {
	if t.Snapshot().Single {
		return ErrNotNow
	}
	return t.during(Over, t.role.rematch)
}

// Reconnect tries the network again at once. Call it when a phone returns from
// the background. It does no harm to a connection that works.
func (t *Table) Reconnect() { t.update(t.role.reconnect) }

func (t *Table) during(phase Phase, do func()) error {
	return t.act(func(now *Snapshot) error {
		if now.Phase != phase || now.Watching {
			return ErrNotNow
		}
		do()
		return nil
	})
}

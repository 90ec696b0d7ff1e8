package p2p

import (
	"fmt"
	"slices"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/sim"
)

// Snapshot returns the table as it is now.
func (t *Table) Snapshot() Snapshot { return t.latest.Load().snapshot }

// Changed signals, to one receiver, that Snapshot has something new. Signals
// that were not taken merge into one, and the first is already waiting. The
// channel is closed with PutAway.
func (t *Table) Changed() <-chan struct{} { return t.changed }

// Shoot makes the stroke of the Local seat whose turn it is, which is then in
// Pending. The game is the Snapshot.Game that the stroke was chosen in: if the
// table has moved on, as it may while a bot thinks, Shoot returns ErrNotNow.
// An illegal stroke is ErrInvalid.
func (t *Table) Shoot(game *match.Game, s sim.Stroke) error {
	return t.move(game, t.Snapshot().Can.Shoot, func() (*match.Game, error) { return game.Play(s) })
}

// Place is Shoot for coins that have returned. It puts them where the layout has
// them; the position's own layout accepts the referee's spots.
func (t *Table) Place(game *match.Game, to sim.Layout) error {
	return t.move(game, t.Snapshot().Can.Place, func() (*match.Game, error) { return game.Place(to) })
}

// move runs the physics on the caller's goroutine.
func (t *Table) move(game *match.Game, can bool, play func() (*match.Game, error)) error {
	switch now := t.Snapshot(); {
	case now.Phase == Ended:
		return ErrClosed
	case !can || game == nil || now.Game == nil || game.Hash() != now.Game.Hash():
		return ErrNotNow
	}
	next, err := play()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return t.do(action{verb: doMove, game: next})
}

// Ready says that this device's player has seen a position, so that their clock
// may start. Without it the clock starts by itself, a good while later.
func (t *Table) Ready(game *match.Game) { t.post(action{verb: doReady, game: game}) }

// Hold stops this player's clock while they have paused or put the phone away, or lets it go on.
func (t *Table) Hold(held bool) {
	if held {
		t.post(action{verb: doHold})
	} else {
		t.post(action{verb: doGoOn})
	}
}

// Aim shows the others where the striker stands and points, with a Power of
// zero until the pull. Call it on every move of the finger: only the latest is
// sent, some 15 times a second. It does nothing unless Can.Shoot.
func (t *Table) Aim(s sim.Stroke) {
	if wire.ValidAim(s) {
		t.post(action{verb: doAim, aim: s})
	}
}

// Say shows a phrase to everyone connected. More than one in two seconds is ErrTooFast.
func (t *Table) Say(p Phrase) error {
	if !slices.Contains(Phrases(), p) {
		return ErrInvalid
	}
	return t.do(action{verb: doSay, phrase: p})
}

// Resign gives up. With two sides the other wins. With more, a medium bot stands
// in and the player may watch. A guest's resignation shows in Game once the host has it.
func (t *Table) Resign() error { return t.do(action{verb: doResign}) }

// Retake agrees that the record go back to just before the refused stroke. It
// does when the host and every guest who plays have agreed.
func (t *Table) Retake() error { return t.do(action{verb: doRetake}) }

// Abandon ends a game for everyone, with no winner. One player's word is enough.
func (t *Table) Abandon() error { return t.do(action{verb: doAbandon}) }

// Rematch asks for another game with the same seats and rules, in which the next
// seat breaks first. It starts when everyone has asked. If someone has left, or
// the host removes someone who does not answer, the table goes back to the Lobby instead.
func (t *Table) Rematch() error { return t.do(action{verb: doRematch}) }

// Reconnect tries the network again at once. Call it when a phone returns from
// the background. It does no harm to a connection that works.
func (t *Table) Reconnect() { signal(t.recheck) }

// Close leaves the table for now, and keeps it saved for Resume. To the others
// this device is Out. A table whose game is Settled is left for good instead.
// After Close or Leave, neither does anything more.
func (t *Table) Close() { _ = t.do(action{verb: doClose}) }

// Leave quits the table for good, at the cost that Snapshot.Leaving gives, and
// hands the game to Options.Keep. A guest first waits up to two seconds for the
// host to record that cost. The host's leaving ends the table for all, with ErrHostLeft.
func (t *Table) Leave() { _ = t.do(action{verb: doLeave}) }

// PutAway is closed once Close or Leave has done with the data folder, so that
// Unfinished and Resume find the table as it was left. Snapshot is then the last.
func (t *Table) PutAway() <-chan struct{} { return t.putAway }

// Done is closed when the table has also said its farewells and closed its
// sockets, some seconds later at worst. A program waits for it before it exits.
func (t *Table) Done() <-chan struct{} { return t.done }

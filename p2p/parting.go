package p2p

import (
	"cmp"
	"slices"
	"time"

	"carrom/match"
)

// resignWait is how long a guest who quits waits for the host to record it.
const resignWait = 2 * time.Second

// Done is closed when the table has ended, said its farewells and closed its
// sockets: some seconds after Close or Leave at worst. A program waits for it before it exits.
func (t *Table) Done() <-chan struct{} { return t.done }

// PutAway is closed once Close, Leave or Quit has done with the data folder, so
// that Unfinished and Resume find the table as it was left.
func (t *Table) PutAway() <-chan struct{} { return t.saver.done }

// Close puts the table away and keeps it saved, for Resume. To the others this
// device is Away. A table whose game is Settled is left instead. After Close,
// Leave or Quit, none of them does anything more.
func (t *Table) Close() { t.close(forNow) }

// Leave quits the table for good, tells whoever is connected, and forgets it.
// A guest who leaves a game of two resigns; in a larger one a bot takes the seat.
// The host's leaving ends the table for all, with ErrHostLeft.
//
// It returns the record, or nil if no game had begun. A guest whose host is
// gone calls Leave and plays that on, with bots put in by match.Game.Replace.
func (t *Table) Leave() *match.Game {
	t.close(forGood)
	return t.Snapshot().Game
}

// Quit is Leave for a player who will not play the game on. The record goes to
// Options.Keep with a guest's resignation or stand-in. A connected guest in a
// game of two stays until the host has recorded the resignation, for two seconds
// at most, since a line of the host's may be on its way.
func (t *Table) Quit() {
	t.update(func() {
		if t.quitBy.IsZero() {
			t.quitBy = time.Now().Add(resignWait)
		}
		if t.role.resignsAtHost() {
			_ = t.role.resign() // a guest's cannot fail
		}
	})
	t.awaitPutAway()
}

func (t *Table) quitIfDue() {
	if !t.quitBy.IsZero() && (!t.role.resignsAtHost() || time.Now().After(t.quitBy)) {
		t.shut(givingUp)
	}
}

type parting int

const (
	forNow parting = iota
	forGood
	givingUp
)

func (t *Table) close(how parting) {
	t.mu.Lock()
	if !t.closed && t.quitBy.IsZero() {
		t.shut(how)
	}
	t.mu.Unlock()
	t.awaitPutAway()
}

func (t *Table) awaitPutAway() {
	if !t.options.SaveInBackground {
		<-t.PutAway()
	}
}

// shut is called once, with the lock held.
func (t *Table) shut(how parting) {
	state := t.role.state()
	t.closed, t.left = true, how != forNow || state == nil || state.Finished
	if how == givingUp && state != nil && t.now.Game != nil {
		t.saver.owe(t.draft(state), givenUp(t.now))
	}
	if t.ended == "" && t.left {
		t.role.leave()
	}
	t.ended = cmp.Or(t.ended, ErrClosed)
	t.refresh()
	signal(t.saver.wake)
	t.cancel()
}

// givenUp returns the record of a player who leaves a game for good.
func givenUp(now *Snapshot) *match.Game {
	game := cmp.Or(now.Pending, now.Game)
	if game.Over() || now.Abandoned {
		return game
	}
	if now.Watching || now.Seats[now.Me].StandIn {
		return disowned(game)
	}
	if now.Phase == Ended || now.Hosting {
		return game
	}
	if resigned, err := game.Resign(now.Me); err == nil && now.Rules.Players == 2 && now.Phase == Playing {
		return resigned
	}
	if replaced, err := game.Replace(now.Me, match.Player{Level: match.Medium}); err == nil {
		game = replaced
	}
	return disowned(game)
}

// disowned is for a game in which this device has no seat. With one person left
// in it, the record would be taken for this device's to go on with.
func disowned(game *match.Game) *match.Game {
	isPerson := func(p match.Player) bool { return !p.IsBot() }
	players := game.Players()
	if seat := slices.IndexFunc(players, isPerson); seat >= 0 && !slices.ContainsFunc(players[seat+1:], isPerson) {
		if next, err := game.Replace(seat, match.Player{Level: match.Medium}); err == nil {
			return next
		}
	}
	return game
}

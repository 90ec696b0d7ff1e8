package p2p

import (
	"fmt"

	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/node"
	"carrom/rules"
)

// Accept admits one of Snapshot.Requests, to a free seat or to watch. Like every
// method in this file, it returns ErrNotHost at a guest, and ErrNotNow unless the snapshot allows it.
func (t *Table) Accept(id string) error { return t.do(action{verb: doAccept, id: id}) }

// Refuse turns one of Snapshot.Requests away, with ErrRefused.
func (t *Table) Refuse(id string) error { return t.do(action{verb: doRefuse, id: id}) }

// Move swaps two seats in the Lobby, whoever has them.
func (t *Table) Move(from, to int) error { return t.do(action{verb: doSwap, seat: from, other: to}) }

// Remove frees the seat of a guest or a bot. A guest is told ErrRemoved, and
// then needs consent even with the link.
func (t *Table) Remove(seat int) error { return t.do(action{verb: doRemove, seat: seat}) }

// SeatBot puts a bot in a free seat of the Lobby, or changes a bot's level.
func (t *Table) SeatBot(seat int, level match.Level) error { return t.withBot(doSeatBot, seat, level) }

// GiveToBot has a bot stand in for a guest who is missing or Idle. The guest
// still owns the seat, and watches on returning.
func (t *Table) GiveToBot(seat int, level match.Level) error {
	return t.withBot(doGiveToBot, seat, level)
}

func (t *Table) withBot(v verb, seat int, level match.Level) error {
	if _, err := match.ParseLevel(string(level)); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return t.do(action{verb: v, seat: seat, level: level})
}

// GiveBack returns a StandIn seat to its owner.
func (t *Table) GiveBack(seat int) error { return t.do(action{verb: doGiveBack, seat: seat}) }

// SetRules changes the rules in the Lobby. With fewer seats, free ones and then
// bots' go first. It fails with ErrInvalid or ErrTooFewSeats.
func (t *Table) SetRules(r rules.Rules) error {
	if err := r.Check(); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return t.do(action{verb: doSetRules, rules: r.WithDefaults()})
}

// Start begins the game from the Lobby, or returns ErrSeatsFree.
func (t *Table) Start() error { return t.do(action{verb: doStart}) }

// GiveSeat gives a Request or a Watcher one of their Seats. In the Lobby that is
// done at once, and when the game is Over, for the rematch; whoever had the seat
// then watches. During a game it is for a guest who has come back on another phone.
func (t *Table) GiveSeat(id string, seat int) error {
	return t.do(action{verb: doGiveSeat, id: id, seat: seat})
}

// RemoveWatcher sends one of Snapshot.Watchers away, as Remove does a guest.
func (t *Table) RemoveWatcher(id string) error { return t.do(action{verb: doRemoveWatcher, id: id}) }

// Knock takes a guest's Snapshot.Reply, in whatever was pasted, and for ten minutes
// holds this network's firewall open to that guest. It admits nobody. It fails
// with ErrNoInvitation, ErrOld for a reply to another table, or ErrNeedsInternet.
func (t *Table) Knock(text string) error {
	reply, err := invite.ParseReply(text)
	switch {
	case err != nil:
		return ErrNoInvitation
	case reply.Code.String() != t.Snapshot().Code:
		return ErrOld
	case !t.options.Internet:
		return ErrNeedsInternet
	}
	defer t.Reconnect()
	return t.do(action{verb: doKnock, addrs: textsOf(ma.FilterAddrs(reply.Addrs, node.IsPublicIPv6))})
}

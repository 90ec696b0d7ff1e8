package p2p

import (
	"fmt"
	"slices"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// Accept admits one of Snapshot.Requests, to a free seat or to watch. Like every
// method that arranges seats, it returns ErrNotHost at a guest.
func (t *Table) Accept(id string) error {
	return t.answer(id, func(h *host, v *visitor) { h.admit(v) })
}

// Refuse turns one of Snapshot.Requests away, with ErrRefused.
func (t *Table) Refuse(id string) error {
	return t.answer(id, func(h *host, v *visitor) { h.refuse(v) })
}

func (t *Table) answer(id string, do func(*host, *visitor)) error {
	return t.arrange(func(h *host, _ *Snapshot) error {
		for _, v := range h.waiting() {
			if v.id.String() == id {
				do(h, v)
				return nil
			}
		}
		return ErrNotNow
	})
}

// Move swaps two seats in the Lobby, whoever has them.
func (t *Table) Move(from, to int) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		if now.Phase != Lobby {
			return ErrNotNow
		}
		return h.swap(from, to)
	}, from, to)
}

// Remove frees the seat of a guest or a bot, in the Lobby or when the game is
// Over. A guest is told ErrRemoved, and then needs consent even with the link.
func (t *Table) Remove(seat int) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		switch {
		case seat == now.Me:
			return ErrInvalid
		case now.Phase != Lobby && now.Phase != Over:
			return ErrNotNow
		}
		if h.Booking != nil && h.Chairs[seat].Owner.IsBot() {
			return ErrInvalid
		}
		h.remove(seat)
		return nil
	}, seat)
}

// SeatBot puts a bot in a free seat of the Lobby, or changes a bot's level.
func (t *Table) SeatBot(seat int, level match.Level) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		if now.Phase != Lobby || h.Chairs[seat].person() || h.Booking != nil {
			return ErrNotNow
		}
		if err := h.checkLevel(level); err != nil {
			return err
		}
		h.Chairs[seat] = chair{Owner: match.Player{Level: level}}
		return nil
	}, seat)
}

// SetRules changes the rules in the Lobby. With fewer seats, free ones and then
// bots' go first. It fails with ErrInvalid, ErrTooFewSeats or ErrGuestOutdated.
func (t *Table) SetRules(r rules.Rules) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		if err := r.Check(); err != nil {
			return fmt.Errorf("%w: %w", ErrInvalid, err)
		}
		switch r = r.WithDefaults(); {
		case now.Phase != Lobby || h.Booking != nil:
			return ErrNotNow
		case r == h.Rules:
			return nil
		case h.common() == wire.FirstVersion:
			return ErrGuestOutdated
		}
		chairs, ok := resized(h.Chairs, r.Players)
		if !ok {
			return ErrTooFewSeats
		}
		if len(chairs) != len(h.Chairs) {
			h.NextBreak = nil
		}
		h.Rules, h.Chairs = r, chairs
		return nil
	})
}

// resized keeps everyone in the order in which they sit, or reports that the people do not fit.
func resized(chairs []chair, seats int) ([]chair, bool) {
	chairs = append(slices.Clone(chairs), make([]chair, max(0, seats-len(chairs)))...)
	for _, stays := range []func(chair) bool{chair.taken, chair.person} {
		for n := len(chairs) - 1; n >= 0 && len(chairs) > seats; n-- {
			if !stays(chairs[n]) {
				chairs = slices.Delete(chairs, n, n+1)
			}
		}
	}
	return chairs, len(chairs) == seats
}

// Start begins the game from the Lobby, or returns ErrSeatsFree.
func (t *Table) Start() error {
	return t.arrange(func(h *host, now *Snapshot) error {
		switch {
		case now.Phase != Lobby:
			return ErrNotNow
		case h.free() > 0:
			return ErrSeatsFree
		}
		return h.start()
	})
}

// GiveToBot has a bot stand in for a guest who is Away or Idle, while Playing
// or Disputed. The guest still owns the seat, and watches on returning.
func (t *Table) GiveToBot(seat int, level match.Level) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		s := now.Seats[seat]
		if now.Phase != Playing && now.Phase != Disputed || s.Host || s.Player.IsBot() || s.Presence != Away && !s.Idle {
			return ErrNotNow
		}
		if err := h.checkLevel(level); err != nil {
			return err
		}
		h.standIn(seat, level)
		return nil
	}, seat)
}

// GiveBack returns a StandIn seat to its owner, while Playing, unless they are Away or have left.
func (t *Table) GiveBack(seat int) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		if s := now.Seats[seat]; now.Phase != Playing || !s.StandIn || s.Presence == Away || s.Presence == Free {
			return ErrNotNow
		}
		h.standIn(seat, "")
		return nil
	}, seat)
}

// GiveSeat seats one of Snapshot.Watchers anywhere but at the host's seat. In the
// Lobby that is done at once, and when the game is Over, for the rematch; whoever
// had the seat then watches. During a game it is for a guest who has come back
// on another phone, so the seat's owner must be Away or have left.
func (t *Table) GiveSeat(id string, seat int) error {
	return t.withWatcher(id, func(h *host, now *Snapshot, v *visitor) error {
		switch s := now.Seats[seat]; {
		case s.Host || h.Booking != nil && s.Owner.IsBot():
			return ErrInvalid
		case now.Phase == Lobby:
			h.seatWatcher(v, seat)
		case now.Phase == Over:
			h.promise(v, seat)
		case s.Presence == Away || s.Presence == Free:
			h.handOver(v, seat)
		default:
			return ErrNotNow
		}
		return nil
	}, seat)
}

// RemoveWatcher sends one of Snapshot.Watchers away, as Remove does a guest.
func (t *Table) RemoveWatcher(id string) error {
	return t.withWatcher(id, func(h *host, _ *Snapshot, v *visitor) error {
		h.expel(v)
		return nil
	})
}

func (t *Table) withWatcher(id string, change func(*host, *Snapshot, *visitor) error, seats ...int) error {
	return t.arrange(func(h *host, now *Snapshot) error {
		for _, w := range h.audience() {
			if w.ID.String() == id {
				return change(h, now, h.visitors[w.ID])
			}
		}
		return ErrNotNow
	}, seats...)
}

func (t *Table) arrange(change func(*host, *Snapshot) error, seats ...int) error {
	return t.act(func(now *Snapshot) error {
		h, ok := t.role.(*host)
		switch {
		case !ok:
			return ErrNotHost
		case slices.ContainsFunc(seats, func(seat int) bool { return seat < 0 || seat >= len(h.Chairs) }):
			return ErrInvalid
		}
		return change(h, now)
	})
}

func (h *host) checkLevel(level match.Level) error {
	if _, err := match.ParseLevel(string(level)); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	if (match.Player{Level: level}).Version() > h.common() {
		return fmt.Errorf("%w: a guest's release does not know the level %s", ErrInvalid, level)
	}
	return nil
}

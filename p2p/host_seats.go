package p2p

import (
	"slices"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

func (c chair) person() bool { return c.Host || c.Guest != "" }
func (c chair) taken() bool  { return c.person() || c.Owner.IsBot() }

func (c chair) player() match.Player {
	if c.StandIn != "" {
		return match.Player{Level: c.StandIn}
	}
	return c.Owner
}

// seat returns the host's own, which is wire.NoSeat for an organiser who only watches.
func (s *hostState) seat() int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Host })
}

// seatOf returns wire.NoSeat for anyone who has none.
func (s *hostState) seatOf(id peer.ID) int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Guest == id })
}

func (s *hostState) guests() []peer.ID {
	var ids []peer.ID
	for _, c := range s.Chairs {
		if c.Guest != "" {
			ids = append(ids, c.Guest)
		}
	}
	return ids
}

// put gives a seat to someone, or with an empty chair frees it. A booked seat keeps its name.
func (s *hostState) put(seat int, c chair) {
	if s.Booking != nil {
		c.Owner = s.Booking.Players[seat]
	}
	s.Chairs[seat] = c
}

// free returns the number of seats that can be had now.
func (h *host) free() int { return len(h.freeSeats()) }

func (h *host) freeSeats() []int {
	var seats []int
	for n, c := range h.Chairs {
		if h.game == nil && !c.taken() {
			seats = append(seats, n)
		}
	}
	return seats
}

// arrange does what only a host may ask for.
func (h *host) arrange(a action) error {
	var v *visitor
	if at := slices.IndexFunc(h.visitors, func(v *visitor) bool { return a.id != "" && v.id.String() == a.id }); at >= 0 {
		v = h.visitors[at]
	}
	switch a.verb {
	case doAccept:
		h.admit(v)
	case doRefuse:
		h.refused[v.id] = h.now
		h.dismiss(v, ErrRefused)
	case doGiveSeat:
		h.giveSeat(v, a.seat)
	case doRemoveWatcher:
		h.expel(v)
	case doSwap:
		first, second := h.Chairs[a.seat], h.Chairs[a.other]
		h.put(a.seat, second)
		h.put(a.other, first)
	case doRemove:
		h.remove(a.seat)
	case doSeatBot:
		h.Chairs[a.seat] = chair{Owner: match.Player{Level: a.level}}
	case doSetRules:
		return h.setRules(a.rules)
	case doStart:
		return h.start()
	case doGiveToBot:
		h.standIn(a.seat, a.level)
	case doGiveBack:
		h.standIn(a.seat, "")
	case doKnock:
		for _, address := range a.addrs {
			h.expectFrom(address)
		}
	}
	return nil
}

// remove frees a seat. After a game, it goes on saying who played there.
func (h *host) remove(seat int) {
	if v := h.visitor(h.Chairs[seat].Guest); v != nil {
		h.expel(v)
	} else {
		h.put(seat, chair{})
	}
}

func (h *host) setRules(r rules.Rules) error {
	chairs, ok := resized(h.Chairs, r.Players)
	if !ok {
		return ErrTooFewSeats
	}
	if len(chairs) != len(h.Chairs) {
		h.NextBreak = nil
	}
	h.Rules, h.Chairs = r, chairs
	return nil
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

func (h *host) giveSeat(v *visitor, seat int) {
	switch {
	case h.game == nil:
		h.letIn(v)
		h.seatInLobby(v, seat)
	case h.over():
		h.promise(v, seat)
	default:
		h.handOver(v, seat)
	}
}

// seatInLobby has whoever had the seat watch, if they are willing.
func (h *host) seatInLobby(v *visitor, seat int) {
	former := h.visitor(h.Chairs[seat].Guest)
	h.stopWatching(v)
	h.put(seat, v.chair())
	switch {
	case former == nil:
	case former.mayWatch && h.roomToWatch():
		h.letWatch(former)
	default:
		h.dismiss(former, ErrRemoved)
	}
}

// handOver moves a seat to another device during a game. Unless it is the same
// person, or the host's word for who a booked player is, the record says so.
func (h *host) handOver(v *visitor, seat int) {
	former := h.Chairs[seat]
	if guest := h.visitor(former.Guest); guest != nil {
		h.dismiss(guest, ErrRemoved)
	}
	h.stopWatching(v)
	h.Chairs[seat], v.seatUnsaved = v.chair(), true
	same := h.Booked || former.Person.ID == v.person.ID && (v.person.ID != "" || v.person.Name == former.Owner.Name)
	if same {
		h.Chairs[seat].Owner = former.Owner
	} else if next, err := h.game.Replace(seat, h.Chairs[seat].Owner); err == nil && h.Dispute == nil {
		h.write(next) // even for a namesake
	}
	h.reseat()
}

// standIn puts a bot in a person's seat or, with no level, takes it out.
func (h *host) standIn(seat int, level match.Level) {
	h.Chairs[seat].StandIn = level
	h.reseat()
}

// reseat writes in the record who plays each seat, where it says otherwise.
func (h *host) reseat() {
	if h.Dispute != nil || h.recovering() || h.over() {
		return
	}
	for seat, c := range h.Chairs {
		if h.game.Players()[seat] == c.player() {
			continue
		}
		if next, err := h.game.Replace(seat, c.player()); err == nil {
			h.write(next)
		}
	}
}

func (h *host) waitsFor(seat int) bool {
	if h.game == nil || h.over() || h.recovering() || seat == wire.NoSeat || h.Chairs[seat].player().IsBot() {
		return false
	}
	if h.Dispute != nil {
		return !h.agrees(h.Chairs[seat])
	}
	next, _ := actor(h.game)
	return next == seat
}

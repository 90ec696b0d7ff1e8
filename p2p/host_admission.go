package p2p

import (
	"crypto/subtle"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

const (
	maxRequests = 8
	maxRemoved  = 64
	maxKnocks   = 16
	refusalAge  = 10 * time.Second // for which someone who was refused cannot ask again
	requestAge  = 5 * time.Second  // for which a request outlasts its stream
	knockTime   = 10 * time.Minute // for which a firewall is held open to a guest who does not come

	// A public relay gives a host 16 circuits. Three players may need two each, while a dead one lingers.
	maxRelayedUnseated = 10
	maxRelayedWatchers = 8 // of those, so that someone can still ask for a seat
)

// visitor is a guest, a watcher, or someone who waits to become one.
type visitor struct {
	id          peer.ID
	person      Person
	first       *wire.Hello // since this host started; nil until they come
	mayWatch    bool
	noSeat      bool         // they came only to watch
	invited     bool         // they brought the link
	check       string       // set until they are admitted
	stream      *guestStream // nil when there is none
	lost        time.Time    // from when they count as away, if there is none
	relayed     bool
	address     string
	status      wire.Status
	newest      *match.Game // the most that they were sent
	spoke       time.Time
	seatUnsaved bool // they were handed a seat in a game, and the disk does not know yet
}

func (v *visitor) admitted() bool { return v.check == "" }

func (v *visitor) chair() chair {
	return chair{Owner: match.Player{Name: v.person.Name}, Person: v.person, Guest: v.id, Address: v.address}
}

func (h *host) visitor(id peer.ID) *visitor {
	for _, v := range h.visitors {
		if v.id == id {
			return v
		}
	}
	return nil
}

func (h *host) away(v *visitor) bool { return v.stream == nil && !h.now.Before(v.lost) }

func (h *host) isOut(v *visitor) bool {
	seat := h.seatOf(v.id)
	return seat != wire.NoSeat && h.Chairs[seat].Out
}

// expectGuests makes ready for everyone who belongs at the table and is not connected.
func (h *host) expectGuests() {
	expect := func(id peer.ID, address string) {
		v := h.visitor(id)
		if v == nil {
			v = &visitor{id: id, address: address, lost: h.now}
			h.visitors = append(h.visitors, v)
		}
		if v.stream == nil {
			h.expectFrom(v.address)
		}
	}
	for _, c := range h.Chairs {
		if c.Guest != "" {
			expect(c.Guest, c.Address)
		}
	}
	for _, w := range h.Watchers {
		expect(w.ID, "")
	}
}

func (h *host) expectFrom(address string) {
	if _, known := h.knocks[address]; known || address != "" && len(h.knocks) < maxKnocks {
		h.knocks[address] = h.now.Add(knockTime)
	}
}

// greet decides what becomes of a new stream: it returns the visitor whose it
// is, or why there is none.
func (h *host) greet(s *guestStream, hello *wire.Hello) (*visitor, Problem) {
	switch {
	case hello.Code != h.Code && hello.Admitted:
		return nil, ErrHostLeft
	case hello.Code != h.Code:
		return nil, ErrOld
	}
	v := h.visitor(s.peer)
	if v != nil && h.watcherAt(v.id) >= 0 && !hello.Admitted && (!hello.NoSeat && h.free() > 0 || !hello.MayWatch) {
		h.dismiss(v, ErrClosed) // they come afresh, and not to watch
		v = nil
	}
	known := v != nil
	if !known {
		v = &visitor{id: s.peer, check: fmt.Sprintf("%04d", h.dice.IntN(10_000))}
	}
	bearer := subtle.ConstantTimeCompare(hello.Token, h.Token) == 1
	v.person, v.mayWatch, v.noSeat = Person(hello.Person), hello.MayWatch, hello.NoSeat
	v.invited = bearer && !slices.Contains(h.Removed, v.id)
	maps.DeleteFunc(h.refused, func(_ peer.ID, when time.Time) bool { return h.since(when) > refusalAge })
	_, refused := h.refused[v.id]
	switch {
	case s.relayed && !h.circuitFor(v):
		return nil, ErrFull
	case v.admitted():
		return v, ""
	case h.leaving == forGood:
		return nil, ErrHostLeft
	case hello.Admitted:
		return nil, ErrRemoved
	case len(hello.Token) > 0 && !bearer:
		return nil, ErrWrong
	case !h.roomFor(v):
		return nil, ErrFull
	case (refused && !v.invited) || !known && !h.walksIn(v) && len(h.waiting()) >= maxRequests:
		return nil, ErrRefused
	}
	if !known {
		h.visitors = append(h.visitors, v)
	}
	if h.walksIn(v) {
		h.admit(v)
	}
	return v, ""
}

func (h *host) seatFor(v *visitor) bool { return !v.noSeat && h.free() > 0 }
func (h *host) roomFor(v *visitor) bool { return h.seatFor(v) || v.mayWatch && h.roomToWatch() }

// walksIn reports whether someone needs no word from the host. For a booked seat, everyone does.
func (h *host) walksIn(v *visitor) bool { return v.invited && (!h.Booked || !h.seatFor(v)) }

// circuitFor reports whether someone may use a relay without crowding out a player.
func (h *host) circuitFor(v *visitor) bool {
	wantsSeat := func(v *visitor) bool { return !v.admitted() && h.seatFor(v) }
	if h.seatOf(v.id) != wire.NoSeat || wantsSeat(v) && h.walksIn(v) {
		return true
	}
	unseated, watchers := 0, 0
	for _, other := range h.visitors {
		if other != v && other.relayed && !h.away(other) && h.seatOf(other.id) == wire.NoSeat {
			unseated++
			if !wantsSeat(other) {
				watchers++
			}
		}
	}
	return unseated < maxRelayedUnseated && (wantsSeat(v) || watchers < maxRelayedWatchers)
}

// waiting lists those who ask to come in, oldest first.
func (h *host) waiting() []*visitor {
	var list []*visitor
	for _, v := range h.visitors {
		if !v.admitted() && !h.away(v) {
			list = append(list, v)
		}
	}
	return list
}

func (h *host) request(v *visitor) Request {
	r := Request{ID: v.id.String(), Person: v.person, Check: v.check, CanAccept: true, Watch: !h.seatFor(v)}
	if h.Booked && h.seatFor(v) {
		r.Seats, r.Watch, r.CanAccept = h.freeSeats(), true, v.mayWatch && h.roomToWatch()
	}
	return r
}

// reviewRequests deals with those for whom there is no longer a seat, or who have gone.
func (h *host) reviewRequests() {
	for _, v := range slices.Clone(h.visitors) {
		switch {
		case v.admitted():
		case !h.roomFor(v) || v.stream == nil && h.since(v.lost) > requestAge:
			h.dismiss(v, ErrFull)
		case h.walksIn(v):
			h.admit(v)
		}
	}
}

// admit needs room.
func (h *host) admit(v *visitor) {
	h.letIn(v)
	if h.seatFor(v) && !h.Booked {
		h.put(h.freeSeats()[0], v.chair())
	} else {
		h.letWatch(v)
	}
}

func (h *host) letIn(v *visitor) {
	v.check = ""
	h.Removed = slices.DeleteFunc(h.Removed, func(id peer.ID) bool { return id == v.id })
}

// expel sends someone away, who then needs consent even with the link.
func (h *host) expel(v *visitor) {
	h.Removed = append(h.Removed[max(0, len(h.Removed)+1-maxRemoved):], v.id)
	h.dismiss(v, ErrRemoved)
}

// dismiss forgets a visitor. Their seat says who they were until the next lobby.
func (h *host) dismiss(v *visitor, why Problem) {
	if seat := h.seatOf(v.id); seat != wire.NoSeat {
		c := h.Chairs[seat]
		h.Chairs[seat] = chair{Owner: c.Owner, Person: c.Person, StandIn: c.StandIn}
		if h.game == nil {
			h.put(seat, chair{})
		}
	}
	h.stopWatching(v)
	h.visitors = slices.DeleteFunc(h.visitors, func(other *visitor) bool { return other == v })
	delete(h.knocks, v.address)
	if v.stream != nil {
		v.stream.visitor, v.stream.bye = nil, string(why)
	}
}

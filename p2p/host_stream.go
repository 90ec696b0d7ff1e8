package p2p

import (
	"cmp"
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

const (
	maxStreams = 64
	helloWait  = 2 * wire.Silence // since heartbeats alone must not hold a stream open
)

// guestStream is the host's end of one stream.
type guestStream struct {
	opened
	began    time.Time
	heard    time.Time
	visitor  *visitor  // nil until the Hello is answered, and once they are dismissed
	recovery *recovery // set while the guest is sending its record
	bye      string    // to be said next
	last     []wire.Message
	done     bool // nothing more is said or heard
	told     told
}

func (h *host) stream(id streamID) *guestStream {
	for _, s := range h.streams {
		if s.stream == id {
			return s
		}
	}
	return nil
}

func (h *host) opened(e opened) {
	if len(h.streams) == maxStreams {
		h.hangUp(e.stream)
		return
	}
	h.streams = append(h.streams, &guestStream{opened: e, began: h.now, heard: h.now, told: told{lines: -1}})
}

func (h *host) cut(e cut) {
	if s := h.stream(e.stream); s != nil {
		h.detach(s)
		h.streams = slices.DeleteFunc(h.streams, func(other *guestStream) bool { return other == s })
		h.outdated = h.outdated || e.why == ErrUpdate
	}
}

// detach parts a stream from its visitor.
func (h *host) detach(s *guestStream) {
	if v := s.visitor; v != nil {
		h.refundSilence(s)
		v.stream, v.lost, s.visitor = nil, h.awayFrom(s.heard), nil
		h.expectFrom(v.address)
	}
	s.done = true
}

func (h *host) drop(s *guestStream) {
	h.detach(s)
	h.hangUp(s.stream)
}

func (h *host) dropMute() {
	for _, s := range h.streams {
		if !s.done && s.visitor == nil && s.recovery == nil && s.bye == "" && h.since(s.began) > helloWait {
			h.drop(s)
		}
	}
}

func (h *host) heard(e heard) {
	s, m := h.stream(e.stream), e.message
	if s == nil || s.done || s.bye != "" {
		return
	}
	if h.since(s.heard) > stall {
		h.refundSilence(s)
	}
	s.heard = h.now
	switch v := s.visitor; {
	case m == wire.Message{}:
	case m.Bye != "":
		h.heardBye(s, m.Bye == wire.ForNow)
	case s.recovery != nil:
		h.recover(s, m.Line)
	case v == nil && m.Hello != nil:
		h.heardHello(s, m)
	case v == nil:
		s.bye = string(ErrGarbled)
	case !v.admitted():
	case m.Status != nil && h.current(m.Status):
		h.heardStatus(s, m.Status, m.Receipt)
	case m.Aim != nil && h.Dispute == nil && h.waitsFor(h.seatOf(v.id)) && m.Aim.Hash == h.game.Hash():
		h.setAim(m.Aim.Stroke)
	case m.Say != nil && h.since(v.spoke) >= sayGap/2: // the network may bring two closer
		v.spoke, h.remarker = h.now, v.id
		h.talk.hear(h.seatOf(v.id), v.person.Name, m.Say.Phrase)
	}
}

func (h *host) heardHello(s *guestStream, m wire.Message) {
	s.recovery = h.recoveryFrom(s.peer, m.Hello, m.Returned)
	switch {
	case h.leaving == forNow:
		s.recovery, s.bye = nil, wire.ForNow
	case s.recovery == nil:
		h.attach(s, m.Hello)
	case h.leaving == forGood:
		s.recovery, s.bye = nil, string(ErrHostLeft)
	}
}

func (h *host) attach(s *guestStream, hello *wire.Hello) {
	v, why := h.greet(s, hello)
	if v == nil {
		s.bye = string(why)
		return
	}
	if v.stream != nil {
		h.drop(v.stream)
	}
	s.visitor, s.told.said, s.told.remarked = v, h.talk.said.Count, h.talk.remark.Count
	v.stream, v.relayed, v.first = s, s.relayed, cmp.Or(v.first, hello)
	delete(h.knocks, v.address)
	v.address = cmp.Or(s.address, v.address)
	delete(h.knocks, v.address)
	if seat := h.seatOf(v.id); seat != wire.NoSeat {
		c := &h.Chairs[seat]
		c.Address, c.Out = v.address, false
		switch {
		case h.game == nil && !h.Booked:
			c.Owner.Name, c.Person = v.person.Name, v.person
		case c.Person.Device == "": // the seat is from a receipt, or was saved before seats had people
			c.Person = v.person
		}
	}
}

// heardBye never resigns for a guest. One who means that says so in a status, having seen the game.
func (h *host) heardBye(s *guestStream, forNow bool) {
	v := s.visitor
	h.detach(s)
	if v == nil {
		return
	}
	seat := h.seatOf(v.id)
	if forNow && seat != wire.NoSeat {
		h.Chairs[seat].Out, v.lost = true, h.now
		return
	}
	h.dismiss(v, ErrClosed)
	if seat != wire.NoSeat && h.game != nil && !h.over() && h.leaving == staying {
		h.standIn(seat, cmp.Or(h.Chairs[seat].StandIn, match.Medium))
	}
}

func (h *host) heardStatus(s *guestStream, status *wire.Status, proof *wire.Receipt) {
	v, from := s.visitor, status.Lines
	seat := h.seatOf(v.id)
	if !holds(h.game, status.Lines, status.Hash) {
		if seat != wire.NoSeat && s.told.seat == seat {
			s.bye = string(ErrDiverged)
			return
		}
		from = 0 // a watcher has nothing to lose, and starts again
	}
	if s.told.lines < 0 && s.told.isOf(h) {
		s.told.lines = from
	}
	if seat == wire.NoSeat || from != status.Lines {
		return
	}
	if status.Clock == s.told.clock && status.Clock != v.status.Clock {
		s.told.roundTrip = h.since(s.told.clockAt)
	}
	v.status = *status
	if h.leaving != staying {
		return
	}
	// A guest that has lost lines must not replace its own proof of them.
	if c := &h.Chairs[seat]; proof != nil && status.Lines >= min(c.ReceiptLines, lines(h.game)) {
		c.Receipt, c.ReceiptLines = (*receipt)(proof), status.Lines
	}
	h.consider(seat, status)
	if status.Leaving {
		h.giveUp(seat)
		s.last = h.recordNews(s, seat)
		h.dismiss(v, ErrClosed)
	}
}

package p2p

import (
	"slices"
	"time"

	"carrom/p2p/internal/wire"
)

// told is what has been sent down one stream.
type told struct {
	check    string
	view     *wire.View
	seat     int
	lines    int    // of the record; -1 until the guest has said where it is in this round
	receipt  string // the hash of the last line signed for in this round
	aim      *wire.Aim
	said     int
	remarked int
	audience []wire.Watcher

	clock     int // the count of the last clock
	clockAt   time.Time
	roundTrip time.Duration
}

// isOf reports whether the last view was of the game and round now in play.
func (t *told) isOf(h *host) bool {
	return t.view != nil && t.view.Game == idOf(h.game) && len(t.view.Rewinds) == len(h.Rewinds)
}

func (h *host) tell() {
	for _, s := range h.streams {
		if s.done {
			continue
		}
		v := s.visitor
		switch {
		case s.bye != "":
		case h.leaving == forNow:
			s.bye = wire.ForNow
		case h.leaving == forGood && (s.recovery != nil || v != nil && (!v.admitted() || v.seatUnsaved)):
			s.bye = string(ErrHostLeft)
		}
		h.send(s.stream, v != nil && h.watcherAt(v.id) >= 0, h.news(s), s.farewell())
	}
}

func (s *guestStream) farewell() []wire.Message {
	if s.bye == "" {
		return nil
	}
	s.done = true
	return append(s.last, wire.Message{Bye: s.bye})
}

func (h *host) news(s *guestStream) []wire.Message {
	switch v := s.visitor; {
	case s.recovery != nil && !s.recovery.asked:
		s.recovery.asked = true
		return []wire.Message{{Want: true, From: lines(s.recovery.game)}}
	case v == nil:
	case v.seatUnsaved && h.unsaved != nil: // after a restart, the host would not know to ask them for lines
	case v.admitted():
		v.seatUnsaved = false
		seat := h.seatOf(v.id)
		return slices.Concat(h.viewNews(s, seat), h.recordNews(s, seat), h.talkNews(s, seat))
	case s.told.check != v.check:
		s.told.check = v.check
		return []wire.Message{{Check: v.check}}
	}
	return nil
}

func (h *host) viewNews(s *guestStream, seat int) []wire.Message {
	t := &s.told
	if t.view == h.view && t.seat == seat {
		return nil
	}
	view := *h.view
	view.You, view.Lines, view.Hash = seat, lines(h.game), hashOf(h.game)
	m := wire.Message{View: &view}
	if t.view == nil && seat != wire.NoSeat {
		m.Returned = (*wire.Receipt)(h.Chairs[seat].Receipt)
	}
	if !t.isOf(h) {
		t.lines, t.receipt = -1, ""
		if n := len(h.Rewinds); n > 0 && seat != wire.NoSeat { // for where the retake leaves the guest
			m.Receipt = h.receiptFor(before(h.game, h.Rewinds[n-1]))
		}
	}
	t.view, t.seat = h.view, seat
	return []wire.Message{m}
}

func (h *host) recordNews(s *guestStream, seat int) []wire.Message {
	t := &s.told
	if t.lines < 0 || !t.isOf(h) {
		return nil
	}
	var batch []wire.Message
	signing := seat != wire.NoSeat
	for at := h.game; lines(at) > t.lines; at = at.Prev() {
		m := wire.Message{Line: at.Line()}
		if signing {
			m.Receipt = h.receiptFor(at)
		}
		batch = append(batch, m)
	}
	slices.Reverse(batch)
	if signing {
		if len(batch) == 0 && t.receipt != h.game.Hash() {
			batch = append(batch, wire.Message{Receipt: h.receiptFor(h.game)})
		}
		t.receipt, s.visitor.newest = h.game.Hash(), h.game
	}
	t.lines = lines(h.game)
	if t.clock != h.clock.count {
		t.clock, t.clockAt, batch = h.clock.count, h.now, append(batch, wire.Message{Clock: h.clockNews()})
	}
	return batch
}

func (h *host) talkNews(s *guestStream, seat int) []wire.Message {
	var batch []wire.Message
	t, talk := &s.told, &h.talk
	if audience := h.audienceFor(s.visitor); !slices.Equal(audience, t.audience) {
		t.audience, batch = audience, append(batch, wire.Message{Audience: &wire.Audience{Watchers: audience}})
	}
	if t.said != talk.said.Count && talk.said.Seat != seat {
		batch = append(batch, wire.Message{Say: &wire.Say{Seat: talk.said.Seat, Phrase: string(talk.said.Phrase)}})
	}
	if t.remarked != talk.remark.Count && h.remarker != s.peer {
		batch = append(batch, wire.Message{Remark: &wire.Remark{Name: talk.remark.Name, Phrase: string(talk.remark.Phrase)}})
	}
	t.said, t.remarked = talk.said.Count, talk.remark.Count
	if t.aim != talk.aim && t.lines >= 0 && talk.aim.Hash == h.game.Hash() && !h.waitsFor(seat) {
		t.aim, batch = talk.aim, append(batch, wire.Message{Aim: talk.aim})
	}
	return batch
}

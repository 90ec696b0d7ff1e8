package p2p

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

const maxStreams = 64

// guestStream is the host's end of one stream, with what has been sent down it.
type guestStream struct {
	node.Stream
	visitor  *visitor  // nil until the Hello is answered
	recovery *recovery // set while the guest is sending its record
	wake     chan struct{}
	hangUp   context.CancelFunc
	bye      Problem
	last     []wire.Message            // for a guest who is leaving, before the Bye
	alive    atomic.Pointer[time.Time] // when anything last came

	check    string
	view     *wire.View
	sent     int    // lines of the record; -1 until the guest has said where it is in this round
	sealed   string // the hash of the last line sealed in this round
	aim      *wire.Aim
	said     int
	remarked int
	audience []wire.Watcher

	clock     int // the count of the last clock sent
	clockSent time.Time
	roundTrip time.Duration
}

func (h *host) serve(stream node.Stream) {
	defer func() { _ = stream.Reset() }()
	ctx, hangUp := h.farewellContext()
	defer hangUp()
	s := &guestStream{Stream: stream, wake: make(chan struct{}, 1), hangUp: hangUp, sent: -1}
	alive := func() { s.alive.Store(new(time.Now())) }
	alive()
	admitted := false
	h.update(func() {
		if admitted = h.streams < maxStreams; admitted {
			h.streams++
			h.work.Add(1)
		}
	})
	if !admitted {
		return
	}
	defer h.work.Done()
	// Heartbeats alone must not hold a stream open.
	mute := time.AfterFunc(2*wire.Silence, func() {
		h.update(func() {
			if s.visitor == nil && s.recovery == nil {
				hangUp()
			}
		})
	})
	defer mute.Stop()
	if s.Relayed() {
		go h.node.Punch(ctx, s.Peer())
	}
	heard, err := wire.Talk{
		Wake: s.wake, Rate: wire.FromGuest, Refuse: func(error) string { return string(ErrGarbled) }, Alive: alive,
		Next:  func() []wire.Message { return h.next(s) },
		Heard: func(m wire.Message) { h.update(func() { h.heard(s, m) }) },
	}.Run(ctx, stream)
	h.update(func() {
		h.streams--
		if v := s.visitor; v != nil && v.stream == s {
			h.refund(v)
			v.stream, v.lost = nil, awayFrom(heard)
			h.expectGuests()
		}
	})
	if errors.Is(err, wire.ErrSilent) {
		_ = s.Conn().Close()
	}
}

func (h *host) heard(s *guestStream, m wire.Message) {
	switch v := s.visitor; {
	case s.bye != "":
	case s.recovery != nil:
		h.recover(s, m.Line)
	case v == nil && m.Hello != nil:
		if s.recovery = h.behind(s.Peer(), m.Hello, m.Seal); s.recovery == nil {
			h.attach(s, m.Hello)
		}
	case v == nil:
		s.bye = ErrGarbled
	case v.stream != s:
	case m.Bye != "":
		h.quit(v)
	case v.check == "":
		h.heardAdmitted(s, h.seatOf(v.id), m)
	}
	signal(s.wake)
}

func (h *host) attach(s *guestStream, hello *wire.Hello) {
	v, bye := h.greet(s.Peer(), hello)
	if s.bye = bye; v == nil {
		return
	}
	if v.stream != nil {
		h.refund(v)
		v.stream.hangUp()
	}
	s.visitor, s.said, s.remarked, v.stream, v.relayed = v, h.said.Count, h.remark.Count, s, s.Relayed()
	h.node.Protect(v.id)
	if seat := h.seatOf(v.id); seat >= 0 {
		h.Chairs[seat].Speaks = v.speaks
	}
	h.noteDoor(v)
}

func (h *host) heardAdmitted(s *guestStream, seat int, m wire.Message) {
	switch v := s.visitor; {
	case m.Status != nil && h.current(m.Status):
		h.heardStatus(s, seat, m.Status, m.Seal)
	case m.Aim != nil && h.Dispute == nil && h.waitsFor(seat) && m.Aim.Hash == h.game.Hash():
		h.setAim(m.Aim.Stroke)
	case m.Say == nil || time.Since(v.spoke) < sayGap/2: // the network may bring two closer
	case seat == wire.NoSeat:
		v.spoke, h.remarker = time.Now(), v.id
		h.hearWatcher(v.name, m.Say.Phrase)
	default:
		v.spoke = time.Now()
		h.hear(seat, m.Say.Phrase)
	}
}

func (h *host) heardStatus(s *guestStream, seat int, status *wire.Status, proof *wire.Seal) {
	from := status.Lines
	if !holds(h.game, status.Lines, status.Hash) {
		if from = 0; seat != wire.NoSeat { // a watcher has nothing to lose, and starts again
			s.bye = ErrDiverged
			return
		}
	}
	if s.sent < 0 && s.shows(h) {
		s.sent = from
	}
	if seat == wire.NoSeat {
		return
	}
	v := s.visitor
	if status.Clock == s.clock && status.Clock != v.status.Clock {
		s.roundTrip = time.Since(s.clockSent)
	}
	v.status = *status
	// A guest that has lost lines must not replace its own proof of them.
	if c := &h.Chairs[seat]; proof != nil && status.Lines >= min(c.SealLines, lines(h.game)) {
		c.Seal, c.SealLines = proof, status.Lines
	}
	if h.consider(seat, status); status.Leaving {
		s.last = h.recordNews(s, wire.NoSeat)
		h.quit(v)
	}
}

// shows reports whether the last view sent was of the game and round now in play.
func (s *guestStream) shows(h *host) bool {
	return s.view != nil && s.view.Game == idOf(h.game) && len(s.view.Rewinds) == len(h.Rewinds)
}

// next returns whatever the other end has not been told.
func (h *host) next(s *guestStream) []wire.Message {
	h.mu.Lock()
	defer h.mu.Unlock()
	var batch []wire.Message
	switch v := s.visitor; {
	case s.recovery != nil && !s.recovery.asked:
		s.recovery.asked, batch = true, []wire.Message{{Want: true, From: lines(s.recovery.game)}}
	case v == nil || v.stream != s || h.visitors[v.id] != v:
		batch = s.last
	case !h.mayTell():
		return nil
	case v.check == "":
		seat := h.seatOf(v.id)
		batch = slices.Concat(h.viewNews(s, seat), h.recordNews(s, seat), h.talkNews(s, seat))
	case s.check != v.check:
		s.check, batch = v.check, []wire.Message{{Check: v.check}}
	}
	switch s.bye {
	case "":
		return batch
	case ErrUpdate: // which the first release can tell only by the version
		return append(batch, wire.Message{Bye: string(s.bye), Version: wire.Version})
	}
	return append(batch, wire.Message{Bye: string(s.bye)})
}

func (h *host) viewNews(s *guestStream, seat int) []wire.Message {
	if !s.shows(h) {
		s.sent, s.sealed = -1, ""
	}
	view := h.view(seat, s.visitor.speaks)
	if reflect.DeepEqual(view, s.view) {
		return nil
	}
	// The count is kept out of the comparison, or every stroke would send a view.
	counted := *view
	counted.Lines = lines(h.game)
	m := wire.Message{View: &counted}
	if s.view == nil && seat != wire.NoSeat {
		m.Seal = h.Chairs[seat].Seal
	}
	s.view = view
	return []wire.Message{m}
}

func (h *host) recordNews(s *guestStream, seat int) []wire.Message {
	if s.sent < 0 {
		return nil
	}
	var batch []wire.Message
	sealing := seat != wire.NoSeat && s.visitor.speaks > wire.FirstVersion
	for at := h.game; lines(at) > s.sent; at = at.Prev() {
		m := wire.Message{Line: at.Line()}
		if sealing {
			m.Seal = h.sealOf(at)
		}
		batch = append(batch, m)
	}
	slices.Reverse(batch)
	if len(batch) == 0 && sealing && s.sealed != h.game.Hash() {
		batch = append(batch, wire.Message{Seal: h.sealOf(h.game)})
	}
	if s.sent, s.visitor.newest = lines(h.game), h.game; sealing {
		s.sealed = h.game.Hash()
	}
	if s.clock != h.clock.count {
		s.clock, s.clockSent, batch = h.clock.count, time.Now(), append(batch, wire.Message{Clock: h.clockNews()})
	}
	return batch
}

func (h *host) talkNews(s *guestStream, seat int) []wire.Message {
	var batch []wire.Message
	if audience := h.audienceFor(s.visitor); !slices.Equal(audience, s.audience) {
		s.audience, batch = audience, append(batch, wire.Message{Audience: &wire.Audience{Watchers: audience}})
	}
	if s.said != h.said.Count && h.said.Seat != seat {
		batch = append(batch, wire.Message{Say: &wire.Say{Seat: h.said.Seat, Phrase: string(h.said.Phrase)}})
	}
	if s.remarked != h.remark.Count && h.remarker != s.visitor.id {
		batch = append(batch, wire.Message{Remark: &wire.Remark{Name: h.remark.Name, Phrase: string(h.remark.Phrase)}})
	}
	s.said, s.remarked = h.said.Count, h.remark.Count
	if s.aim != h.aim && s.sent >= 0 && h.aim.Hash == h.game.Hash() && !h.waitsFor(seat) {
		s.aim, batch = h.aim, append(batch, wire.Message{Aim: h.aim})
	}
	return batch
}

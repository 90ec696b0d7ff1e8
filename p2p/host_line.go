package p2p

import (
	"context"
	"errors"
	"reflect"
	"time"

	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

const maxStreams = 32

// line is the host's end of one stream, with what has been sent down it.
type line struct {
	stream  node.Stream
	visitor *visitor // nil until the Hello
	wake    chan struct{}
	hangUp  context.CancelFunc
	bye     Problem

	check string
	view  *wire.View
	sent  int // lines of the record; -1 until the guest has said where it is in this round
	aim   *wire.Aim
	said  int
}

func (h *host) serve(s node.Stream) {
	defer func() { _ = s.Reset() }()
	ctx, hangUp := h.farewellContext()
	defer hangUp()
	l := &line{stream: s, wake: make(chan struct{}, 1), hangUp: hangUp, sent: -1}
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
			if l.visitor == nil {
				hangUp()
			}
		})
	})
	defer mute.Stop()
	if s.Relayed() {
		go h.node.Punch(ctx, s.Peer())
	}
	heard, err := wire.Talk{
		Wake: l.wake, Rate: wire.FromGuest, Refuse: refusalFor,
		Next:  func() []wire.Message { return h.next(l) },
		Heard: func(m wire.Message) { h.update(func() { h.heard(l, m) }) },
	}.Run(ctx, s)
	h.update(func() {
		h.streams--
		if v := l.visitor; v != nil && v.line == l {
			v.line, v.lost = nil, awayFrom(heard)
			h.advance()
		}
	})
	if errors.Is(err, wire.ErrSilent) {
		_ = s.Conn().Close()
	}
}

// refusalFor answers an unreadable message. A guest of another version learns
// which of the two is older from the version that goes with every Bye.
func refusalFor(error) string { return string(ErrGarbled) }

func (h *host) heard(l *line, m wire.Message) {
	v := l.visitor
	switch {
	case l.bye != "":
	case v == nil && m.Hello != nil:
		h.attach(l, m.Hello)
	case v == nil:
		l.bye = ErrGarbled
	case v.line != l:
	case m.Bye != "":
		h.quit(v)
	case v.check == "":
		h.heardSeated(l, h.seatOf(v.id), m)
	}
	signal(l.wake)
	h.advance()
}

func (h *host) attach(l *line, hello *wire.Hello) {
	v, bye := h.greet(l.stream.Peer(), hello)
	if l.bye = bye; v == nil {
		return
	}
	if v.line != nil {
		v.line.hangUp()
	}
	l.visitor, l.said, v.line, v.relayed = v, h.said.Count, l, l.stream.Relayed()
	h.node.Protect(v.id)
}

func (h *host) heardSeated(l *line, seat int, m wire.Message) {
	switch v := l.visitor; {
	case m.Status != nil && h.current(m.Status):
		s := m.Status
		if held := before(h.game, s.Lines); lines(held) != s.Lines || held != nil && held.Hash() != s.Hash {
			l.bye = ErrDiverged
			return
		}
		if v.status = *s; l.sent < 0 && l.shows(h) {
			l.sent = s.Lines
		}
		h.consider(seat, s)
	case m.Aim != nil && h.Dispute == nil && h.waitsFor(seat) && m.Aim.Hash == h.game.Hash():
		h.setAim(m.Aim.Stroke)
	case m.Say != nil && time.Since(v.spoke) > sayGap/2: // the network may bring two closer
		v.spoke = time.Now()
		h.hear(seat, m.Say.Phrase)
	}
}

// shows reports whether the last view sent was of the game and round now in play.
func (l *line) shows(h *host) bool {
	return l.view != nil && l.view.Game == idOf(h.game) && len(l.view.Rewinds) == len(h.Rewinds)
}

// next returns whatever the other end has not been told.
func (h *host) next(l *line) []wire.Message {
	h.mu.Lock()
	defer h.mu.Unlock()
	var batch []wire.Message
	switch v := l.visitor; {
	case v == nil || v.line != l:
	case h.seatOf(v.id) >= 0:
		batch = h.news(l, h.seatOf(v.id))
	case l.check != v.check:
		l.check, batch = v.check, []wire.Message{{Check: v.check}}
	}
	if l.bye != "" {
		batch = append(batch, wire.Message{Bye: string(l.bye)})
	}
	return batch
}

func (h *host) news(l *line, seat int) []wire.Message {
	var batch []wire.Message
	if !l.shows(h) {
		l.sent = -1
	}
	if view := h.view(seat); !reflect.DeepEqual(view, l.view) {
		// The count is kept out of the comparison, or every stroke would send a view.
		counted := *view
		counted.Lines, l.view = lines(h.game), view
		batch = append(batch, wire.Message{View: &counted})
	}
	if l.sent >= 0 && l.sent < lines(h.game) {
		for _, at := range h.game.History()[l.sent:] {
			batch = append(batch, wire.Message{Line: at.Line()})
		}
		l.sent = lines(h.game)
	}
	if l.said != h.said.Count && h.said.Seat != seat {
		batch = append(batch, wire.Message{Say: &wire.Say{Seat: h.said.Seat, Phrase: string(h.said.Phrase)}})
	}
	l.said = h.said.Count
	if l.aim != h.aim && l.sent >= 0 && h.aim.Hash == h.game.Hash() && !h.waitsFor(seat) {
		l.aim, batch = h.aim, append(batch, wire.Message{Aim: h.aim})
	}
	return batch
}

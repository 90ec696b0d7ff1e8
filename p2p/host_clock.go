package p2p

import (
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

const (
	// A clock starts by itself so long after a stroke, or after a board's end, if its player is never Ready.
	filmTime   = 12 * time.Second
	resultTime = 40 * time.Second

	// stall is a gap between two ticks, or two messages, that is not the shooter's fault.
	stall = 2 * wire.Heartbeat

	idleTimeouts = 2 // in a row, after which a seat counts as idle
)

// hostClock times the stroke in one position. Placing returned coins is not timed.
type hostClock struct {
	match.Clock
	game    *match.Game // nil while nobody is being timed
	seat    int
	wound   time.Time
	started bool  // it has run in this position
	shown   Clock // as it stood at its last change
	count   int   // of those changes
	missed  [rules.MaxPlayers]int
}

// keepTime runs the clock of whichever person the table waits for, and rules when it has run out.
func (h *host) keepTime() {
	c := &h.clock
	if h.Rules.Clock == 0 {
		return
	}
	if h.since(h.previous) > stall { // this device slept
		h.refund(h.previous)
	}
	if seat, timed := h.toTime(); timed != nil && timed == c.game && seat == c.seat && h.atTheBoard() && h.overdue() {
		if next, err := h.game.Timeout(); err == nil {
			h.write(next)
			c.missed[seat]++
		}
	}
	was := c.Clock
	if seat, timed := h.toTime(); timed != c.game {
		c.Clock, c.game, c.seat, c.wound, c.started = match.Clock{}, timed, seat, h.now, false
		if timed != nil {
			c.Clock = c.Wind(time.Duration(h.Rules.Clock)*time.Second, h.now)
		}
	}
	if c.game != nil {
		c.Clock = c.Hold(!h.atTheBoard(), h.now)
		c.started = c.started || c.Running()
	}
	if c.Clock != was {
		h.showClock()
	}
}

func (h *host) toTime() (int, *match.Game) {
	if h.game != nil && h.Dispute == nil {
		if seat, placing := actor(h.game); !placing && h.waitsFor(seat) {
			return seat, h.game
		}
	}
	return wire.NoSeat, nil
}

func (h *host) showClock() {
	c := &h.clock
	c.shown = Clock{}
	if c.game != nil {
		c.shown = Clock{Left: max(time.Millisecond, c.Left(h.now)), Since: h.now, Running: c.Running()}
	}
	c.count++
}

// atTheBoard reports whether the timed player could act now.
func (h *host) atTheBoard() bool {
	c := &h.clock
	ready, held := h.seen == h.game.Hash(), h.held
	if chair := h.Chairs[c.seat]; !chair.Host {
		v, s := h.visitor(chair.Guest), h.statusOf(chair)
		ready, held = s.Ready, s.Held || v == nil || v.stream == nil || v.stream.told.lines < 0 || s.Hash != h.game.Hash()
	}
	wait := filmTime
	if e := h.game.Last(); e.Kind.Ruled() && e.Move.Ruling.Racked() {
		wait = resultTime
	}
	return !held && (ready || c.started || h.since(c.wound) > wait)
}

// overdue counts a guest's time only up to when they were last heard. A stream
// keeps its order, so a stroke made in time would have come before that.
func (h *host) overdue() bool {
	if v := h.visitor(h.Chairs[h.clock.seat].Guest); v != nil {
		return h.clock.ExpiredAfar(v.stream.heard, v.stream.told.roundTrip)
	}
	return h.clock.Expired(h.now)
}

// refundSilence gives a timed guest back the time since they were last heard.
func (h *host) refundSilence(s *guestStream) {
	if s.visitor != nil && h.seatOf(s.peer) == h.clock.seat {
		h.refund(s.heard)
	}
}

func (h *host) refund(from time.Time) {
	if c := &h.clock; c.Running() {
		c.Clock = c.Hold(true, from).Hold(false, h.now)
		h.showClock()
	}
}

// clockNews returns the clock as it stands, for a guest.
func (h *host) clockNews() *wire.Clock {
	c := &h.clock
	return &wire.Clock{Count: c.count, Hash: hashOf(c.game), Left: int(c.shown.LeftAt(h.now).Milliseconds()), Running: c.shown.Running}
}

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

	// A guest's stroke may be late by its round trip, up to a limit, and by a margin.
	maxDelay    = 3 * time.Second
	delayMargin = 500 * time.Millisecond

	idleTimeouts = 2 // in a row, after which a seat counts as idle
)

// strokeClock times the stroke in one position. Placing returned coins is not timed.
type strokeClock struct {
	game    *match.Game // nil while nobody is being timed
	seat    int
	set     time.Time
	spent   time.Duration
	counted time.Time // up to when
	shown   Clock
	count   int // of the changes to shown
	missed  [rules.MaxPlayers]int
}

func (h *host) clockLimit() time.Duration { return time.Duration(h.Rules.Clock) * time.Second }

// keepTime runs the clock of whichever person the table waits for, and rules when it has run out.
func (h *host) keepTime() {
	c, now := &h.clock, time.Now()
	if h.Rules.Clock == 0 {
		return
	}
	if c.shown.Running {
		// A longer gap means that this device slept, which is not the shooter's fault.
		c.spent += min(now.Sub(c.counted), 4*tick)
	}
	c.counted = now
	if c.game != nil && c.game == h.game && c.shown.Running && h.overdue() {
		h.timeOut()
	}
	var timed *match.Game
	if h.game != nil && h.Dispute == nil {
		if seat, placing := actor(h.game); !placing && h.waitsFor(seat) {
			c.seat, timed = seat, h.game
		}
	}
	changed := timed != c.game
	if changed {
		c.game, c.set, c.spent = timed, now, 0
	}
	if running := timed != nil && h.atTheBoard(); changed || running != c.shown.Running {
		c.shown = Clock{}
		if c.count++; timed != nil {
			c.shown = Clock{Left: max(time.Millisecond, h.clockLimit()-c.spent), Since: now, Running: running}
		}
	}
}

// atTheBoard reports whether the timed player could act now.
func (h *host) atTheBoard() bool {
	c := &h.clock
	ready, held := h.seen == h.game.Hash(), h.held
	if chair := h.Chairs[c.seat]; !chair.Host {
		v, s := h.visitors[chair.Guest], h.statusOf(chair)
		ready, held = s.Ready && s.Hash == h.game.Hash(), s.Held || v == nil || v.stream == nil || s.Hash != h.game.Hash()
	}
	wait := filmTime
	if e := h.game.Last(); e.Kind.Ruled() && e.Move.Ruling.Racked() {
		wait = resultTime
	}
	return !held && (ready || c.spent > 0 || time.Since(c.set) > wait)
}

// overdue counts a guest's time only up to when they were last heard. A stream
// keeps its order, so a stroke made in time would have come before that.
func (h *host) overdue() bool {
	spent := h.clock.spent
	if v := h.visitors[h.Chairs[h.clock.seat].Guest]; v != nil {
		if v.stream == nil {
			return false
		}
		spent -= time.Since(*v.stream.alive.Load()) + min(v.stream.roundTrip, maxDelay) + delayMargin
	}
	return spent > h.clockLimit()
}

// refund gives a guest back the time in which their connection was already dead.
func (h *host) refund(v *visitor) {
	if c := &h.clock; c.shown.Running && h.seatOf(v.id) == c.seat {
		c.spent = max(0, c.spent-c.counted.Sub(*v.stream.alive.Load()))
		c.shown.Running = false
		c.shown.Left = max(time.Millisecond, h.clockLimit()-c.spent)
		c.count++
	}
}

func (h *host) timeOut() {
	if next, err := h.game.Timeout(); err == nil {
		h.shoot(next)
		h.clock.missed[h.clock.seat]++
	}
}

// clockNews returns the clock as it stands, for a guest.
func (h *host) clockNews() *wire.Clock {
	c := &h.clock
	news := &wire.Clock{Count: c.count, Left: int(c.shown.LeftAt(time.Now()).Milliseconds()), Running: c.shown.Running}
	if c.game != nil {
		news.Hash = c.game.Hash()
	}
	return news
}

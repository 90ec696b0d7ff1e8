package p2p

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

func (h *host) over() bool {
	return h.game != nil && (h.Abandoned || h.game.Over() && h.Dispute == nil)
}

// statusOf returns what a seat wants, if that was said of the game as it now is.
func (h *host) statusOf(c chair) wire.Status {
	if c.Host {
		return h.own
	}
	if v := h.visitors[c.Guest]; v != nil && h.current(&v.status) {
		return v.status
	}
	return wire.Status{}
}

func (h *host) current(s *wire.Status) bool {
	return h.game != nil && s.Game == idOf(h.game) && s.Round == len(h.Rewinds)
}

func (h *host) agrees(c chair) bool {
	return h.Dispute != nil && h.statusOf(c).Retake == h.Dispute.Entry
}

// absent reports whether a seat is one whose guest neither plays nor watches.
func (h *host) absent(c chair) bool {
	return c.Guest != "" && c.StandIn != "" && h.visitors[c.Guest].away()
}

// confirms reports whether a seat has no guest, or one who holds the game's end.
func (h *host) confirms(c chair) bool {
	s := h.statusOf(c)
	return c.Guest == "" || h.absent(c) || s.End || !h.Abandoned && s.Hash == h.game.Hash()
}

func (h *host) settled() bool {
	return h.over() && !slices.ContainsFunc(h.Chairs, func(c chair) bool { return !h.confirms(c) })
}

func (h *host) start() error {
	var players []match.Player
	for seat := range h.Chairs {
		owner := &h.Chairs[seat].Owner
		owner.Name = nameIn(h.common(), owner.Name)
		players = append(players, *owner)
	}
	header := match.NewHeader(h.Rules, players)
	header.Online = true
	header.Rules.FirstBreak, h.Tossed = h.firstBreak()
	if h.Booking != nil {
		header.ID = h.Booking.ID
	}
	game, err := match.New(header)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	h.Games, h.Booking, h.clock.missed = h.Games+1, nil, [rules.MaxPlayers]int{}
	h.shoot(game)
	return nil
}

func (h *host) firstBreak() (seat int, tossed bool) {
	var people []int
	for seat, c := range h.Chairs {
		if c.person() {
			people = append(people, seat)
		}
	}
	switch {
	case h.common() == wire.FirstVersion || h.Booking != nil:
	case h.NextBreak != nil:
		return *h.NextBreak, false
	case h.options.Toss:
		return people[rand.IntN(len(people))], len(people) > 1
	}
	return h.Rules.FirstBreak, false
}

func (h *host) shoot(next *match.Game) {
	if e := next.Last(); e.Kind == match.Stroke || e.Kind == match.Replace {
		h.clock.missed[e.Seat] = 0
	}
	h.game, h.stirred = next, time.Now()
}

func (h *host) resign() error { return h.resignSeat(h.seat()) }

func (h *host) resignSeat(seat int) error {
	if h.Rules.Sides() > 2 {
		h.standIn(seat, match.Medium)
		return nil
	}
	next, err := h.game.Resign(seat)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotNow, err)
	}
	h.shoot(next)
	return nil
}

// standIn puts a bot in a person's seat or, with no level, takes it out.
func (h *host) standIn(seat int, level match.Level) {
	h.Chairs[seat].StandIn = level
	h.reseat()
}

// reseat writes in the record who plays each seat, where it says otherwise.
func (h *host) reseat() {
	for seat, c := range h.Chairs {
		if h.Dispute != nil || h.game.Players()[seat] == c.player() {
			continue
		}
		if next, err := h.game.Replace(seat, c.player()); err == nil {
			h.shoot(next)
		}
	}
}

func (h *host) retake()  { h.own.Retake = h.Dispute.Entry }
func (h *host) abandon() { h.Abandoned = true }
func (h *host) rematch() { h.own.Rematch = true }

// dispute pauses the table. Of two refused entries, the earlier counts.
func (h *host) dispute(d wire.Dispute) {
	if !h.Abandoned && (h.Dispute == nil || d.Entry < h.Dispute.Entry) {
		h.Dispute, h.stirred = &d, time.Now()
		h.Abandoned = len(h.Rewinds) == wire.MaxRetakes
	}
}

// consider acts on the status of a guest whose record is a beginning of the host's.
func (h *host) consider(seat int, s *wire.Status) {
	if s.Objection != "" && s.Lines > 0 && s.Lines < lines(h.game) {
		h.dispute(wire.Dispute{Entry: s.Lines, Seat: before(h.game, s.Lines+1).Last().Seat, By: seat, Fault: s.Objection})
	}
	if s.End && h.Dispute != nil {
		h.abandon()
	}
	if h.Dispute != nil || h.over() || h.Chairs[seat].StandIn != "" {
		return
	}
	if s.Stroke != "" && s.Lines == lines(h.game) {
		h.takeStroke(seat, s.Stroke)
	}
	if s.Resign && h.Dispute == nil {
		_ = h.resignSeat(seat) // fails only if that stroke ended the game
	}
}

func (h *host) takeStroke(seat int, text string) {
	next, fault := examine(h.game, text)
	switch due, _ := actor(h.game); {
	case seat != due:
		fault = OutOfTurn
	case fault == "" && next.Last().Kind != match.Stroke && next.Last().Kind != match.Place:
		fault = Illegal
	case fault == "":
		h.shoot(next)
		return
	}
	h.dispute(wire.Dispute{Entry: lines(h.game), Seat: seat, By: h.seat(), Fault: string(fault)})
}

// quit is a guest's leaving for good.
func (h *host) quit(v *visitor) {
	seat := h.seatOf(v.id)
	h.dismiss(v, ErrClosed)
	switch {
	case seat < 0 || h.game == nil || h.over() || h.Chairs[seat].StandIn != "":
	case h.Rules.Players > 2:
		h.standIn(seat, match.Medium)
	case h.Dispute != nil || h.resignSeat(seat) != nil:
		h.abandon()
	}
}

func (h *host) advance() {
	if h.Dispute != nil && !h.Abandoned && !slices.ContainsFunc(h.Chairs, func(c chair) bool {
		return (c.Host || c.Guest != "" && c.StandIn == "") && !h.agrees(c)
	}) {
		h.shoot(before(h.game, h.Dispute.Entry))
		h.Rewinds, h.Dispute, h.own = append(h.Rewinds, h.Dispute.Entry), nil, wire.Status{}
		for seat, c := range h.Chairs {
			if !c.taken() { // left in the belief that the game was over
				h.Chairs[seat].StandIn = cmp.Or(c.StandIn, match.Medium)
			}
		}
		h.reseat()
	}
	if h.over() && !h.Single && h.allWantRematch() {
		h.clear()
	}
	for _, v := range h.visitors {
		switch {
		case v.check == "":
		case !h.roomFor(v):
			h.dismiss(v, ErrFull)
		case v.speaks < h.needs(): // the rules have changed since they asked
			h.dismiss(v, ErrUpdate)
		}
	}
	h.keepTime()
}

func (h *host) allWantRematch() bool {
	for seat, c := range h.Chairs {
		if c.person() && !h.absent(c) && !h.statusOf(c).Rematch && !h.yields(seat) {
			return false
		}
	}
	return true
}

// yields reports whether a seat goes to a watcher, and its guest has seen how the game ended or is away.
func (h *host) yields(seat int) bool {
	c := h.Chairs[seat]
	return h.promised(seat) && (h.confirms(c) || h.visitors[c.Guest].away())
}

// clear readies the table for another game, and starts it if no seat is free.
func (h *host) clear() {
	h.NextBreak = new((h.game.Header().Rules.FirstBreak + 1) % len(h.Chairs))
	for seat, c := range h.Chairs {
		if h.absent(c) {
			h.dismiss(h.visitors[c.Guest], ErrRemoved)
		}
		if h.Chairs[seat].StandIn = ""; !h.Chairs[seat].taken() {
			h.Chairs[seat] = chair{}
		}
	}
	h.game, h.Rewinds, h.Dispute, h.Abandoned, h.own = nil, nil, nil, false, wire.Status{}
	if h.keepPromises(); h.free() == 0 {
		_ = h.start() // with the same rules as before; at worst, this is the lobby
	}
}

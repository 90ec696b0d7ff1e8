package p2p

import (
	"cmp"
	"fmt"
	"slices"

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
	if v := h.visitor(c.Guest); v != nil && h.current(&v.status) {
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
	return c.Guest != "" && c.StandIn != "" && h.away(h.visitor(c.Guest))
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
	header := match.Header{ID: fmt.Sprintf("%016x", h.dice.Uint64()), Started: h.now, Rules: h.Rules, Online: true}
	for _, c := range h.Chairs {
		header.Players = append(header.Players, match.Player{Level: c.Owner.Level, Name: match.CleanName(c.Owner.Name)})
	}
	header.Rules.FirstBreak, h.Tossed = h.firstBreak()
	if h.Booking != nil {
		header.ID = h.Booking.ID
	}
	game, err := match.New(header)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	for seat := range h.Chairs {
		h.Chairs[seat].Owner, h.Chairs[seat].ReceiptLines = header.Players[seat], 0
	}
	h.Games, h.Booking, h.clock.missed = h.Games+1, nil, [rules.MaxPlayers]int{}
	h.write(game)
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
	case h.Booked:
	case h.NextBreak != nil:
		return *h.NextBreak, false
	case h.toss:
		return people[h.dice.IntN(len(people))], len(people) > 1
	}
	return h.Rules.FirstBreak, false
}

// write is the one place where the host's record changes.
func (h *host) write(next *match.Game) {
	if e := next.Last(); e.Kind == match.Stroke || e.Kind == match.Replace {
		h.clock.missed[e.Seat] = 0
	}
	h.game, h.moved = next, h.now
}

func (h *host) resign(seat int) {
	if h.Rules.Sides() > 2 {
		h.standIn(seat, match.Medium)
	} else if next, err := h.game.Resign(seat); err == nil { // unless the game has just ended
		h.write(next)
	}
}

// giveUp is what leaving a game for good does to it, whether the seat is the host's or a guest's.
func (h *host) giveUp(seat int) {
	switch {
	case h.over() || h.Chairs[seat].StandIn != "":
	case h.Rules.Players > 2:
		h.standIn(seat, match.Medium)
	case h.Dispute != nil || h.recovering():
		h.Abandoned = true
	default:
		h.resign(seat)
	}
}

// dispute pauses the table. Of two refused entries, the earlier counts.
func (h *host) dispute(d dispute) {
	if !h.Abandoned && (h.Dispute == nil || d.Entry < h.Dispute.Entry) {
		h.Dispute, h.moved = &d, h.now
		h.Abandoned = len(h.Rewinds) == wire.MaxRetakes
	}
}

// consider acts on the status of a guest whose record is a beginning of the host's.
func (h *host) consider(seat int, s *wire.Status) {
	if s.Objection != "" && s.Lines > 0 && s.Lines < lines(h.game) {
		h.dispute(dispute{Entry: s.Lines, Seat: before(h.game, s.Lines+1).Last().Seat, By: seat, Fault: s.Objection})
	}
	if s.End && !h.over() {
		h.Abandoned = true
	}
	if h.Dispute != nil || h.over() || h.recovering() || h.Chairs[seat].StandIn != "" {
		return
	}
	if s.Stroke != "" && s.Lines == lines(h.game) {
		h.takeStroke(seat, s.Stroke)
	}
	if s.Resign && h.Dispute == nil && !s.Leaving && !h.botSince(seat, s.Lines) {
		h.resign(seat)
	}
}

// botSince reports whether a bot has had a seat after so many lines. That answers its guest's wish to resign.
func (h *host) botSince(seat, count int) bool {
	for at := h.game; lines(at) > count; at = at.Prev() {
		if at.Players()[seat].IsBot() {
			return true
		}
	}
	return false
}

func (h *host) takeStroke(seat int, text string) {
	next, fault := h.examine(h.game, text)
	switch due, _ := actor(h.game); {
	case seat != due:
		fault = OutOfTurn
	case fault == "" && next.Last().Kind != match.Stroke && next.Last().Kind != match.Place:
		fault = Illegal
	case fault == "":
		h.write(next)
		return
	}
	h.dispute(dispute{Entry: lines(h.game), Seat: seat, By: h.seat(), Fault: string(fault)})
}

func (h *host) retakeIfAgreed() {
	holdsOut := func(c chair) bool { return (c.Host || c.Guest != "" && c.StandIn == "") && !h.agrees(c) }
	if h.Dispute == nil || h.Abandoned || h.recovering() || slices.ContainsFunc(h.Chairs, holdsOut) {
		return
	}
	h.write(before(h.game, h.Dispute.Entry))
	h.Rewinds, h.Dispute, h.own = append(slices.Clip(h.Rewinds), h.Dispute.Entry), nil, wire.Status{}
	for seat, c := range h.Chairs {
		h.Chairs[seat].ReceiptLines = 0
		if !c.taken() { // left in the belief that the game was over
			h.Chairs[seat].Owner, h.Chairs[seat].StandIn = h.game.Header().Players[seat], cmp.Or(c.StandIn, match.Medium)
		}
	}
	h.reseat()
}

// rematchIfAgreed readies the table for another game, and starts it if no seat is free.
func (h *host) rematchIfAgreed() {
	if !h.over() || h.Booked {
		return
	}
	for seat, c := range h.Chairs {
		if c.person() && !h.absent(c) && !h.statusOf(c).Rematch && !h.yields(seat) {
			return
		}
	}
	h.NextBreak = new((h.game.Header().Rules.FirstBreak + 1) % len(h.Chairs))
	for seat, c := range h.Chairs {
		if h.absent(c) {
			h.dismiss(h.visitor(c.Guest), ErrRemoved)
		}
		h.Chairs[seat].StandIn = ""
		if !h.Chairs[seat].taken() {
			h.Chairs[seat] = chair{}
		}
	}
	h.game, h.Rewinds, h.Dispute, h.Abandoned, h.Unheard, h.own = nil, nil, nil, false, nil, wire.Status{}
	h.keepPromises()
	if h.free() == 0 {
		_ = h.start() // with the same rules as before; at worst, this is the lobby
	}
}

// yields reports whether a seat goes to a watcher, and its guest has seen how the game ended or is away.
func (h *host) yields(seat int) bool {
	c := h.Chairs[seat]
	return h.promised(seat) && (h.confirms(c) || h.away(h.visitor(c.Guest)))
}

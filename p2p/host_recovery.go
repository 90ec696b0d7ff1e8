package p2p

import (
	"cmp"
	"slices"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// recovery is a host's taking back, from a guest, lines that it sent but could not save.
type recovery struct {
	guest peer.ID
	hello *wire.Hello // to be answered afterwards
	note  hostsNote
	game  *match.Game   // as far as it has come
	own   []*match.Game // the host's record, which needs no second check
	asked bool
}

// recovering reports whether some guest may yet bring lines. A new one could contradict theirs.
func (h *host) recovering() bool { return len(h.Unheard) > 0 && !h.over() }

// countHeard lets play go on once every guest has come with nothing more. One who
// has let go of the game may have seen it end, so it can have no winner here.
func (h *host) countHeard() {
	if len(h.Unheard) == 0 {
		return
	}
	h.Unheard = slices.DeleteFunc(h.Unheard, func(id peer.ID) bool {
		v := h.visitor(id)
		if v == nil || v.first == nil {
			return v == nil && h.game == nil
		}
		holds := v.first.Seated && (v.first.Game == idOf(h.game) || v.first.Games < h.Games)
		if h.game != nil && !h.game.Over() && !holds {
			h.Abandoned = true
			if v.first.Admitted { // they must not be taken back to a game that they have seen through
				h.dismiss(v, ErrHostLeft)
			}
		}
		return true
	})
	if len(h.Unheard) > 0 || h.game == nil {
		return
	}
	h.reseat()
	for seat, c := range h.Chairs {
		if status := h.statusOf(c); c.Guest != "" {
			h.consider(seat, &status)
		}
	}
}

// receiptFor vouches for the record up to some line.
func (h *host) receiptFor(at *match.Game) *wire.Receipt {
	note := hostsNote{Code: h.Code, Games: h.Games, Game: idOf(at), Lines: lines(at), Hash: at.Hash(), Rewinds: h.Rewinds}
	for _, c := range h.Chairs {
		note.Chairs = append(note.Chairs, chair{Owner: c.Owner, Host: c.Host, Guest: c.Guest})
	}
	return sign(h.key, hostsPurpose, note.Hash, note)
}

// recoveryFrom returns a recovery if a guest brings proof of a line that the host no longer has.
func (h *host) recoveryFrom(guest peer.ID, hello *wire.Hello, proof *wire.Receipt) *recovery {
	note, ok := ownNote[hostsNote](h.key, hostsPurpose, proof)
	if !ok || hello.Code != h.Code || note.Code != h.Code || !h.lost(&note) {
		return nil
	}
	r := &recovery{guest: guest, hello: hello, note: note}
	if h.game != nil {
		r.own = h.game.History()
	}
	if cut := h.recovery; cut != nil && cut.guest == guest && cut.note.Hash == note.Hash && lines(cut.game) < note.Lines {
		r.game = cut.game
	}
	h.recovery = r
	return r
}

func (h *host) lost(note *hostsNote) bool {
	switch {
	case note.Games != h.Games || h.game == nil:
		return note.Games > h.Games
	case note.Game == idOf(h.game) && len(note.Rewinds) != len(h.Rewinds):
		return len(note.Rewinds) > len(h.Rewinds)
	}
	return !holds(h.game, note.Lines, note.Hash)
}

// recover takes the next line from a guest's record.
func (h *host) recover(s *guestStream, line string) {
	r := s.recovery
	switch at := lines(r.game); {
	case at < len(r.own) && r.own[at].Line() == line && r.own[at].Prev() == r.game:
		r.game = r.own[at]
	case at == 0:
		r.game, _ = match.Open(line)
	default:
		r.game, _ = h.examine(r.game, line)
	}
	switch {
	case h.leaving != staying:
	case r.game != nil && lines(r.game) < r.note.Lines:
	case r.game == nil || r.game.Hash() != r.note.Hash:
		s.bye = string(ErrDiverged)
	case h.lost(&r.note) && !h.mayGoBackTo(r):
		s.bye = string(ErrDiverged)
		if r.note.Game != idOf(h.game) { // it lost their whole game, and has begun another
			s.bye = string(ErrHostLeft)
		}
	default:
		s.recovery = nil
		if h.lost(&r.note) { // unless another guest was quicker
			h.restore(r)
		}
		h.attach(s, r.hello)
	}
}

// mayGoBackTo reports whether a recovered record may replace the host's. A host
// that could not even mark its file as behind may have played on since. It drops
// those lines, unless they end the game, another player has seen them, or a bot
// has stood in for longer than was lost.
func (h *host) mayGoBackTo(r *recovery) bool {
	switch {
	case h.game == nil:
		return true
	case r.note.Games > h.Games:
		return h.over() || h.recovering()
	case r.note.Game != idOf(h.game):
		return false
	case len(r.note.Rewinds) > len(h.Rewinds) || holds(r.game, lines(h.game), h.game.Hash()):
		return true
	}
	return !h.game.Over() && !slices.ContainsFunc(h.Chairs, func(c chair) bool {
		v := h.visitor(c.Guest)
		return v != nil && (idOf(v.newest) == idOf(h.game) && !holds(r.game, lines(v.newest), v.newest.Hash()) ||
			c.StandIn != "" && h.game.Len() > r.game.Len())
	})
}

func (h *host) restore(r *recovery) {
	chairs, sameGame := r.note.Chairs, r.note.Game == idOf(h.game)
	for seat, p := range r.game.Players() {
		c := &chairs[seat]
		if !c.Owner.IsBot() && (p.IsBot() || !c.person() && !r.game.Over()) {
			c.StandIn = cmp.Or(p.Level, match.Medium)
		}
		if was := h.seatOf(c.Guest); c.Guest != "" && was != wire.NoSeat {
			old := h.Chairs[was]
			c.Person, c.Address, c.Receipt, c.ReceiptLines = old.Person, old.Address, old.Receipt, old.ReceiptLines
		} else if sameGame && c.Guest == "" {
			c.Person = h.Chairs[seat].Person
		}
	}
	// The rules may have been changed in a lobby that was never saved.
	played := r.game.Header().Rules
	played.FirstBreak = h.Rules.FirstBreak % played.Players
	h.Rules, h.NextBreak, h.Tossed = played, nil, false
	h.Chairs, h.Games, h.Rewinds = chairs, r.note.Games, r.note.Rewinds
	h.Abandoned = h.Abandoned && sameGame && !r.game.Over()
	h.Dispute, h.Booking, h.own, h.Unheard = nil, nil, wire.Status{}, h.guests()
	h.forgetPromises()
	h.write(r.game)
	for _, v := range slices.Clone(h.visitors) {
		switch {
		case h.seatOf(v.id) != wire.NoSeat:
			h.letIn(v)
			h.stopWatching(v)
		case v.admitted() && h.watcherAt(v.id) < 0:
			h.dismiss(v, ErrRemoved)
			continue
		}
		if v.stream != nil {
			h.drop(v.stream) // to start again from where each one is
		}
	}
	h.expectGuests()
}

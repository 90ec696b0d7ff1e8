package p2p

import (
	"slices"
	"time"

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

// sealOf vouches for the record up to some line.
func (h *host) sealOf(at *match.Game) *wire.Seal {
	note := hostsNote{Code: h.Code, Games: h.Games, Game: idOf(at), Lines: lines(at), Hash: at.Hash(), Rewinds: h.Rewinds}
	for _, c := range h.Chairs {
		note.Chairs = append(note.Chairs, chair{Owner: c.Owner, Host: c.Host, Guest: c.Guest, Speaks: c.Speaks})
	}
	return seal(h.Table, hostsPurpose, note.Hash, note)
}

// behind returns a recovery if a guest brings proof of a line that the host no longer has.
func (h *host) behind(guest peer.ID, hello *wire.Hello, proof *wire.Seal) *recovery {
	note, ok := unseal[hostsNote](h.Table, hostsPurpose, proof)
	if !ok || hello.Code != h.Code || note.Code != h.Code || !h.lost(&note) {
		return nil
	}
	r := &recovery{guest: guest, hello: hello, note: note}
	if h.game != nil {
		r.own = h.game.History()
	}
	if cut := h.recovering; cut != nil && cut.guest == guest && cut.note.Hash == note.Hash && lines(cut.game) < note.Lines {
		r.game = cut.game
	}
	h.recovering = r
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

// take checks the next line, and reports whether it is sound.
func (r *recovery) take(line string) bool {
	switch at := lines(r.game); {
	case at < len(r.own) && r.own[at].Line() == line && r.own[at].Prev() == r.game:
		r.game = r.own[at]
	case at == 0:
		r.game, _ = match.Open(line)
	default:
		r.game, _ = examine(r.game, line)
	}
	return r.game != nil
}

func (h *host) recover(s *guestStream, line string) {
	r := s.recovery
	switch {
	case !r.take(line):
		s.bye = ErrDiverged
	case lines(r.game) < r.note.Lines:
	case r.game.Hash() != r.note.Hash || h.lost(&r.note) && !h.mayGoBackTo(r):
		s.bye = ErrDiverged
	default:
		if s.recovery = nil; h.lost(&r.note) { // unless another guest was quicker
			h.restore(r)
		}
		h.attach(s, r.hello)
	}
}

// mayGoBackTo allows the host to drop what it has played since it came back,
// unless another player has seen that, or a bot has stood in for longer than was lost.
func (h *host) mayGoBackTo(r *recovery) bool {
	if r.note.Games > h.Games || len(r.note.Rewinds) > len(h.Rewinds) {
		return true
	}
	return !slices.ContainsFunc(h.Chairs, func(c chair) bool {
		v := h.visitors[c.Guest]
		return v != nil && (idOf(v.newest) == idOf(h.game) && !holds(r.game, lines(v.newest), v.newest.Hash()) ||
			c.StandIn != "" && h.game.Len() > r.game.Len())
	})
}

func (h *host) restore(r *recovery) {
	chairs := r.note.Chairs
	for seat, p := range r.game.Players() {
		if c := &chairs[seat]; p.IsBot() && !c.Owner.IsBot() {
			c.StandIn = p.Level
		}
		if was := h.seatOf(chairs[seat].Guest); was != wire.NoSeat {
			c := h.Chairs[was]
			chairs[seat].Door, chairs[seat].Seal, chairs[seat].SealLines = c.Door, c.Seal, c.SealLines
		}
	}
	// The rules may have been changed in a lobby that was never saved.
	played := r.game.Header().Rules
	played.FirstBreak = h.Rules.FirstBreak % played.Players
	h.Rules, h.NextBreak, h.Tossed = played, nil, false
	for n := range h.Watchers {
		h.Watchers[n].Next = wire.NoSeat
	}
	h.Chairs, h.Games, h.Rewinds = chairs, r.note.Games, r.note.Rewinds
	h.Dispute, h.Abandoned, h.Booking, h.own = nil, false, nil, wire.Status{}
	h.shoot(r.game)
	for _, v := range h.visitors {
		if h.seatOf(v.id) >= 0 {
			h.stopWatching(v)
		} else if v.check == "" && h.watcherAt(v.id) < 0 {
			h.dismiss(v, ErrRemoved)
			continue
		}
		if v.stream != nil {
			v.stream.hangUp() // to start again from where each one is
			v.stream, v.lost = nil, awayFrom(time.Now())
		}
	}
	h.expectGuests()
}

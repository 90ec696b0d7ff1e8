package p2p

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// hostState is what a host must remember through a restart, beside the record.
type hostState struct {
	Code      invite.Code   `json:"code"`
	Token     []byte        `json:"token"`
	Rules     rules.Rules   `json:"rules"`
	Chairs    []chair       `json:"chairs"`
	Removed   []peer.ID     `json:"removed,omitempty"`
	Rewinds   []int         `json:"rewinds,omitempty"`
	Dispute   *wire.Dispute `json:"dispute,omitempty"`
	Abandoned bool          `json:"abandoned,omitempty"`
}

// chair is a seat as the host keeps it.
type chair struct {
	Owner   match.Player `json:"owner"`
	Host    bool         `json:"host,omitempty"`
	Guest   peer.ID      `json:"guest,omitempty"`
	StandIn match.Level  `json:"standIn,omitempty"`
}

func (c chair) person() bool { return c.Host || c.Guest != "" }
func (c chair) taken() bool  { return c.person() || c.Owner.IsBot() }

func (c chair) player() match.Player {
	if c.StandIn != "" {
		return match.Player{Level: c.StandIn}
	}
	return c.Owner
}

func (s *hostState) seat() int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Host })
}

func (s *hostState) seatOf(id peer.ID) int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Guest == id })
}

func (s *hostState) fits(game *match.Game) bool {
	v := wire.View{Rules: s.Rules, You: s.seat(), Rewinds: s.Rewinds, Dispute: s.Dispute}
	for _, c := range s.Chairs {
		v.Seats = append(v.Seats, wire.Seat{Owner: c.player()})
	}
	return v.Valid() && s.Code.Valid() && len(s.Token) == invite.TokenSize &&
		(game == nil && s.Dispute == nil || game != nil && game.Header().Rules == s.Rules)
}

// host orders the record, and is the only peer that guests talk to.
type host struct {
	*Table
	hostState
	oldCodes []invite.Code
	visitors map[peer.ID]*visitor // the seated and those who wait
	refused  map[peer.ID]time.Time
	streams  int
	own      wire.Status // the host's own wishes
	stirred  time.Time   // when the table last moved on

	addrs   []ma.Multiaddr
	link    string
	online  bool
	trouble Problem
	look    chan struct{} // signals that the network may have changed
}

// Host opens a table with this device's player in seat 0. It fails with
// ErrInvalid for rules that do not pass Check, ErrBadPeer, ErrStorage or ErrNoSocket.
func Host(o Options, r rules.Rules) (*Table, error) {
	if err := r.Check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	at, err := freeSlot(o.Dir)
	if err != nil {
		return nil, err
	}
	state := hostState{Code: invite.NewCode(), Token: make([]byte, invite.TokenSize), Rules: r, Chairs: make([]chair, r.Players)}
	_, _ = rand.Read(state.Token) // never fails
	state.Chairs[0] = chair{Owner: match.Player{Name: match.CleanName(o.Name)}, Host: true}
	return openHost(o, at, state, nil, true)
}

func openHost(o Options, at *slot, state hostState, game *match.Game, isNew bool) (*Table, error) {
	id, key, err := at.identity(isNew)
	if err != nil {
		at.release()
		return nil, err
	}
	t, err := newTable(o, at, game, key, id.Port, true)
	if err != nil {
		return nil, err
	}
	old := slices.DeleteFunc(id.Codes, func(c invite.Code) bool { return c == state.Code })
	h := &host{
		Table: t, hostState: state, oldCodes: old[:min(len(old), lan.MaxOldCodes)], stirred: time.Now(),
		visitors: map[peer.ID]*visitor{}, refused: map[peer.ID]time.Time{}, look: make(chan struct{}, 1),
	}
	id.Port, id.Codes = t.node.Port(), append([]invite.Code{state.Code}, h.oldCodes...)
	_ = at.saveIdentity(id) // without these two, guests only take longer to find their way
	for _, c := range h.Chairs {
		if c.Guest != "" {
			h.visitors[c.Guest] = &visitor{id: c.Guest}
		}
	}
	h.setAddrs(t.node.Addrs())
	t.node.Offer(state.Code)
	t.run(h, h.advertise, h.watchNetwork)
	t.node.Handle(h.serve)
	return t, nil
}

func (h *host) state() *saved { return &saved{Host: &h.hostState, Finished: h.settled()} }

func (h *host) describe(s *Snapshot) {
	s.Hosting, s.Connected, s.Online, s.Trouble = true, true, h.online, h.trouble
	s.Code, s.Link = h.Code.String(), h.link
	for _, v := range h.waiting() {
		s.Requests = append(s.Requests, Request{v.id.String(), v.name, v.check})
	}
	s.show(h.view(h.seat()), h.game)
}

// view returns the table as it is shown to a seat. It shares nothing that changes.
func (h *host) view(you int) *wire.View {
	v := &wire.View{
		Rules: h.Rules, You: you, Game: idOf(h.game), Rewinds: slices.Clone(h.Rewinds),
		Dispute: h.Dispute, Abandoned: h.Abandoned, Settled: h.settled(),
	}
	late := min(time.Since(h.stirred), time.Since(h.aimed)) > cmp.Or(h.options.IdleAfter, time.Minute)
	for n, c := range h.Chairs {
		seat := wire.Seat{
			Owner: c.Owner, Taken: c.taken(), Host: c.Host, StandIn: c.StandIn != "",
			Retake: h.agrees(c), Rematch: h.over() && h.statusOf(c).Rematch, Idle: late && h.waitsFor(n),
		}
		if guest := h.visitors[c.Guest]; guest != nil {
			seat.Away, seat.Relayed = guest.away(), guest.relayed
		}
		v.Seats = append(v.Seats, seat)
	}
	for _, addr := range h.addrs {
		if text := addr.String(); len(text) <= wire.MaxAddr && len(v.Addrs) < wire.MaxAddrs {
			v.Addrs = append(v.Addrs, text)
		}
	}
	return v
}

func (h *host) waitsFor(seat int) bool {
	c := h.Chairs[seat]
	switch {
	case h.game == nil || h.over() || c.player().IsBot():
		return false
	case h.Dispute != nil:
		return !h.agrees(c)
	}
	return h.game.Position().Turn == seat
}

// free returns the number of seats that can be had now.
func (h *host) free() int {
	free := 0
	for _, c := range h.Chairs {
		if h.game == nil && !c.taken() {
			free++
		}
	}
	return free
}

func (h *host) wake() {
	for _, v := range h.visitors {
		switch {
		case v.line == nil:
		case h.ended != "" && v.line.bye == "":
			v.line.hangUp()
		default:
			signal(v.line.wake)
		}
	}
}

func (h *host) catchingUp() bool { return false }

func (h *host) reconnect() { signal(h.look) }

func (h *host) leave() {
	for _, v := range h.visitors {
		if v.line != nil {
			v.line.bye = ErrHostLeft
		}
	}
}

package p2p

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// watchLag is how long watchers wait for news, so that the players have theirs first.
const watchLag = 50 * time.Millisecond

// host orders the record, and is the only peer that guests talk to.
type host struct {
	*Table
	hostState
	standing
	oldCodes    []invite.Code
	visitors    map[peer.ID]*visitor // those who sit, watch or wait
	refused     map[peer.ID]time.Time
	streams     int
	recovering  *recovery   // the latest, which a new stream goes on from
	own         wire.Status // the host's own wishes
	stirred     time.Time   // when the table last moved on
	clock       strokeClock
	watchersDue bool // they will be woken shortly
}

// Host opens a table with this device's player in seat 0. It fails with
// ErrInvalid for rules that do not pass Check, ErrBadPeer, ErrStorage or ErrNoSocket.
func Host(o Options, r rules.Rules) (*Table, error) {
	if err := r.Check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	state := hostState{Rules: r.WithDefaults(), Chairs: make([]chair, r.Players)}
	state.Chairs[0] = chair{Owner: match.Player{Name: match.CleanName(o.Name)}, Host: true}
	return openNew(o, state)
}

// HostGame is Host for a game that was settled beforehand, as a tournament's is.
// Its record has the header's id, rules and players, and this device plays the given
// seat or, with -1, only watches. Guests take the other people's seats, and their
// names: Move says who is who. There is no toss and no rematch.
func HostGame(o Options, header match.Header, seat int) (*Table, error) {
	if _, err := match.New(header); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	if seat != wire.NoSeat && (seat < 0 || seat >= len(header.Players) || header.Players[seat].IsBot()) {
		return nil, fmt.Errorf("%w: no person has seat %d", ErrInvalid, seat)
	}
	state := hostState{Rules: header.Rules.WithDefaults(), Single: true, Booking: &booking{header.ID, slices.Clone(header.Players)}}
	for n, p := range header.Players {
		state.Chairs = append(state.Chairs, chair{Owner: p, Host: n == seat})
	}
	return openNew(o, state)
}

func openNew(o Options, state hostState) (*Table, error) {
	at, err := freeFolder(o.Dir)
	if err != nil {
		return nil, err
	}
	state.Code, state.Token = invite.NewCode(), make([]byte, invite.TokenSize)
	_, _ = rand.Read(state.Token) // never fails
	return openHost(o, at, state, nil, true)
}

func openHost(o Options, at *folder, state hostState, game *match.Game, isNew bool) (*Table, error) {
	t, id, err := newTable(o, at, game, true, nil, isNew)
	if err != nil {
		return nil, err
	}
	old := slices.DeleteFunc(id.Codes, func(c invite.Code) bool { return c == state.Code })
	h := &host{
		Table: t, hostState: state, standing: newStanding(&o), oldCodes: old[:min(len(old), lan.MaxOldCodes)], stirred: time.Now(),
		visitors: map[peer.ID]*visitor{}, refused: map[peer.ID]time.Time{},
	}
	id.Port, id.Codes = t.node.Port(), append([]invite.Code{state.Code}, h.oldCodes...)
	_ = at.saveIdentity(id) // without these two, guests only take longer to find their way
	h.expectGuests()
	h.setAddrs(t.node.Addrs())
	t.node.Offer(state.Code)
	t.run(h, h.advertise, h.watchNetwork)
	t.node.Handle(h.serve)
	return t, nil
}

func (h *host) state() *saved { return &saved{Host: &h.hostState, Finished: h.settled()} }

func (h *host) describe(s *Snapshot) {
	s.Hosting, s.Connected, s.Online, s.Reach, s.Trouble = true, true, h.online, h.reach, h.trouble
	s.Code, s.Link, s.Clock = h.Code.String(), h.link, h.clock.shown
	for _, v := range h.waiting() {
		s.Requests = append(s.Requests, Request{v.id.String(), v.name, v.check, !h.seatFor(v)})
	}
	for _, w := range h.audience() {
		s.Watchers = append(s.Watchers, Watcher{ID: w.ID.String(), Name: w.Name, Next: w.Next})
	}
	s.show(h.view(h.seat(), wire.Version), h.game)
}

// view returns the table as it is shown to a seat, in a version of the protocol. It shares nothing that changes.
func (h *host) view(you, version int) *wire.View {
	v := &wire.View{
		Rules: h.Rules, You: you, Game: idOf(h.game), Rewinds: slices.Clone(h.Rewinds),
		Dispute: h.Dispute, Abandoned: h.Abandoned, Settled: h.settled(), Tossed: h.Tossed, Single: h.Single, Addrs: h.addrs,
	}
	if h.game != nil {
		v.Rules = h.game.Position().Rules
	}
	late := min(time.Since(h.stirred), time.Since(h.aimed)) > cmp.Or(h.options.IdleAfter, time.Minute)
	for n, c := range h.Chairs {
		seat := wire.Seat{
			Owner: c.Owner, Taken: c.taken(), Host: c.Host, StandIn: c.StandIn != "", Retake: h.agrees(c),
			Rematch: h.over() && (h.statusOf(c).Rematch || h.promised(n)), Idle: (late || h.clock.missed[n] >= idleTimeouts) && h.waitsFor(n),
		}
		if seat.Owner.Version() > version {
			seat.Owner.Name = nameIn(version, seat.Owner.Name)
		}
		if guest := h.visitors[c.Guest]; guest != nil {
			seat.Away, seat.Relayed = guest.away(), guest.relayed
		}
		v.Seats = append(v.Seats, seat)
	}
	return v
}

func (h *host) waitsFor(seat int) bool {
	if h.game == nil || h.over() || seat == wire.NoSeat || h.Chairs[seat].player().IsBot() {
		return false
	}
	if h.Dispute != nil {
		return !h.agrees(h.Chairs[seat])
	}
	next, _ := actor(h.game)
	return next == seat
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
		case v.stream == nil:
		case h.ended != "" && v.stream.bye == "":
			v.stream.hangUp()
		case h.ended != "" || h.watcherAt(v.id) < 0:
			signal(v.stream.wake)
		case !h.watchersDue:
			h.watchersDue = true
			time.AfterFunc(watchLag, h.wakeWatchers)
		}
	}
}

func (h *host) wakeWatchers() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.watchersDue = false
	for _, w := range h.Watchers {
		if s := h.visitors[w.ID].stream; s != nil {
			signal(s.wake)
		}
	}
}

func (h *host) catchingUp() bool    { return false }
func (h *host) resignsAtHost() bool { return false }

func (h *host) reconnect() { signal(h.look) }

func (h *host) leave() {
	for _, v := range h.visitors {
		if v.stream != nil {
			v.stream.bye = ErrHostLeft
		}
	}
}

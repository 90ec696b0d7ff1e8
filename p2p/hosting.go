package p2p

import (
	"crypto/rand"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

const (
	verdictWait = 10 * time.Second // for a relay, before the lobby says what works without one
	onlineWait  = 30 * time.Second // how long the public DHT may take before something seems wrong
	unheardWait = 45 * time.Second // for a first guest, before a firewall is suspected
)

// Host opens a table with this device's player in seat 0. It fails with
// ErrInvalid for rules that do not pass Check, ErrBadPeer, ErrStorage or ErrNoSocket.
func Host(o Options, r rules.Rules) (*Table, error) {
	if err := r.Check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return openNew(o, openTo(r, o.Person.Name))
}

func openTo(r rules.Rules, host string) hostState {
	state := hostState{Rules: r.WithDefaults(), Chairs: make([]chair, r.Players)}
	state.Chairs[0] = chair{Owner: match.Player{Name: match.CleanName(host)}, Host: true}
	return state
}

// HostGame is Host for a game that was settled beforehand, as a tournament's is.
// Its record has the header's id, rules and players, and this device plays the
// given seat or, with -1, only watches. Every guest comes as a Request, and the
// host says with GiveSeat which player they are. There is no toss and no rematch.
func HostGame(o Options, header match.Header, seat int) (*Table, error) {
	if _, err := match.New(header); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	if seat != wire.NoSeat && (seat < 0 || seat >= len(header.Players) || header.Players[seat].IsBot()) {
		return nil, fmt.Errorf("%w: no person has seat %d", ErrInvalid, seat)
	}
	return openNew(o, bookedFor(header, seat))
}

func bookedFor(header match.Header, seat int) hostState {
	state := hostState{Rules: header.Rules.WithDefaults(), Booked: true, Booking: &booking{header.ID, slices.Clone(header.Players)}}
	for n, p := range header.Players {
		state.Chairs = append(state.Chairs, chair{Owner: p, Host: n == seat})
	}
	return state
}

func openNew(o Options, state hostState) (*Table, error) {
	at, err := freeFolder(o.Dir)
	if err != nil {
		return nil, err
	}
	state.Code, state.Token = invite.NewCode(), make([]byte, invite.TokenSize)
	_, _ = rand.Read(state.Token) // never fails
	return openHost(o, at, state, nil)
}

// hosting is a host's work on the network: being found, and being reached.
type hosting struct {
	*Table
	code     invite.Code
	token    []byte
	oldCodes []invite.Code
}

func openHost(o Options, at *folder, state hostState, saved *file) (*Table, error) {
	t, id, err := newTable(o, at, saved, true, nil)
	if err != nil {
		return nil, err
	}
	old := slices.DeleteFunc(id.Codes, func(c invite.Code) bool { return c == state.Code })
	h := hosting{t, state.Code, state.Token, old[:min(len(old), lan.MaxOldCodes)]}
	id.Port, id.Codes = t.node.Port(), append([]invite.Code{h.code}, h.oldCodes...)
	_ = at.saveIdentity(id) // without these two, guests only take longer to find their way
	var game *match.Game
	if saved != nil {
		game = saved.game
	}
	t.node.Offer(h.code)
	t.start(newHost(t.setup, state, game, at.behind(saved), time.Now()), h.survey(0, 0, 0), h.advertise, h.watchNetwork)
	t.node.Handle(h.serve)
	return t, nil
}

func (h hosting) serve(s node.Stream) {
	if s.Relayed() {
		defer h.node.Punch(s.Peer())()
	}
	_, err := h.converse(h.ctx, s, wire.Talk{Rate: wire.FromGuest, Refusal: string(ErrGarbled)}, func() { h.node.Protect(s.Peer()) })
	if errors.Is(err, wire.ErrSilent) {
		_ = s.Conn().Close()
	}
}

// advertise goes on after the game begins, for watchers and for guests who have lost the host.
func (h hosting) advertise() {
	h.options.medium().Advertise(h.ctx, func() lan.Advert {
		now, me := h.latest.Load(), h.setup.me
		return lan.Advert{
			Host: h.node.ID(), Code: h.code, OldCodes: h.oldCodes, Addrs: h.node.LocalAddrs(),
			Name: me.Name, Face: me.Face, Colour: me.Colour, Rules: now.snapshot.Rules, Free: now.route.free, Watch: now.route.watch,
		}
	})
}

// watchNetwork keeps the link and the trouble up to date, and firewalls open.
func (h hosting) watchNetwork() {
	defer h.options.holdMulticast()()
	began := time.Now()
	online, relayed := began, began
	for going := true; going; going = pause(h.ctx, 2*tickGap, h.recheck) {
		news := h.survey(time.Since(began), time.Since(online), time.Since(relayed))
		if news.online {
			online = time.Now()
		}
		if news.reach == ReachAnywhere {
			relayed = time.Now()
		}
		h.post(news)
		for _, addr := range addrsOf(h.route().addrs) {
			h.node.Knock(addr)
		}
	}
}

// survey is given the time that the table has been open, not online, and without a relay.
func (h hosting) survey(open, offline, unrelayed time.Duration) network {
	// Asked first, so that the link has the relay in it by the time the table says so.
	n := network{online: h.node.Relayed() && h.node.Published(), reach: h.reach(unrelayed), trouble: h.trouble(offline)}
	// Windows alone shuts a new app's ports by default, and says nothing of the packets that it drops.
	if n.trouble == "" && runtime.GOOS == "windows" && open > unheardWait && h.streams.Load() == 0 {
		n.trouble = ErrSilence
	}
	addrs := h.node.Addrs()
	n.addrs = slices.DeleteFunc(textsOf(addrs), func(text string) bool { return len(text) > wire.MaxAddr })
	n.addrs = n.addrs[:min(len(n.addrs), wire.MaxAddrs)]
	n.link = invite.Invitation{Code: h.code, Host: h.node.ID(), Token: h.token, Internet: h.options.Internet, Written: time.Now(), Addrs: addrs}.Link()
	return n
}

func (h hosting) reach(wait time.Duration) Reach {
	switch {
	case !h.options.Internet:
		return ReachNearby
	case h.node.Relayed():
		return ReachAnywhere
	case wait < verdictWait:
		return ReachUnknown
	case h.node.OpenIPv4():
		return ReachDirect
	case len(h.node.PublicIPv6()) > 0:
		return ReachIPv6
	}
	return ReachNobody
}

func (h hosting) trouble(wait time.Duration) Problem {
	switch {
	case h.node.Offline():
		return ErrNoNetwork
	case !h.options.onInternet():
	case wait > troubleAge && !h.node.InDHT():
		return ErrNoPeers
	case wait > onlineWait && !h.node.Relayed():
		return ErrNoRelay
	case wait > 4*onlineWait:
		return ErrNoPeers // some answer, but none takes the code
	}
	return ""
}

func textsOf(addrs []ma.Multiaddr) []string {
	var texts []string
	for _, addr := range addrs {
		texts = append(texts, addr.String())
	}
	return texts
}

func addrsOf(texts []string) []ma.Multiaddr {
	var addrs []ma.Multiaddr
	for _, text := range texts {
		if addr, err := ma.NewMultiaddr(text); err == nil {
			addrs = append(addrs, addr)
		}
	}
	return addrs
}

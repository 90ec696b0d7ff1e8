package p2p

import (
	"maps"
	"slices"
	"time"

	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

const (
	verdictWait = 10 * time.Second // for a relay, before the lobby says what works without one
	onlineWait  = 30 * time.Second // how long the public DHT may take before something seems wrong
	knockTime   = 10 * time.Minute // for which a firewall is held open to a guest who does not come
	maxDoors    = 16
)

// standing is how a host's table stands with the network.
type standing struct {
	addrs   []string // as a view gives them; replaced, never changed
	link    string
	online  bool
	reach   Reach
	trouble Problem
	doors   map[string]time.Time // addresses of guests who are expected, and until when
	look    chan struct{}        // signals that the network may have changed
}

func newStanding(o *Options) standing {
	s := standing{reach: ReachNearby, doors: map[string]time.Time{}, look: make(chan struct{}, 1)}
	if o.Internet {
		s.reach = ReachUnknown
	}
	return s
}

// advertise goes on after the game begins, for watchers and for guests who have lost the host.
func (h *host) advertise() {
	h.options.medium().Advertise(h.ctx, func() lan.Advert {
		addrs := h.node.LocalAddrs()
		h.mu.Lock()
		defer h.mu.Unlock()
		return lan.Advert{
			Host: h.node.ID(), Code: h.Code, OldCodes: h.oldCodes, Addrs: addrs,
			Name: h.name(), Rules: h.Rules, Free: h.free(), Watch: h.roomToWatch(),
		}
	})
}

func (h *host) name() string {
	if seat := h.seat(); seat != wire.NoSeat {
		return h.Chairs[seat].Owner.Name
	}
	return match.CleanName(h.options.Name)
}

// watchNetwork keeps the link and the trouble up to date, and firewalls open.
func (h *host) watchNetwork() {
	defer h.options.holdMulticast()()
	good := time.Now()
	relayed := good
	for going := true; going; going = pause(h.ctx, 2*tick, h.look) {
		// Asked first, so that the link has the relay in it by the time the table says so.
		online, reach := h.node.Relayed() && h.node.Published(), h.reachAfter(time.Since(relayed))
		if online {
			good = time.Now()
		}
		if reach == ReachAnywhere {
			relayed = time.Now()
		}
		trouble, addrs := h.troubleAfter(time.Since(good)), h.node.Addrs()
		var doors []string
		h.update(func() {
			h.online, h.reach, h.trouble = online, reach, trouble
			h.setAddrs(addrs)
			maps.DeleteFunc(h.doors, func(_ string, until time.Time) bool { return time.Now().After(until) })
			doors = slices.Collect(maps.Keys(h.doors))
		})
		for _, door := range doors {
			if addr, err := ma.NewMultiaddr(door); err == nil {
				h.node.Knock(addr)
			}
		}
	}
}

// reachAfter is given the time that the table has been without a relay.
func (h *host) reachAfter(wait time.Duration) Reach {
	switch {
	case !h.options.Internet:
		return ReachNearby
	case h.node.Relayed():
		return ReachAnywhere
	case wait < verdictWait:
		return ReachUnknown
	case h.node.OpenIPv4():
		return ReachDirect
	case len(h.node.Doors()) > 0:
		return ReachIPv6
	}
	return ReachNobody
}

// troubleAfter is given the time that the table has not been online.
func (h *host) troubleAfter(wait time.Duration) Problem {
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

func (h *host) setAddrs(addrs []ma.Multiaddr) {
	h.addrs = nil
	for _, addr := range addrs {
		if text := addr.String(); len(text) <= wire.MaxAddr && len(h.addrs) < wire.MaxAddrs {
			h.addrs = append(h.addrs, text)
		}
	}
	h.link = invite.Invitation{
		Code: h.Code, Host: h.node.ID(), Token: h.Token, Internet: h.options.Internet, Written: time.Now(), Addrs: addrs,
	}.Link()
}

// Knock takes a guest's Snapshot.Reply, in whatever was pasted, and for ten minutes
// holds this network's firewall open to that guest. It admits nobody. It fails
// with ErrNoInvitation, ErrOld for a reply to another table, or ErrNeedsInternet.
func (t *Table) Knock(text string) error {
	reply, err := invite.ParseReply(text)
	return t.arrange(func(h *host, _ *Snapshot) error {
		switch {
		case err != nil:
			return ErrNoInvitation
		case reply.Code != h.Code:
			return ErrOld
		case !h.options.Internet:
			return ErrNeedsInternet
		}
		for _, addr := range ma.FilterAddrs(reply.Addrs, node.IsPublicIPv6) {
			h.expectFrom(addr.String())
		}
		signal(h.look)
		return nil
	})
}

func (h *host) expectFrom(door string) {
	if _, known := h.doors[door]; known || door != "" && len(h.doors) < maxDoors {
		h.doors[door] = time.Now().Add(knockTime)
	}
}

// noteDoor remembers where a guest came from, so that the way can be held open if they are lost.
func (h *host) noteDoor(v *visitor) {
	if addr, ok := v.stream.Door(); ok {
		v.door = addr.String()
		delete(h.doors, v.door)
		if seat := h.seatOf(v.id); seat >= 0 {
			h.Chairs[seat].Door = v.door
		}
	}
}

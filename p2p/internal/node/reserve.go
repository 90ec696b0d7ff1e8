package node

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/client"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/proto"
	"github.com/libp2p/go-libp2p/p2p/protocol/ping"
	ma "github.com/multiformats/go-multiaddr"
)

// The library's AutoRelay waits to be told that it is unreachable, and shuns a
// relay for an hour after one failure. A family's only relay needs better.
const (
	relaysWanted  = 2
	secondChances = 3 // for a relay that was lost, while others answer
	pingInterval  = time.Second
	pingLimit     = 3 * time.Second
)

// Relayed reports whether the node has a place on some relay.
func (n *Node) Relayed() bool { return len(n.circuitAddrs()) > 0 }

// place is what the node holds on one relay.
type place struct {
	relay    peer.ID
	circuits []ma.Multiaddr // none while it is being asked for
}

// circuitAddrs lists the ways through relays. Each relay keeps its rank when it
// is lost and won back, so that a link that was sent stays the link.
func (n *Node) circuitAddrs() []ma.Multiaddr {
	n.mu.Lock()
	defer n.mu.Unlock()
	var addrs []ma.Multiaddr
	for _, p := range n.places {
		addrs = append(addrs, p.circuits...)
	}
	return addrs
}

// keepRelay holds a place on one relay at a time, until the node closes. It goes
// back to the last that it had, if any, since links that were sent lead there.
func (n *Node) keepRelay(relay peer.AddrInfo) {
	var pacing Pacing
	p, chances := &place{relay: relay.ID}, secondChances
	n.withPlaces(func() { n.places = append(n.places, p) })
	for sleep(n.ctx, retry/5) {
		if relay.ID == "" || chances <= 0 {
			relay, chances = n.claimRelay(p), 0
			if relay.ID == "" {
				continue
			}
		}
		n.host.ConnManager().Protect(relay.ID, "relay")
		reached := n.connect(relay, pacing.Next(true)) == nil
		if reached {
			pacing.Reached()
			relay.Addrs = n.waysTo(relay.ID)
		}
		switch {
		case reached && n.holdPlace(p):
			pacing.Lost()
			chances = secondChances
		case reached:
			chances--
			sleep(n.ctx, 2*retry) // it is full, or no relay
		case n.InDHT(): // otherwise it is this device that is cut off
			chances--
		}
		n.withPlaces(func() { p.circuits = nil })
		if chances <= 0 {
			n.host.ConnManager().Unprotect(relay.ID, "relay")
		}
	}
}

func (n *Node) withPlaces(change func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change()
}

// claimRelay picks a relay not yet in use: one that was set or, if none was,
// any peer met in the DHT that offers to be one.
func (n *Node) claimRelay(p *place) (relay peer.AddrInfo) {
	relays := slices.Clone(n.config.Relays)
	if len(relays) == 0 {
		for _, id := range n.swarm.Peers() {
			if hop, _ := n.swarm.Peerstore().SupportsProtocols(id, proto.ProtoIDv2Hop); len(hop) > 0 {
				relays = append(relays, peer.AddrInfo{ID: id})
			}
		}
	}
	n.withPlaces(func() {
		relays = slices.DeleteFunc(relays, func(r peer.AddrInfo) bool {
			return slices.ContainsFunc(n.places, func(other *place) bool { return other != p && other.relay == r.ID })
		})
		if len(relays) > 0 {
			relay = relays[rand.IntN(len(relays))]
		}
		// A newcomer goes behind those that links may name.
		p.relay = relay.ID
		n.places = append(slices.DeleteFunc(n.places, func(other *place) bool { return other == p }), p)
	})
	return relay
}

// holdPlace renews a reservation until it is lost, and reports whether there was one.
func (n *Node) holdPlace(p *place) (held bool) {
	relay := p.relay
	for {
		ctx, cancel := context.WithTimeout(n.ctx, patience)
		grant, err := client.Reserve(ctx, n.host, peer.AddrInfo{ID: relay})
		cancel()
		conns := n.swarm.ConnsToPeer(relay)
		if err != nil || len(conns) == 0 {
			return held
		}
		held = true
		ways := append([]ma.Multiaddr{conns[0].RemoteMultiaddr()}, ma.FilterAddrs(grant.Addrs, dialable)...)
		n.withPlaces(func() { p.circuits = circuitsOf(relay, ways) })
		n.reserved.Add(1)
		if !n.answersUntil(conns[0], time.Now().Add(max(patience, time.Until(grant.Expiration)/2))) {
			_ = n.swarm.ClosePeer(relay)
			return held
		}
	}
}

// answersUntil watches one connection, since a place is lost with it.
func (n *Node) answersUntil(conn network.Conn, end time.Time) bool {
	for time.Now().Before(end) {
		// Each ping has its own stream, for a relay ends one after half a minute.
		ctx, cancel := context.WithTimeout(network.WithNoDial(n.ctx, "ping"), pingLimit)
		result, answered := <-ping.Ping(ctx, n.host, conn.RemotePeer())
		cancel()
		if !answered || result.Error != nil || conn.IsClosed() || !sleep(n.ctx, pingInterval) {
			return false
		}
	}
	return true
}

// dialable reports whether an address is plain TCP or QUIC.
func dialable(addr ma.Multiaddr) bool {
	way, _ := peer.SplitAddr(addr)
	return len(way) == 2 && way[1].Code() == ma.P_TCP || len(way) == 3 && way[1].Code() == ma.P_UDP && way[2].Code() == ma.P_QUIC_V1
}

// circuitsOf puts IPv4 first, which every guest has.
func circuitsOf(relay peer.ID, addrs []ma.Multiaddr) []ma.Multiaddr {
	tail := ma.StringCast("/p2p/" + relay.String() + "/p2p-circuit")
	var circuits []ma.Multiaddr
	for _, ipv6 := range []bool{false, true} {
		for _, addr := range addrs {
			way, _ := peer.SplitAddr(addr)
			if ip, _ := ipOf(way); ip.Is6() == ipv6 && !ma.Contains(circuits, way.Encapsulate(tail)) {
				circuits = append(circuits, way.Encapsulate(tail))
			}
		}
	}
	return circuits[:min(len(circuits), 4)]
}

// RelaysIn returns the relays that some addresses lead through, in their order.
func RelaysIn(addrs []ma.Multiaddr) []peer.AddrInfo {
	var relays []peer.AddrInfo
	for _, addr := range addrs {
		way, _ := ma.SplitFunc(addr, func(c ma.Component) bool { return c.Code() == ma.P_P2P })
		if id := relayOf(addr); id != "" && dialable(way) && !slices.ContainsFunc(relays, func(r peer.AddrInfo) bool { return r.ID == id }) {
			relays = append(relays, peer.AddrInfo{ID: id, Addrs: withTwins([]ma.Multiaddr{way})})
		}
	}
	return relays
}

// viaOwnRelays returns ways to a host that was given the same relays as this node.
func (n *Node) viaOwnRelays() []ma.Multiaddr {
	var circuits []ma.Multiaddr
	for _, relay := range n.config.Relays {
		circuits = append(circuits, circuitsOf(relay.ID, relay.Addrs)...)
	}
	return circuits
}

// relayOf returns the relay that an address leads through, if any.
func relayOf(addr ma.Multiaddr) peer.ID {
	if !isCircuit(addr) {
		return ""
	}
	text, _ := addr.ValueForProtocol(ma.P_P2P)
	id, _ := peer.Decode(text)
	return id
}

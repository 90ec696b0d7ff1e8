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
	relaysWanted = 2
	pingInterval = time.Second
	pingLimit    = 3 * time.Second
)

// Relayed reports whether the node has a place on some relay.
func (n *Node) Relayed() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, circuits := range n.circuits {
		if len(circuits) > 0 {
			return true
		}
	}
	return false
}

// keepRelay holds a place on one relay at a time, until the node closes.
func (n *Node) keepRelay() {
	var pacing Pacing
	for sleep(n.ctx, retry/5) {
		relay, ok := n.claimRelay()
		if !ok {
			continue
		}
		if n.connect(relay, pacing.Next(true)) == nil {
			if pacing.Reached(); n.holdPlace(relay.ID) {
				pacing.Lost()
			} else {
				sleep(n.ctx, 2*retry) // it is full, or no relay
			}
		}
		n.mu.Lock()
		delete(n.circuits, relay.ID)
		n.mu.Unlock()
	}
}

// claimRelay picks a relay not yet in use: one that was set or, if none was,
// any peer met in the DHT that offers to be one.
func (n *Node) claimRelay() (peer.AddrInfo, bool) {
	relays := slices.Clone(n.config.Relays)
	if len(relays) == 0 {
		for _, id := range n.swarm.Peers() {
			if hop, _ := n.swarm.Peerstore().SupportsProtocols(id, proto.ProtoIDv2Hop); len(hop) > 0 {
				relays = append(relays, peer.AddrInfo{ID: id})
			}
		}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	relays = slices.DeleteFunc(relays, func(r peer.AddrInfo) bool {
		_, used := n.circuits[r.ID]
		return used
	})
	if len(relays) == 0 {
		return peer.AddrInfo{}, false
	}
	relay := relays[rand.IntN(len(relays))]
	n.circuits[relay.ID] = nil
	return relay, true
}

// holdPlace renews a reservation until it is lost, and reports whether there was one.
func (n *Node) holdPlace(relay peer.ID) (held bool) {
	n.host.ConnManager().Protect(relay, "relay")
	defer n.host.ConnManager().Unprotect(relay, "relay")
	for {
		ctx, cancel := context.WithTimeout(n.ctx, patience)
		place, err := client.Reserve(ctx, n.host, peer.AddrInfo{ID: relay})
		cancel()
		conns := n.swarm.ConnsToPeer(relay)
		if err != nil || len(conns) == 0 {
			return held
		}
		held = true
		n.mu.Lock()
		n.circuits[relay] = circuitsOf(relay, append([]ma.Multiaddr{conns[0].RemoteMultiaddr()}, ma.FilterAddrs(place.Addrs, dialable)...))
		n.mu.Unlock()
		n.reserved.Add(1)
		if !n.answersUntil(conns[0], time.Now().Add(max(patience, time.Until(place.Expiration)/2))) {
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

func circuitsOf(relay peer.ID, addrs []ma.Multiaddr) []ma.Multiaddr {
	tail := ma.StringCast("/p2p/" + relay.String() + "/p2p-circuit")
	var circuits []ma.Multiaddr
	for _, addr := range addrs[:min(len(addrs), 4)] {
		way, _ := peer.SplitAddr(addr)
		circuits = append(circuits, way.Encapsulate(tail))
	}
	return ma.Unique(circuits)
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

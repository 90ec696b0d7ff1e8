package node

import (
	"context"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/peerstore"
	"github.com/libp2p/go-libp2p/core/protocol"
	ma "github.com/multiformats/go-multiaddr"
	"github.com/multiformats/go-multistream"
)

// tableProtocol has no version in it: that is told inside the stream, where a
// mismatch can be explained.
const tableProtocol protocol.ID = "/carrom/table"

// Stream is a stream between a guest and a host.
type Stream struct {
	network.Stream
	lazy multistream.LazyConn // negotiates along with the first message; nil at the host
}

func (s Stream) Read(p []byte) (int, error) {
	if s.lazy != nil {
		return s.lazy.Read(p)
	}
	return s.Stream.Read(p)
}

func (s Stream) Write(p []byte) (int, error) {
	if s.lazy != nil {
		return s.lazy.Write(p)
	}
	return s.Stream.Write(p)
}

// Peer returns who is at the other end, as proved by their key.
func (s Stream) Peer() peer.ID { return s.Conn().RemotePeer() }

// Relayed reports whether the stream passes through a relay.
func (s Stream) Relayed() bool { return isCircuit(s.Conn().RemoteMultiaddr()) }

// Handle has each stream that a guest opens passed to serve, on its own goroutine.
func (n *Node) Handle(serve func(Stream)) {
	n.host.SetStreamHandler(tableProtocol, func(s network.Stream) { serve(Stream{Stream: s}) })
}

// Knockable returns the other end's address, if that is a public one reached straight
// by QUIC: the kind that Knock keeps open.
func (s Stream) Knockable() (ma.Multiaddr, bool) {
	addr := s.Conn().RemoteMultiaddr()
	return addr, knockable(addr)
}

// Protect spares a peer's connections when those made for the DHT are trimmed.
func (n *Node) Protect(id peer.ID) { n.host.ConnManager().Protect(id, "table") }

// Open opens a stream on the best connection to a host, dialling if there is
// none. The limit is for hearing something: a relay that has answered gets longer.
func (n *Node) Open(ctx context.Context, to peer.AddrInfo, limit time.Duration) (Stream, error) {
	ctx = network.WithAllowLimitedConn(ctx, "table")
	n.Protect(to.ID)
	addrs := ma.FilterAddrs(withTwins(slices.Concat(to.Addrs, n.viaOwnRelays())), n.config.Scope.Allows)
	if len(n.swarm.ConnsToPeer(to.ID)) == 0 {
		n.swarm.Peerstore().ClearAddrs(to.ID)
		n.swarm.Peerstore().AddAddrs(to.ID, addrs, peerstore.TempAddrTTL)
		n.swarm.Backoff().Clear(to.ID)
		for _, relay := range RelaysIn(addrs) {
			n.swarm.Backoff().Clear(relay.ID)
			n.Protect(relay.ID)
		}
	}
	conn, err := n.dialWithin(ctx, to.ID, RelaysIn(addrs), limit)
	if err != nil {
		return Stream{}, err
	}
	s, err := openLazily(ctx, conn, tableProtocol)
	if err != nil {
		_ = conn.Close()
	}
	return s, err
}

func openLazily(ctx context.Context, conn network.Conn, id protocol.ID) (Stream, error) {
	s, err := conn.NewStream(ctx)
	if err != nil {
		return Stream{}, err
	}
	if err := s.SetProtocol(id); err != nil {
		_ = s.Reset()
		return Stream{}, err
	}
	return Stream{s, multistream.NewMSSelect(s, id)}, nil
}

// Forget closes the connections to a host and to the relays on the way. The
// library would go on using a dead one.
func (n *Node) Forget(host peer.AddrInfo) {
	_ = n.swarm.ClosePeer(host.ID)
	for _, addr := range slices.Concat(host.Addrs, n.viaOwnRelays()) {
		_ = n.swarm.ClosePeer(relayOf(addr))
	}
}

// AwaitDirect returns once there is a direct connection to a peer, or the
// context ends. Streams do not move to it by themselves.
func (n *Node) AwaitDirect(ctx context.Context, id peer.ID) {
	for sleep(ctx, 200*time.Millisecond) {
		if slices.ContainsFunc(n.swarm.ConnsToPeer(id), func(c network.Conn) bool { return !isCircuit(c.RemoteMultiaddr()) }) {
			return
		}
	}
}

// sleep reports false if the context ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

package node

import (
	"cmp"
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/host"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/protocol"
	"github.com/libp2p/go-libp2p/core/transport"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

// This file is what makes a lost connection mend in few round trips.
const (
	hasteTime     = time.Minute             // after a loss, for which dials are hurried
	handshakeGap  = 400 * time.Millisecond  // between fresh handshakes; each also repeats itself after 200 ms
	handshakeTime = 1500 * time.Millisecond // for each of them, since the library allows only eight at once
	circuitTime   = 4 * time.Second         // of silence, once a relay has answered
)

// haste is how a node's redialling stands.
type haste struct {
	until atomic.Pointer[time.Time]
	hop   atomic.Pointer[hopStream] // the latest asked of a relay
}

// Hurry says that a connection was just lost. For a minute, the node spends
// packets to catch the network's return at once.
func (n *Node) Hurry() { n.haste.until.Store(new(time.Now().Add(hasteTime))) }

func (h *haste) hurried() bool {
	until := h.until.Load()
	return until != nil && time.Now().Before(*until)
}

// rankDials gives QUIC a longer start than the library does, since a peer learns
// the public port of only the transport that wins. In haste no QUIC address waits,
// not even a relay's: a direct way that works is still the first to finish.
func (n *Node) rankDials(addrs []ma.Multiaddr) []network.AddrDelay {
	ranked := swarm.DefaultDialRanker(addrs)
	for i, r := range ranked {
		switch {
		case len(r.Addr) < 2:
		case r.Addr[1].Code() == ma.P_UDP && n.haste.hurried():
			ranked[i].Delay = 0
		case r.Delay > 0 && len(r.Addr) == 2 && r.Addr[1].Code() == ma.P_TCP && manet.IsPublicAddr(r.Addr):
			ranked[i].Delay += 500 * time.Millisecond
		}
	}
	return ranked
}

// insistentQUIC starts handshakes side by side when in haste. A single one
// doubles its wait each time, and would miss the network's return by seconds.
type insistentQUIC struct {
	transport.Transport
	node *Node
}

func (q insistentQUIC) Dial(ctx context.Context, addr ma.Multiaddr, id peer.ID) (transport.CapableConn, error) {
	if punching, _, _ := network.GetSimultaneousConnect(ctx); punching || !q.node.haste.hurried() || !q.node.host.ConnManager().IsProtected(id, "") {
		return q.Transport.Dial(ctx, addr, id)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		tries  sync.WaitGroup
		first  sync.Once
		winner transport.CapableConn
		failed error
	)
	// The first has longer, in case the way has become slow.
	for limit, going := patience, true; going; limit, going = handshakeTime, sleep(ctx, handshakeGap) {
		tries.Go(func() {
			one, giveUp := context.WithTimeout(ctx, limit)
			defer giveUp()
			conn, err := q.Transport.Dial(one, addr, id)
			// The library tries an address once in a dial. If this gave up, slower TCP would be left to win.
			if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() && ctx.Err() == nil {
				return
			}
			first.Do(func() {
				winner, failed, conn = conn, err, nil
				stop()
			})
			if conn != nil && err == nil {
				_ = conn.Close()
			}
		})
	}
	if tries.Wait(); winner == nil {
		return nil, cmp.Or(failed, ctx.Err())
	}
	return winner, failed
}

// relayHost opens streams to relays without the round trip in which the library
// first asks a peer what it can do.
type relayHost struct {
	host.Host
	node *Node
}

// hopStream is a request to a relay. The library resets it if the relay says no.
type hopStream struct {
	Stream
	stirred atomic.Pointer[time.Time] // when it was opened, or last brought something
	refused atomic.Bool
}

func (s *hopStream) Read(p []byte) (int, error) {
	n, err := s.Stream.Read(p)
	if n > 0 {
		s.stirred.Store(new(time.Now()))
	}
	return n, err
}

func (s *hopStream) Reset() error {
	s.refused.Store(true)
	return s.Stream.Reset()
}

func (h relayHost) NewStream(ctx context.Context, relay peer.ID, protocols ...protocol.ID) (network.Stream, error) {
	conn, err := h.node.swarm.DialPeer(ctx, relay)
	if err != nil {
		return nil, err
	}
	s, err := openLazily(ctx, conn, protocols[0])
	if err != nil {
		return nil, err
	}
	hop := &hopStream{Stream: s}
	hop.stirred.Store(new(time.Now()))
	h.node.haste.hop.Store(hop)
	return hop, nil
}

// dialWithin lets a dial outlast its limit while a relay is putting it through.
// In haste it ends early when a relay refuses, so that the relay is soon asked again.
func (n *Node) dialWithin(ctx context.Context, id peer.ID, limit time.Duration) (network.Conn, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	n.haste.hop.Store(nil)
	go func() {
		for began := time.Now(); sleep(ctx, 25*time.Millisecond); {
			end, cause := began.Add(limit), context.DeadlineExceeded
			switch hop := n.haste.hop.Load(); {
			case hop == nil:
			case !hop.refused.Load():
				end = hop.stirred.Load().Add(max(circuitTime, limit))
			case n.haste.hurried():
				end, cause = began.Add(limit/3), context.Canceled // the relay is alive, and worth keeping
			}
			if time.Now().After(end) {
				stop(cause)
			}
		}
	}()
	conn, err := n.swarm.DialPeer(ctx, id)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return conn, err
}

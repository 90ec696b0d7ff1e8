package node

import (
	"context"
	"net"
	"slices"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/transport"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/client"
	"github.com/libp2p/go-libp2p/p2p/transport/tcp"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

// circuitTime is how much longer a dial is given that a relay is putting through.
const circuitTime = 4 * time.Second

// rankDials gives QUIC a longer start than the library does, since a peer learns
// the public port of only the transport that wins.
func rankDials(addrs []ma.Multiaddr) []network.AddrDelay {
	ranked := swarm.DefaultDialRanker(addrs)
	for i, r := range ranked {
		if r.Delay > 0 && len(r.Addr) == 2 && r.Addr[1].Code() == ma.P_TCP && manet.IsPublicAddr(r.Addr) {
			ranked[i].Delay += 500 * time.Millisecond
		}
	}
	return ranked
}

// relayed is the library's way through relays, with a count of the dials in hand.
// One that a relay refuses would otherwise hide behind those to direct addresses.
type relayed struct {
	*client.Client
	dialling atomic.Int32
}

func (n *Node) addCircuits() (err error) {
	if n.viaRelay.Client, err = client.New(n.host, n.upgrader); err != nil {
		return err
	}
	if err := n.swarm.AddTransport(&n.viaRelay); err != nil {
		return err
	}
	n.viaRelay.Start()
	return n.swarm.Listen(ma.StringCast("/p2p-circuit"))
}

func (c *relayed) Dial(ctx context.Context, addr ma.Multiaddr, id peer.ID) (transport.CapableConn, error) {
	c.dialling.Add(1)
	defer c.dialling.Add(-1)
	return c.Client.Dial(ctx, addr, id)
}

// dialWithin lets a dial outlast its limit while a relay that has answered is putting it through.
func (n *Node) dialWithin(ctx context.Context, id peer.ID, relays []peer.AddrInfo, limit time.Duration) (network.Conn, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		defer stop(context.DeadlineExceeded)
		answered := func(relay peer.AddrInfo) bool { return len(n.swarm.ConnsToPeer(relay.ID)) > 0 }
		end := time.Now().Add(limit + circuitTime)
		for wait := limit; sleep(ctx, wait) && time.Now().Before(end); wait = retry / 10 {
			if n.viaRelay.dialling.Load() == 0 || !slices.ContainsFunc(relays, answered) {
				return
			}
		}
	}()
	conn, err := n.swarm.DialPeer(ctx, id)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return conn, err
}

// newTCP returns a transport whose dials to neighbours go through Config.Control, in any scope.
func (n *Node) newTCP() (transport.Transport, error) {
	var options []tcp.Option
	if n.config.Scope != Internet || n.config.server {
		options = append(options, tcp.DisableReuseport()) // only hole punching needs it
	}
	resources := n.swarm.ResourceManager()
	plain, err := tcp.NewTCPTransport(n.upgrader, resources, nil, options...)
	if err != nil || n.config.Control == nil {
		return plain, err
	}
	dialer := &net.Dialer{Control: n.config.Control}
	bound, err := tcp.NewTCPTransport(n.upgrader, resources, nil, tcp.WithDialerForAddr(func(ma.Multiaddr) (tcp.ContextDialer, error) { return dialer, nil }))
	return splitTCP{plain, bound}, err
}

// splitTCP is two transports, since the library's own dialer is the only one that can punch a hole.
type splitTCP struct {
	*tcp.TcpTransport
	neighbours *tcp.TcpTransport
}

func (t splitTCP) Dial(ctx context.Context, addr ma.Multiaddr, id peer.ID) (transport.CapableConn, error) {
	return t.DialWithUpdates(ctx, addr, id, nil)
}

func (t splitTCP) DialWithUpdates(ctx context.Context, addr ma.Multiaddr, id peer.ID, updates chan<- transport.DialUpdate) (transport.CapableConn, error) {
	if Local.Allows(addr) {
		return t.neighbours.DialWithUpdates(ctx, addr, id, updates)
	}
	return t.TcpTransport.DialWithUpdates(ctx, addr, id, updates)
}

// Package node is one libp2p peer: its transports, its addresses and, over the
// internet, its relays and the DHT. It knows nothing of what the streams carry.
//
// The peer is put together by hand. The library's own constructor links in
// WebRTC, WebTransport and a dependency injector, none of which is used.
package node

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	dht "github.com/libp2p/go-libp2p-kad-dht"
	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/event"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/sec"
	"github.com/libp2p/go-libp2p/core/transport"
	basichost "github.com/libp2p/go-libp2p/p2p/host/basic"
	"github.com/libp2p/go-libp2p/p2p/host/eventbus"
	"github.com/libp2p/go-libp2p/p2p/host/observedaddrs"
	"github.com/libp2p/go-libp2p/p2p/host/peerstore/pstoremem"
	rcmgr "github.com/libp2p/go-libp2p/p2p/host/resource-manager"
	"github.com/libp2p/go-libp2p/p2p/muxer/yamux"
	"github.com/libp2p/go-libp2p/p2p/net/connmgr"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	"github.com/libp2p/go-libp2p/p2p/net/upgrader"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	"github.com/libp2p/go-libp2p/p2p/security/noise"
	libp2pquic "github.com/libp2p/go-libp2p/p2p/transport/quic"
	"github.com/libp2p/go-libp2p/p2p/transport/quicreuse"
	"github.com/libp2p/go-libp2p/x/rate"
	"github.com/quic-go/quic-go"
)

// Scope is how far a node may reach.
type Scope int

// The scopes, from the narrowest.
const (
	Loopback Scope = iota
	Local
	Internet
)

// Config describes a node.
type Config struct {
	Key     crypto.PrivKey
	Scope   Scope
	Listen  bool
	Port    int                                                         // tried first; any other will do
	Control func(network, address string, socket syscall.RawConn) error // for TCP dials to neighbours

	// These are used only with Internet.
	Bootstrap []peer.AddrInfo
	Fallback  []peer.AddrInfo // dialled only if none of Bootstrap answers
	Relays    []peer.AddrInfo
	LastRelay peer.AddrInfo // tried before any other

	server bool // serves the DHT, needs its very port and maps none
}

// Node is a running peer.
type Node struct {
	config   Config
	port     int
	swarm    *swarm.Swarm
	host     *basichost.BasicHost
	upgrader transport.Upgrader
	sockets  *quicreuse.ConnManager // nil with Loopback
	overQUIC transport.Transport
	closers  []io.Closer

	ctx    context.Context
	cancel context.CancelFunc
	work   sync.WaitGroup

	// These are set only with Internet.
	observed  *observedaddrs.Manager
	router    basichost.NATManager
	viaRelay  relayed
	puncher   *holepunch.Service
	dht       *dht.IpfsDHT
	published atomic.Bool
	mu        sync.Mutex
	places    []*place
	reserved  atomic.Int64 // counts the places taken so far
}

// New starts a node. It does not wait for the network.
func New(c Config) (*Node, error) {
	n := &Node{config: c}
	n.ctx, n.cancel = context.WithCancel(context.Background())
	if err := n.start(); err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}

// ID returns the node's peer id.
func (n *Node) ID() peer.ID { return n.swarm.LocalPeer() }

// Port returns the port that the node listens on, or zero.
func (n *Node) Port() int { return n.port }

// Close stops the node and closes its sockets.
func (n *Node) Close() {
	n.cancel()
	n.work.Wait()
	for _, c := range slices.Backward(n.closers) {
		_ = c.Close()
	}
}

func (n *Node) start() error {
	bus := eventbus.NewBus()
	if err := n.makeSwarm(bus); err != nil {
		return err
	}
	if err := n.addTransports(); err != nil {
		return err
	}
	if n.config.Listen {
		if err := n.listen(); err != nil {
			return err
		}
	}
	if err := n.makeHost(bus); err != nil {
		return err
	}
	if n.config.Scope == Internet {
		return n.joinInternet()
	}
	return nil
}

func (n *Node) makeSwarm(bus event.Bus) error {
	key := n.config.Key
	id, err := peer.IDFromPrivateKey(key)
	if err != nil {
		return err
	}
	peers, err := pstoremem.NewPeerstore()
	if err != nil {
		return err
	}
	n.closers = append(n.closers, peers)
	if err := errors.Join(peers.AddPrivKey(id, key), peers.AddPubKey(id, key.GetPublic())); err != nil {
		return err
	}
	// The stock limit of one connection in five seconds to an address would slow redialling.
	often := rate.Limit{RPS: 10, Burst: 50}
	limits := rcmgr.DefaultLimits.AutoScale()
	if !n.config.server {
		// A phone's share would be used up by the DHT's dials, leaving no room for a guest.
		room := rcmgr.ResourceLimits{Conns: 4 * crowd, ConnsInbound: crowd, ConnsOutbound: 3 * crowd, FD: 4 * crowd}
		limits = rcmgr.PartialLimitConfig{System: room, Transient: room}.Build(limits)
	}
	resources, err := rcmgr.NewResourceManager(rcmgr.NewFixedLimiter(limits),
		rcmgr.WithMetricsDisabled(),
		rcmgr.WithLimitPerSubnet([]rcmgr.ConnLimitPerSubnet{{PrefixLength: 32, ConnCount: 32}}, []rcmgr.ConnLimitPerSubnet{{PrefixLength: 56, ConnCount: 32}}),
		rcmgr.WithConnRateLimiters(&rate.Limiter{SubnetRateLimiter: rate.SubnetLimiter{
			IPv4SubnetLimits: []rate.SubnetLimit{{PrefixLength: 32, Limit: often}},
			IPv6SubnetLimits: []rate.SubnetLimit{{PrefixLength: 56, Limit: often}},
		}}))
	if err != nil {
		return err
	}
	n.closers = append(n.closers, resources)
	// The black-hole detectors would take a pulled cable for a network that blocks UDP.
	n.swarm, err = swarm.NewSwarm(id, peers, bus, swarm.WithResourceManager(resources), swarm.WithConnectionGater(gate{n.config.Scope, n}),
		swarm.WithDialRanker(rankDials), swarm.WithUDPBlackHoleSuccessCounter(nil), swarm.WithIPv6BlackHoleSuccessCounter(nil))
	return err
}

func (n *Node) addTransports() error {
	// The swarm's connections must say goodbye before QUIC's sockets close.
	defer func() { n.closers = append(n.closers, n.swarm) }()
	key, resources := n.config.Key, n.swarm.ResourceManager()
	muxers := []upgrader.StreamMuxer{{ID: yamux.ID, Muxer: yamux.DefaultTransport}}
	secure, err := noise.New(noise.ID, key, muxers)
	if err != nil {
		return err
	}
	if n.upgrader, err = upgrader.New([]sec.SecureTransport{secure}, muxers, nil, resources, n.config.Scope); err != nil {
		return err
	}
	overTCP, err := n.newTCP()
	if err != nil {
		return err
	}
	// QUIC dials from a socket on every interface, so Loopback goes without.
	if err := n.swarm.AddTransport(overTCP); err != nil || n.config.Scope == Loopback {
		return err
	}
	var (
		resetKey quic.StatelessResetKey
		tokenKey quic.TokenGeneratorKey
	)
	_, _ = rand.Read(resetKey[:]) // never fails
	_, _ = rand.Read(tokenKey[:])
	sockets, err := quicreuse.NewConnManager(resetKey, tokenKey)
	if err != nil {
		return err
	}
	n.closers = append(n.closers, sockets)
	overQUIC, err := libp2pquic.NewTransport(key, sockets, nil, n.config.Scope, resources)
	if err != nil {
		return err
	}
	n.sockets, n.overQUIC = sockets, overQUIC
	return n.swarm.AddTransport(overQUIC)
}

func (n *Node) makeHost(bus event.Bus) error {
	options := &basichost.HostOpts{EventBus: bus, AddrsFactory: n.addrs, UserAgent: "carrom", EnablePing: n.config.server}
	if n.config.Scope == Internet {
		var err error
		if n.observed, err = observedaddrs.NewManager(bus, n.swarm); err != nil {
			return err
		}
		n.observed.Start(n.swarm)
		n.closers = append(n.closers, n.observed)
		options.ObservedAddrsManager = n.observed
		if !n.config.server {
			n.router = basichost.NewNATManager(n.swarm)
			options.NATManager = func(network.Network) basichost.NATManager { return n.router }
			if options.ConnManager, err = connmgr.NewConnManager(24, 48, connmgr.WithGracePeriod(patience)); err != nil {
				return err
			}
		}
	}
	host, err := basichost.NewHost(n.swarm, options)
	if err != nil {
		return fmt.Errorf("starting libp2p: %w", err)
	}
	n.host, n.closers = host, append(n.closers, host)
	host.Start()
	return nil
}

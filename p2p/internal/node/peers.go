package node

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	dht "github.com/libp2p/go-libp2p-kad-dht"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"
)

// headStart is how long the bootstrap peers have before the fallback is dialled too.
const headStart = 5 * time.Second

// PublicBootstrap returns the addresses of the public DHT's bootstrap peers.
func PublicBootstrap() []string {
	var addrs []string
	for _, addr := range dht.DefaultBootstrapPeers {
		addrs = append(addrs, addr.String())
	}
	return addrs
}

// PublicNames returns the same peers by plain host names. The library's
// addresses need TXT records, which Go cannot look up on Android.
func PublicNames() []string {
	return []string{
		"/dns/sv15.bootstrap.libp2p.io/tcp/4001/p2p/QmNnooDu7bfjPFoTZYxMNLWUQJyrVwtbZg5gBMjTezGAJN",
		"/dns/ny5.bootstrap.libp2p.io/tcp/4001/p2p/QmQCU2EcMqAqQPR2i9bChDtGNJchTbq5TbXJJ16u19uLTa",
		"/dns/am6.bootstrap.libp2p.io/tcp/4001/p2p/QmbLHAnMoJPWSCR5Zhtx6BHJX9KiKNN6tpvbUcqanj75Nb",
		"/dns/sg1.bootstrap.libp2p.io/tcp/4001/p2p/QmcZf59bWwK5XFi76CZX8cbJ4BhTzzA3gU1ZjYZcYW3dwt",
	}
}

// ParsePeers reads addresses that end in a peer id, and groups them by peer.
func ParsePeers(texts []string) ([]peer.AddrInfo, error) {
	var addrs []ma.Multiaddr
	for _, text := range texts {
		addr, err := ma.NewMultiaddr(text)
		if way, id := peer.SplitAddr(addr); err != nil || id == "" || len(way) == 0 {
			return nil, fmt.Errorf("%q is not like /ip4/ADDRESS/tcp/PORT/p2p/ID", text)
		}
		addrs = append(addrs, addr)
	}
	return peer.AddrInfosFromP2pAddrs(withTwins(addrs)...)
}

// InDHT reports whether any peer of the DHT is in reach.
func (n *Node) InDHT() bool { return slices.ContainsFunc(n.swarm.Peers(), n.routes) }

func (n *Node) routes(id peer.ID) bool { return n.dht != nil && n.dht.RoutingTable().Find(id) != "" }

// Answering returns the peers of the DHT that are in reach, at the addresses where they answered.
func (n *Node) Answering() []peer.AddrInfo {
	var peers []peer.AddrInfo
	for _, id := range n.swarm.Peers() {
		if ways := n.waysTo(id); n.routes(id) && len(ways) > 0 {
			peers = append(peers, peer.AddrInfo{ID: id, Addrs: ways})
		}
	}
	return peers
}

func (n *Node) waysTo(id peer.ID) []ma.Multiaddr {
	for _, conn := range n.swarm.ConnsToPeer(id) {
		if addr := conn.RemoteMultiaddr(); conn.Stat().Direction == network.DirOutbound && dialable(addr) {
			return withTwins([]ma.Multiaddr{addr})
		}
	}
	return nil
}

// stayInDHT dials each bootstrap peer at the start, and again whenever the node
// is alone. The library would try again only after two minutes.
func (n *Node) stayInDHT() {
	var dials sync.WaitGroup
	defer dials.Wait()
	for at, p := range slices.Concat(n.config.Bootstrap, n.config.Fallback) {
		fallback := at >= len(n.config.Bootstrap)
		dials.Go(func() {
			if !fallback {
				n.enter(p)
			}
			for alone := time.Now(); sleep(n.ctx, retry); {
				if n.InDHT() {
					alone = time.Now()
				} else if !fallback || time.Since(alone) > headStart {
					n.enter(p)
				}
			}
		})
	}
}

func (n *Node) enter(p peer.AddrInfo) {
	if n.connect(p, patience) == nil {
		_, _ = n.dht.RoutingTable().TryAddPeer(p.ID, true, false)
	}
}

func (n *Node) connect(p peer.AddrInfo, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(n.ctx, limit)
	defer cancel()
	n.swarm.Backoff().Clear(p.ID)
	n.swarm.Peerstore().AddAddrs(p.ID, p.Addrs, time.Hour)
	_, err := n.swarm.DialPeer(ctx, p.ID)
	return err
}

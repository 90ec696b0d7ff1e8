package node

import (
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/relay"
	ma "github.com/multiformats/go-multiaddr"
)

// NewRelay starts a node that relays for others and serves a DHT. It cuts each
// relayed connection after so long, or so many bytes either way.
func NewRelay(key crypto.PrivKey, port int, bootstrap []peer.AddrInfo, duration time.Duration, bytes int64) (*Node, error) {
	n, err := New(Config{Key: key, Scope: Internet, Listen: true, Port: port, Bootstrap: bootstrap, server: true})
	if err != nil {
		return nil, err
	}
	resources := relay.DefaultResources()
	resources.Limit = &relay.RelayLimit{Duration: duration, Data: bytes}
	resources.MaxReservationsPerIP = 32 // a mobile network puts many behind one address
	service, err := relay.New(n.host, relay.WithResources(resources), relay.WithACL(latestConnOnly{n.swarm}))
	if err != nil {
		n.Close()
		return nil, err
	}
	n.closers = append(n.closers, service)
	return n, nil
}

// latestConnOnly lets everyone in, but keeps only the connection over which a host
// last asked for its place. Otherwise guests would be sent down one that died
// unnoticed, for the half minute that it takes to time out.
type latestConnOnly struct{ network network.Network }

func (f latestConnOnly) AllowReserve(id peer.ID, from ma.Multiaddr) bool {
	kept := false
	for _, conn := range slices.Backward(f.network.ConnsToPeer(id)) {
		if !kept && conn.RemoteMultiaddr().Equal(from) {
			kept = true
		} else {
			_ = conn.Close()
		}
	}
	return true
}

func (latestConnOnly) AllowConnect(peer.ID, ma.Multiaddr, peer.ID) bool { return true }

package node

import (
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/relay"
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
	service, err := relay.New(n.host, relay.WithResources(resources))
	if err != nil {
		n.Close()
		return nil, err
	}
	n.closers = append(n.closers, service)
	return n, nil
}

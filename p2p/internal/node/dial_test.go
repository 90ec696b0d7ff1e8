package node

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"syscall"
	"testing"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/p2p/host/eventbus"
	ma "github.com/multiformats/go-multiaddr"
)

// The node has only a TCP transport, and the one socket that it makes is refused before it connects.
func TestADialToANeighbourIsBoundInEveryScope(t *testing.T) {
	for _, scope := range []Scope{Local, Internet} {
		key, _, err := crypto.GenerateEd25519Key(rand.Reader)
		if err != nil {
			t.Fatal(err)
		}
		n := &Node{config: Config{Key: key, Scope: Loopback}, cancel: func() {}}
		if err := errors.Join(n.makeSwarm(eventbus.NewBus()), n.addTransports()); err != nil {
			t.Fatal(err)
		}
		defer n.Close()
		var bound netip.AddrPort
		refused := errors.New("refused")
		n.config.Scope, n.config.Control = scope, func(_, address string, _ syscall.RawConn) error {
			bound = netip.MustParseAddrPort(address)
			return refused
		}
		overTCP, err := n.newTCP()
		if err != nil {
			t.Fatal(err)
		}
		if _, err = overTCP.Dial(t.Context(), ma.StringCast("/ip4/127.0.0.1/tcp/1"), n.ID()); !errors.Is(err, refused) || bound.Port() != 1 {
			t.Errorf("in scope %d the dial gave %v, and %v was bound", scope, err, bound)
		}
	}
}

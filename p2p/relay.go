package p2p

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"carrom/p2p/internal/node"
)

// RelayOptions describe a relay.
type RelayOptions struct {
	Dir       string        // keeps the identity, which is part of the address, in its "relay" folder
	Port      int           // for TCP and UDP, on every interface; zero picks one
	Bootstrap []string      // other relays to share a DHT with; none keeps it private
	Duration  time.Duration // after which a relayed connection is cut; zero means an hour
	Bytes     int64         // or after so much either way; zero means 16 MiB
}

// Relay passes on connections between friends who cannot reach each other, and
// is the bootstrap peer of a DHT in which their codes are found.
type Relay struct {
	node   *node.Node
	folder *folder
}

// StartRelay starts a relay. It serves anyone who can reach it.
func StartRelay(o RelayOptions) (*Relay, error) {
	bootstrap, err := parsePeers(o.Bootstrap)
	switch {
	case err != nil:
		return nil, err
	case o.Dir == "":
		return nil, storageError(os.ErrNotExist)
	case o.Port < 0 || o.Port > 65535:
		return nil, fmt.Errorf("%w: there is no port %d", ErrInvalid, o.Port)
	case o.Duration < 0 || o.Bytes < 0:
		return nil, fmt.Errorf("%w: a relay's limits cannot be negative", ErrInvalid)
	}
	at, err := lockFolder(filepath.Join(o.Dir, "relay"))
	if err != nil {
		return nil, err
	}
	_, key, err := at.identity(true)
	if err != nil {
		at.release()
		return nil, err
	}
	n, err := node.NewRelay(key, o.Port, bootstrap, cmp.Or(o.Duration, time.Hour), cmp.Or(o.Bytes, 16<<20))
	if err != nil {
		at.release()
		return nil, fmt.Errorf("%w: %w", ErrNoSocket, err)
	}
	return &Relay{n, at}, nil
}

// Addresses returns the relay's addresses, for Options.Relays and Options.Bootstrap.
func (r *Relay) Addresses() []string {
	var addresses []string
	for _, addr := range r.node.Addrs() {
		addresses = append(addresses, addr.String()+"/p2p/"+r.node.ID().String())
	}
	return addresses
}

// Close stops the relay.
func (r *Relay) Close() {
	r.node.Close()
	r.folder.release()
}

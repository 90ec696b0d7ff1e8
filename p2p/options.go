package p2p

import (
	"context"
	"fmt"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/node"
)

// Options say who plays, and how far the device may reach.
type Options struct {
	// Dir is the app's data folder. Identities and unfinished tables go in its
	// "friends" folder. Several copies of the app may share it.
	Dir string

	// Name is the player's name, as the others see it after match.CleanName. It may be empty.
	Name string

	// Internet adds port mapping, the DHT, relays and hole punching. It contacts
	// public peers unless the lists below are set: tell the player beforehand.
	// Without it, nothing leaves the local network.
	Internet bool

	// Bootstrap and Relays are addresses that pass CheckPeer. With no Bootstrap
	// the Relays serve as that too, and with neither, PublicBootstrap does. With
	// no Relays, some are looked for in the DHT.
	Bootstrap, Relays []string

	// HoldMulticast, if set, is called on some goroutine when a search or an
	// advert needs Android's multicast lock, and what it returns when that is
	// over. Holds may overlap. A host holds it while a seat is free or a guest is
	// away; a guest, while it looks for the host; a Browser, until it is closed.
	HoldMulticast func() (release func())

	// Loopback, if set, keeps everything on 127.0.0.1, whatever Internet says: no
	// mDNS, port mapping or DHT. It names a folder. Tables and browsers given the
	// same one find each other through it, in one process or several. It is for tests.
	Loopback string

	// IdleAfter is how long a shooter may do nothing before being idle. Zero means a minute.
	IdleAfter time.Duration
}

// PublicBootstrap returns the public peers through which the DHT is joined by default.
func PublicBootstrap() []string { return node.PublicBootstrap() }

// CheckPeer returns ErrBadPeer unless the text is a multiaddress that ends in a
// peer id, as `carromctl relay` prints. It opens no socket.
func CheckPeer(address string) error {
	_, err := parsePeers([]string{address})
	return err
}

func parsePeers(addresses []string) ([]peer.AddrInfo, error) {
	peers, err := node.ParsePeers(addresses)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadPeer, err)
	}
	return peers, nil
}

func (o *Options) nodeConfig() (node.Config, error) {
	switch {
	case o.Loopback != "":
		return node.Config{Scope: node.Loopback}, nil
	case !o.Internet:
		return node.Config{Scope: node.Local}, nil
	}
	bootstrap := o.Bootstrap
	if len(bootstrap) == 0 {
		bootstrap = o.Relays
	}
	if len(bootstrap) == 0 {
		bootstrap = PublicBootstrap()
	}
	c := node.Config{Scope: node.Internet}
	var err error
	if c.Bootstrap, err = parsePeers(bootstrap); err == nil {
		c.Relays, err = parsePeers(o.Relays)
	}
	return c, err
}

func (o *Options) medium() lan.Medium {
	if o.Loopback != "" {
		return lan.Folder(o.Loopback)
	}
	return lan.MDNS{}
}

func (o *Options) holdMulticast() (release func()) {
	if o.HoldMulticast == nil {
		return func() {}
	}
	return o.HoldMulticast()
}

func (o *Options) search(ctx context.Context, found func(lan.Advert)) {
	defer o.holdMulticast()()
	o.medium().Search(ctx, found)
}

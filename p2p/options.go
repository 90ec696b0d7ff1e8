package p2p

import (
	"context"
	"fmt"
	"net/netip"
	"syscall"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/node"
)

// Options say who plays, and how far the device may reach.
type Options struct {
	// Dir is the app's data folder. Identities and unfinished tables go in its
	// "friends" folder. Several copies of the app may share it.
	Dir string

	// Person is who plays here. Its Device is filled in, and its Name cleaned.
	// A saved table goes on with the person who sat down at it.
	Person Person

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
	// over. Holds may overlap. A host holds it while anyone could come, to play or
	// to watch; a guest, while it looks for the host; a Browser, until it is closed.
	HoldMulticast func() (release func())

	// BindSocket, if set, is the net.Dialer.Control of each TCP dial to the local
	// network, with or without Internet. Android needs it to use a Wi-Fi that has no internet.
	BindSocket func(network, address string, socket syscall.RawConn) error

	// Loopback, if set, keeps everything on 127.0.0.1, whatever Internet says: no
	// mDNS, port mapping or DHT. It names a folder. Tables and browsers given the
	// same one find each other through it, in one process or several. It is for tests.
	Loopback string

	// IdleAfter is how long a shooter may do nothing before being idle. Zero means a minute.
	IdleAfter time.Duration

	// Watch says when a guest watches. A watcher's Snapshot.Me is -1.
	Watch Watching

	// Toss has a host toss among the people for the first break.
	Toss bool

	// Keep, if set, puts a game in the history. It is called, on any goroutine,
	// with each game that this device played or hosted, when that is over or
	// is left for good. The table stays saved until Keep has succeeded.
	Keep func(Played) error
}

// Watching is when a guest watches and does not play.
type Watching int

// The choices.
const (
	WatchNever  Watching = iota // a table with no free seat gives ErrFull
	WatchIfFull                 // if there is no seat
	WatchOnly
)

// PublicBootstrap returns the public peers through which the DHT is joined by default.
func PublicBootstrap() []string { return node.PublicBootstrap() }

// LocalAddresses returns this device's addresses, the likeliest for a neighbour first, even where netlink is denied.
func LocalAddresses() []netip.Addr { return lan.Addresses() }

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

// nodeConfig starts from the peers that answered last time, beside those that
// were set. A guest who knows the way through the host's relays needs no others,
// and turns to them only if those are silent.
func (o *Options) nodeConfig(hostsRelays []peer.AddrInfo) (node.Config, error) {
	switch {
	case o.Loopback != "":
		return node.Config{Scope: node.Loopback}, nil
	case !o.Internet:
		return node.Config{Scope: node.Local, Control: o.BindSocket}, nil
	}
	bootstrap := o.ownPeers()
	if len(bootstrap) == 0 {
		bootstrap = append(PublicBootstrap(), node.PublicNames()...)
	}
	c := node.Config{Scope: node.Internet, Control: o.BindSocket}
	var err error
	if c.Bootstrap, err = parsePeers(bootstrap); err == nil {
		c.Relays, err = parsePeers(o.Relays)
	}
	known, lastRelay := o.recallPeers()
	c.Bootstrap = append(c.Bootstrap, known...)
	if len(c.Relays) == 0 {
		c.LastRelay = lastRelay
	}
	if len(hostsRelays) > 0 {
		c.Bootstrap, c.Fallback = hostsRelays, c.Bootstrap
	}
	return c, err
}

// ownPeers returns the peers that take the place of the public ones, if any do.
func (o *Options) ownPeers() []string {
	if len(o.Bootstrap) > 0 {
		return o.Bootstrap
	}
	return o.Relays
}

func (o *Options) onInternet() bool { return o.Internet && o.Loopback == "" }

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

func (o *Options) search(ctx context.Context, wanted invite.Code, report func(lan.Sight)) {
	defer o.holdMulticast()()
	o.medium().Search(ctx, wanted, report)
}

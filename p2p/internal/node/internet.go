package node

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ipfs/go-cid"
	dht "github.com/libp2p/go-libp2p-kad-dht"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"github.com/multiformats/go-multihash"

	"carrom/p2p/internal/invite"
)

const (
	retry     = time.Second
	patience  = 10 * time.Second // for one exchange with a stranger
	walk      = time.Minute      // for one walk through the DHT
	republish = 10 * time.Minute
)

func (n *Node) joinInternet() error {
	mode := dht.ModeServer
	if !n.config.server {
		mode = dht.ModeClient
		if err := n.addCircuits(); err != nil {
			return err
		}
		var err error
		if n.puncher, err = holepunch.NewService(n.host, n.host.IDService(), n.punchAddrs, holepunch.DirectDialTimeout(3*time.Second)); err != nil {
			return err
		}
		n.closers = append(n.closers, n.puncher)
	}
	var err error
	if n.dht, err = dht.New(n.host, dht.Mode(mode)); err != nil {
		return err
	}
	n.closers = append(n.closers, n.dht)
	n.work.Go(n.stayInDHT)
	return nil
}

// punchAddrs trusts a single observer, since a private relay may be the only one.
func (n *Node) punchAddrs() []ma.Multiaddr {
	addrs := ma.Unique(slices.Concat(n.host.Addrs(), n.observed.Addrs(1)))
	return slices.DeleteFunc(addrs, func(a ma.Multiaddr) bool { return isCircuit(a) || !manet.IsPublicAddr(a) })
}

// Punch tries now and then for a direct connection to a relayed guest, until it
// is stopped. The library tries once, often before the guest has learnt its own public address.
func (n *Node) Punch(id peer.ID) (stop func()) {
	ctx, stop := context.WithCancel(n.ctx)
	go func() {
		for wait := retry; n.puncher != nil && sleep(ctx, wait); wait *= 2 {
			// DirectConnect would wait for ever for a public address.
			if slices.Contains(n.host.Mux().Protocols(), holepunch.Protocol) {
				_ = n.puncher.DirectConnect(id)
			}
		}
	}()
	return stop
}

func keyOf(code invite.Code) cid.Cid {
	hash, _ := multihash.Sum([]byte("carrom table "+code.String()), multihash.SHA2_256, -1) // fails only for an unknown hash
	return cid.NewCidV1(cid.Raw, hash)
}

// Offer makes the node reachable through relays, and findable by a code, until
// it closes. It does nothing outside the Internet scope.
func (n *Node) Offer(code invite.Code) {
	if n.dht == nil {
		return
	}
	n.work.Go(func() { n.keepRelay(n.config.LastRelay) })
	for range relaysWanted - 1 {
		n.work.Go(func() { n.keepRelay(peer.AddrInfo{}) })
	}
	n.work.Go(func() {
		var (
			told string
			when time.Time
		)
		for sleep(n.ctx, retry/4) {
			// A new place on a relay may mean that the relay restarted and forgot the code.
			news := fmt.Sprint(n.reserved.Load(), n.host.Addrs())
			if !n.InDHT() || news == told && time.Since(when) < republish {
				continue
			}
			ctx, cancel := context.WithTimeout(n.ctx, walk)
			if n.dht.Provide(ctx, keyOf(code), true) == nil {
				told, when = news, time.Now()
				n.published.Store(true)
			}
			cancel()
			sleep(n.ctx, retry)
		}
	})
}

// Published reports whether the code has been put in the DHT.
func (n *Node) Published() bool { return n.published.Load() }

// Find reports those who offer a code, over and over, until the context ends.
func (n *Node) Find(ctx context.Context, code invite.Code, found func(peer.AddrInfo)) {
	for wait := time.Duration(0); n.dht != nil && sleep(ctx, wait); wait = retry {
		one, cancel := context.WithTimeout(ctx, walk)
		for p := range n.dht.FindProvidersAsync(one, keyOf(code), 0) {
			found(p)
		}
		cancel()
	}
}

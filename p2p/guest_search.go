package p2p

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/p2p/internal/lan"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

const (
	redialGap = 200 * time.Millisecond
	// staleAge is when a link that gets no answer is called old. It is still tried,
	// since a table may wait that long and either clock may be wrong.
	staleAge = 3 * time.Hour
)

// search is what a guest has found out about the way to its host.
type search struct {
	given     []ma.Multiaddr // by the invitation
	far       bool           // the invitation was made for the internet
	stale     bool           // it is a link past staleAge
	nearby    peer.AddrInfo
	published peer.AddrInfo
	again     chan struct{} // signals that a new dial is worth more than the one in hand
	trouble   Problem

	pacing      node.Pacing // only the main loop uses it
	behindRelay atomic.Bool // the host was last reached through one, if only to punch a hole
}

// stayConnected is the guest's main loop. Only guests dial.
func (g *guest) stayConnected() {
	for g.ctx.Err() == nil {
		ctx, found := context.WithCancel(g.ctx)
		var looking sync.WaitGroup
		looking.Go(func() { g.lookAround(ctx) })
		began := time.Now()
		g.dialUntilAnswered(found)
		found()
		looking.Wait()
		pause(g.ctx, redialGap-time.Since(began), nil)
	}
}

func (g *guest) dialUntilAnswered(onAnswer func()) {
	for tries := 1; g.ctx.Err() == nil; tries++ {
		target := g.target()
		way := target
		// Behind a NAT the host's own addresses only hold a dial up.
		if tries%3 != 0 && g.behindRelay.Load() {
			way.Addrs = node.ThroughRelays(target.Addrs)
		}
		s, err := g.dial(way, g.pacing.Next(g.options.Internet))
		if err == nil {
			g.pacing.Reached()
			if s.Relayed() {
				g.behindRelay.Store(true)
			}
			answered, silent := g.talk(s, onAnswer)
			if silent {
				g.node.Forget(target)
			}
			if answered {
				g.pacing.Lost()
				return
			}
		} else if tries%4 == 0 && errors.Is(err, context.DeadlineExceeded) {
			g.node.Forget(target)
		}
		g.explain(target)
		if !errors.Is(err, context.Canceled) {
			pause(g.ctx, redialGap, g.again)
		}
	}
}

func (g *guest) dial(target peer.AddrInfo, limit time.Duration) (node.Stream, error) {
	if target.ID == "" {
		return node.Stream{}, ErrNotFound
	}
	ctx, cancel := context.WithTimeout(g.ctx, limit)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer cancel()
	watcher.Go(func() {
		select {
		case <-g.again:
			cancel()
		case <-ctx.Done():
		}
	})
	return g.node.Open(ctx, target)
}

// target returns the host, if it is known, with every address it may have.
func (g *guest) target() peer.AddrInfo {
	g.mu.Lock()
	defer g.mu.Unlock()
	target := peer.AddrInfo{ID: g.HostID}
	for _, found := range []peer.AddrInfo{g.nearby, g.published} {
		if target.ID == "" {
			target.ID = found.ID
		}
		if found.ID == target.ID {
			target.Addrs = append(target.Addrs, found.Addrs...)
		}
	}
	if g.View != nil {
		for _, text := range g.View.Addrs {
			if addr, err := ma.NewMultiaddr(text); err == nil {
				target.Addrs = append(target.Addrs, addr)
			}
		}
	}
	target.Addrs = append(target.Addrs, g.given...)
	return target
}

// lookAround searches the local network and the DHT, until the context ends.
func (g *guest) lookAround(ctx context.Context) {
	// A known address mostly answers at once, and then nobody else need be asked.
	if len(g.target().Addrs) > 0 && !pause(ctx, redialGap, nil) {
		return
	}
	var far sync.WaitGroup
	defer far.Wait()
	far.Go(func() { g.node.Find(ctx, g.Code, func(p peer.AddrInfo) { g.found(&g.published, p) }) })
	g.options.search(ctx, func(a lan.Advert) {
		// The host of an old code is asked too, so that it can say so.
		if a.Code == g.Code || slices.Contains(a.OldCodes, g.Code) {
			g.behindRelay.Store(false)
			g.found(&g.nearby, peer.AddrInfo{ID: a.Host, Addrs: a.Addrs})
		}
	})
}

func (g *guest) found(last *peer.AddrInfo, p peer.AddrInfo) {
	known := g.target()
	p.Addrs = p.Addrs[:min(len(p.Addrs), 2*wire.MaxAddrs)]
	g.update(func() {
		if g.HostID != "" && p.ID != g.HostID || p.ID == g.node.ID() {
			return
		}
		if slices.ContainsFunc(p.Addrs, func(a ma.Multiaddr) bool { return !ma.Contains(known.Addrs, a) }) {
			signal(g.again)
		}
		*last = p
	})
}

// explain says what is most likely wrong, once the wait is long enough to wonder at.
func (g *guest) explain(target peer.AddrInfo) {
	trouble := ErrUnreachable
	switch {
	case g.node.Offline():
		trouble = ErrNoNetwork
	case g.options.Internet && g.options.Loopback == "" && !g.node.InDHT():
		trouble = ErrNoPeers
	case target.ID == "":
		trouble = ErrNotFound
	case g.far && !g.options.Internet:
		trouble = ErrNeedsInternet
	}
	g.update(func() {
		if trouble == ErrUnreachable && g.stale && g.View == nil {
			trouble = ErrStale
		}
		if time.Since(g.lost) > troubleAge {
			g.trouble = trouble
		}
	})
}

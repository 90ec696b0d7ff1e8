package p2p

import (
	"context"
	"errors"
	"slices"
	"sync"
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

// whereabouts is what a guest has found out about the way to its host.
type whereabouts struct {
	given     []ma.Multiaddr // by the invitation
	far       bool           // the invitation was made for the internet
	stale     bool           // it is a link past staleAge
	nearby    peer.AddrInfo
	published peer.AddrInfo
	door      []ma.Multiaddr // the public address at which the host last answered, if it did
	blocked   bool           // the system forbids a search of the local network
	again     chan struct{}  // signals that a new dial is worth more than the one in hand
	trouble   Problem
	reply     string

	pacing node.Pacing // only the main loop uses it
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
		s, err := g.dial(target, g.pacing.Next(g.options.Internet))
		if err == nil {
			g.noteWay(s)
			answered, silent := g.talk(s, onAnswer)
			if silent {
				g.node.Forget(target)
			}
			if answered {
				g.pacing.Lost()
				g.node.Hurry()
				return
			}
		} else if tries%4 == 0 && errors.Is(err, context.DeadlineExceeded) {
			g.node.Forget(target)
		}
		g.explain(target)
		if !errors.Is(err, context.Canceled) && !errors.Is(err, context.DeadlineExceeded) {
			pause(g.ctx, redialGap, g.again)
		}
	}
}

func (g *guest) noteWay(s node.Stream) {
	if !s.Relayed() {
		g.pacing.Reached()
	}
	if door, ok := s.Door(); ok {
		g.update(func() { g.door = []ma.Multiaddr{door} })
	}
}

func (g *guest) dial(target peer.AddrInfo, limit time.Duration) (node.Stream, error) {
	if target.ID == "" {
		return node.Stream{}, ErrNotFound
	}
	ctx, cancel := context.WithCancel(g.ctx)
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
	return g.node.Open(ctx, target, limit)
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
	target.Addrs = slices.Concat(target.Addrs, g.door, addrsOf(g.View), g.given)
	return target
}

func addrsOf(v *wire.View) []ma.Multiaddr {
	if v == nil {
		return nil
	}
	var addrs []ma.Multiaddr
	for _, text := range v.Addrs {
		if addr, err := ma.NewMultiaddr(text); err == nil {
			addrs = append(addrs, addr)
		}
	}
	return addrs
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
	g.options.search(ctx, func(sight lan.Sight) {
		g.update(func() { g.blocked = sight.Blocked })
		for _, a := range sight.Adverts {
			// The host of an old code is asked too, so that it can say so.
			if a.Code == g.Code || slices.Contains(a.OldCodes, g.Code) {
				g.found(&g.nearby, peer.AddrInfo{ID: a.Host, Addrs: a.Addrs})
			}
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

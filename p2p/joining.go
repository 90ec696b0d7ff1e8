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
	manet "github.com/multiformats/go-multiaddr/net"

	"carrom/match"
	"carrom/p2p/internal/invite"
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

// Join sets out for a table. With a link the guest is seated on arrival, and
// otherwise waits for consent. It keeps trying until it is closed or refused:
// see Snapshot.Trouble and Snapshot.Ended. If the data folder has a seat saved
// at that table, Join resumes it. It fails with ErrBadPeer, ErrStorage or ErrNoSocket.
func Join(o Options, i Invitation) (*Table, error) {
	if !i.to.Code.Valid() {
		return nil, ErrNoInvitation
	}
	for _, s := range Unfinished(o.Dir) {
		if !s.Hosting && s.Code == i.Code() {
			return resume(o, s, i.to)
		}
	}
	at, err := freeFolder(o.Dir)
	if err != nil {
		return nil, err
	}
	return openGuest(o, at, nil, i.to)
}

// joining is a guest's work on the network: finding the host, and dialling. Only guests dial.
type joining struct {
	*Table
	invitation invite.Invitation
	pacing     node.Pacing
	answeredAt []ma.Multiaddr // the host's public address, if it last answered at one

	mu        sync.Mutex // guards what the searches find
	nearby    peer.AddrInfo
	published peer.AddrInfo
	blocked   bool // the system forbids a search of the local network
}

func openGuest(o Options, at *folder, saved *file, i invite.Invitation) (*Table, error) {
	var game *match.Game
	state, hostAddrs := guestState{Code: i.Code, HostID: i.Host}, i.Addrs
	if saved != nil {
		state, game = *saved.head.Guest, saved.game
		i.Code, hostAddrs = state.Code, slices.Concat(addrsOf(state.View.Addrs), i.Addrs)
	}
	t, id, err := newTable(o, at, saved, false, hostAddrs)
	if err != nil {
		return nil, err
	}
	if port := t.node.Port(); port != 0 && port != id.Port {
		id.Port = port
		_ = at.saveIdentity(id) // so that a firewall held open to this port still is after a restart
	}
	t.start(newGuest(t.setup, state, game, i.Token, at.behind(saved), time.Now()), tick{}, (&joining{Table: t, invitation: i}).stayConnected)
	return t, nil
}

func (j *joining) stayConnected() {
	for j.ctx.Err() == nil {
		ctx, found := context.WithCancel(j.ctx)
		var looking sync.WaitGroup
		looking.Go(func() { j.lookAround(ctx) })
		began := time.Now()
		j.dialUntilAnswered(found)
		found()
		looking.Wait()
		pause(j.ctx, redialGap-time.Since(began), nil)
	}
}

func (j *joining) dialUntilAnswered(onAnswer func()) {
	for tries := 1; j.ctx.Err() == nil; tries++ {
		target := j.target()
		s, err := j.dial(target, j.pacing.Next(j.options.Internet))
		switch {
		case err == nil && j.talk(s, target, onAnswer):
			j.pacing.Lost()
			return
		case tries%4 == 0 && errors.Is(err, context.DeadlineExceeded):
			j.node.Forget(target)
		}
		j.post(j.diagnose(target))
		if !errors.Is(err, context.Canceled) && !errors.Is(err, context.DeadlineExceeded) {
			pause(j.ctx, redialGap, j.recheck)
		}
	}
}

// dial gives up when a new one is worth more.
func (j *joining) dial(target peer.AddrInfo, limit time.Duration) (node.Stream, error) {
	if target.ID == "" {
		return node.Stream{}, ErrNotFound
	}
	ctx, cancel := context.WithCancel(j.ctx)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer cancel()
	watching.Go(func() {
		select {
		case <-j.recheck:
			cancel()
		case <-ctx.Done():
		}
	})
	return j.node.Open(ctx, target, limit)
}

// talk uses a stream until it ends, or a direct way is found. It reports whether the host answered.
func (j *joining) talk(s node.Stream, target peer.AddrInfo, onAnswer func()) bool {
	ctx, hangUp := context.WithCancel(j.ctx)
	defer hangUp()
	if s.Relayed() {
		go func() {
			j.node.AwaitDirect(ctx, s.Peer())
			hangUp()
		}()
	} else {
		j.pacing.Reached()
	}
	if address, ok := s.Knockable(); ok {
		j.mu.Lock()
		j.answeredAt = []ma.Multiaddr{address}
		j.mu.Unlock()
	}
	var answered atomic.Bool
	heard, _ := j.converse(ctx, s, wire.Talk{Rate: wire.FromHost}, func() {
		answered.Store(true)
		onAnswer()
	})
	_ = s.Conn().Close() // a relayed one too, whose circuit someone else may need
	if time.Since(heard) > wire.Silence/2 {
		j.node.Forget(target)
	}
	return answered.Load()
}

// misunderstanding returns what to tell of a stream that ended with an error, if anything.
func misunderstanding(err error) Problem {
	switch {
	case errors.Is(err, wire.ErrNewer):
		return ErrUpdate
	case errors.Is(err, wire.ErrOlder):
		return ErrHostOutdated
	case errors.Is(err, wire.ErrMalformed):
		return ErrGarbled
	}
	return ""
}

// target returns the host, if it is known, with every address it may have.
func (j *joining) target() peer.AddrInfo {
	j.mu.Lock()
	defer j.mu.Unlock()
	known := j.route()
	target := peer.AddrInfo{ID: known.host}
	for _, found := range []peer.AddrInfo{j.nearby, j.published} {
		if target.ID == "" {
			target.ID = found.ID
		}
		if found.ID == target.ID {
			target.Addrs = append(target.Addrs, found.Addrs...)
		}
	}
	target.Addrs = slices.Concat(target.Addrs, j.answeredAt, addrsOf(known.addrs), j.invitation.Addrs)
	return target
}

// lookAround searches the local network and the DHT, until the context ends.
func (j *joining) lookAround(ctx context.Context) {
	// A known address mostly answers at once, and then nobody else need be asked.
	if len(j.target().Addrs) > 0 && !pause(ctx, redialGap, nil) {
		return
	}
	var far sync.WaitGroup
	defer far.Wait()
	code := j.invitation.Code
	far.Go(func() { j.node.Find(ctx, code, func(p peer.AddrInfo) { j.found(&j.published, p) }) })
	j.options.search(ctx, code, func(sight lan.Sight) {
		j.mu.Lock()
		j.blocked = sight.Blocked
		j.mu.Unlock()
		for _, a := range sight.Adverts {
			// The host of an old code is asked too, so that it can say so.
			if a.Code == code || slices.Contains(a.OldCodes, code) {
				j.found(&j.nearby, peer.AddrInfo{ID: a.Host, Addrs: a.Addrs})
			}
		}
	})
}

func (j *joining) found(last *peer.AddrInfo, p peer.AddrInfo) {
	if host := j.route().host; host != "" && p.ID != host || p.ID == j.node.ID() {
		return
	}
	known := j.target()
	p.Addrs = p.Addrs[:min(len(p.Addrs), 2*wire.MaxAddrs)]
	j.mu.Lock()
	defer j.mu.Unlock()
	*last = p
	if slices.ContainsFunc(p.Addrs, func(a ma.Multiaddr) bool { return !ma.Contains(known.Addrs, a) }) {
		signal(j.recheck)
	}
}

// diagnose says what is most likely wrong when the host does not answer.
func (j *joining) diagnose(target peer.AddrInfo) network {
	j.mu.Lock()
	seen, blocked := j.nearby.ID != "", j.blocked
	j.mu.Unlock()
	i, own := &j.invitation, j.node.PublicIPv6()
	// What the link says matters only until the host has been seen.
	byLink := !j.route().admitted && len(i.Token) > 0 && !seen
	onlyIPv6 := len(node.RelaysIn(target.Addrs)) == 0 && slices.ContainsFunc(target.Addrs, node.IsPublicIPv6)
	var n network
	switch {
	case j.node.Offline():
		n.trouble = ErrNoNetwork
	case byLink && i.Internet && !j.options.Internet:
		n.trouble = ErrNeedsInternet
	case blocked && !i.Internet:
		n.trouble = ErrBlocked
	case byLink && !i.Written.IsZero() && time.Since(i.Written) > staleAge:
		n.trouble = ErrStale
	case byLink && !i.Internet && !slices.ContainsFunc(i.Addrs, manet.IsIPLoopback):
		n.trouble = ErrOneNetwork
	case j.options.Internet && onlyIPv6 && len(own) > 0:
		n.trouble, n.reply = ErrNeedsReply, invite.Reply{Code: i.Code, Addrs: own}.Link()
	case byLink && onlyIPv6:
		n.trouble = ErrNeedsIPv6
	case j.options.onInternet() && !j.node.InDHT() && !seen:
		n.trouble = ErrNoPeers
	case target.ID == "":
		n.trouble = ErrNotFound
	default:
		n.trouble = ErrUnreachable
	}
	return n
}

package lan

import (
	"context"
	"math/rand/v2"
	"net"
	"net/netip"
	"reflect"
	"time"

	"carrom/p2p/internal/invite"

	"github.com/miekg/dns"
)

// MDNS carries adverts by multicast DNS (RFC 6762, whose sections the comments
// give), over IPv4.
//
// The zeroconf libraries do not serve here: they fix their interfaces at the
// start, give every address on every interface, and on Android choose the
// interface for an answer through netlink, so that a hotspot's answers go astray.
type MDNS struct{}

const (
	mdnsPort   = 5353
	lookAround = 500 * time.Millisecond // how often the interfaces and the advert are looked at
)

// packet is a message that came from an address, or is to go to one.
type packet struct {
	*dns.Msg
	peer netip.AddrPort // zero for the group
	link Interface      // on which it goes to the group
}

// Advertise implements Medium.
func (MDNS) Advertise(ctx context.Context, current func() Advert) {
	s := newSocket()
	defer s.close()
	r := newResponder()
	var looked time.Time
	for ctx.Err() == nil {
		now := time.Now()
		if now.Sub(looked) >= lookAround {
			r.offer(current(), s.join(), now)
			looked = now
		}
		out, next := r.due(now)
		s.send(out)
		if in, ok := s.receive(ctx, earlier(next, looked.Add(lookAround))); ok {
			s.send(r.hear(in, time.Now()))
		}
	}
	s.send(r.goodbye())
}

// Search implements Medium.
func (MDNS) Search(ctx context.Context, wanted invite.Code, report func(Sight)) {
	s := newSocket()
	defer s.close()
	resolver := &socket{inbox: s.inbox, port: &net.UDPAddr{}}
	defer resolver.close()
	q := newQuerier()
	var (
		looked  time.Time
		last    Sight
		blocked bool
	)
	for ctx.Err() == nil {
		now := time.Now()
		if now.Sub(looked) >= lookAround {
			q.attach(s.join(), now)
			looked = now
		}
		out, next := q.due(now)
		if len(out) > 0 {
			// A question that never left must not lengthen the wait for the next.
			blocked = s.send(out)
			if blocked {
				q.startOver(now.Add(firstInterval))
			}
		}
		if lookUps := q.lookUp(wanted, now); len(lookUps) > 0 && resolver.ready() {
			resolver.send(lookUps)
		}
		if sight := (Sight{q.adverts(), blocked}); !reflect.DeepEqual(sight, last) {
			last = sight
			report(sight)
		}
		if in, ok := s.receive(ctx, earlier(next, looked.Add(lookAround))); ok {
			q.hear(in, time.Now())
		}
	}
}

// earlier takes the zero time for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// jitter keeps devices that heard the same thing from speaking at once (5.2, 6).
func jitter() time.Duration { return 20*time.Millisecond + rand.N(100*time.Millisecond) }

package lan

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"carrom/p2p/internal/invite"

	"github.com/miekg/dns"
)

const (
	firstInterval = time.Second // between questions; it doubles each time (5.2)
	lastInterval  = time.Hour
	lookUpGap     = 3 * time.Second
	renewals      = 4 // questions, at 80, 85, 90 and 95% of a record's life
	maxInSight    = 64
	maxKnown      = 32 // known answers that surely fit in one packet
)

// querier decides when to ask for tables, and keeps what it is told. It has no socket and no clock.
type querier struct {
	links    []Interface
	askAt    time.Time
	interval time.Duration
	lookedUp time.Time          // when the last question of either kind was asked
	cache    map[string]*cached // by the name of the record
}

// cached is an advert, for as long as it holds.
type cached struct {
	advert  Advert
	heard   time.Time
	life    time.Duration
	renewed int // questions asked since it was heard
	spread  time.Duration
}

func newQuerier() *querier { return &querier{cache: map[string]*cached{}} }

// attach sets the links. After any change, what was heard may be out of reach (10.3).
func (q *querier) attach(links []Interface, now time.Time) {
	if slices.EqualFunc(links, q.links, func(a, b Interface) bool { return a.Index == b.Index && slices.Equal(a.Prefixes, b.Prefixes) }) {
		return
	}
	q.links = links
	clear(q.cache)
	q.startOver(now.Add(jitter()))
}

func (q *querier) startOver(at time.Time) { q.askAt, q.interval = at, firstInterval }

func (c *cached) expiry() time.Time { return c.heard.Add(c.life) }

func (c *cached) renewAt() time.Time {
	if c.renewed >= renewals {
		return time.Time{}
	}
	return c.heard.Add(c.life*time.Duration(80+5*c.renewed)/100 + c.spread)
}

// due returns what is to be sent now, and when to ask again.
func (q *querier) due(now time.Time) (out []packet, next time.Time) {
	maps.DeleteFunc(q.cache, func(_ string, c *cached) bool { return !now.Before(c.expiry()) })
	ask := !now.Before(q.askAt)
	if ask {
		q.askAt, q.interval = now.Add(q.interval), min(max(2*q.interval, firstInterval), lastInterval)
	}
	next = q.askAt
	for _, c := range q.cache {
		if at := c.renewAt(); !at.IsZero() && !now.Before(at) {
			ask = true
			c.renewed++
		}
		next = earlier(next, earlier(c.renewAt(), c.expiry()))
	}
	if ask {
		q.lookedUp = now
		for _, link := range q.links {
			out = append(out, packet{Msg: q.question(now), link: link})
		}
	}
	return out, next
}

// lookUp returns one-shot queries (5.1) for the name of one table, if they are due.
// The continuous query must back off, and a host whose network returns with no
// change of link has no cause to announce (8.3). So each attempt to join asks for
// its table as a resolver would: from a port of its own, with the answer by unicast (6.7).
func (q *querier) lookUp(wanted invite.Code, now time.Time) (out []packet) {
	inSight := slices.ContainsFunc(q.adverts(), func(a Advert) bool { return a.Code == wanted })
	if wanted == 0 || inSight || q.lookedUp.IsZero() || now.Sub(q.lookedUp) < lookUpGap {
		return nil
	}
	q.lookedUp = now
	m := &dns.Msg{Question: []dns.Question{{Name: labelOf(wanted) + "." + service, Qtype: dns.TypeTXT, Qclass: dns.ClassINET}}}
	m.Id = dns.Id()
	for _, link := range q.links {
		out = append(out, packet{Msg: m, link: link})
	}
	return out
}

// question lists the tables that need not answer (7.1).
func (q *querier) question(now time.Time) *dns.Msg {
	m := &dns.Msg{Compress: true, Question: []dns.Question{{Name: service, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	for name, c := range q.cache {
		if left := c.expiry().Sub(now); 2*left > c.life && len(m.Answer) < maxKnown {
			header := dns.RR_Header{Name: service, Rrtype: dns.TypePTR, Class: dns.ClassINET, Ttl: uint32(left / time.Second)}
			m.Answer = append(m.Answer, &dns.PTR{Hdr: header, Ptr: name})
		}
	}
	return m
}

func (q *querier) hear(in packet, now time.Time) {
	if !in.Response || in.peer.Port() != mdnsPort { // 6
		return
	}
	for _, record := range slices.Concat(in.Answer, in.Extra) {
		a, ok := advertIn(record)
		name := strings.ToLower(record.Header().Name)
		life := time.Duration(min(record.Header().Ttl, 4*lifetime)) * time.Second
		switch known := q.cache[name]; {
		case !ok:
		case life == 0 && known != nil: // a goodbye, which leaves a second for second thoughts (10.1)
			known.heard, known.life, known.renewed = now, time.Second, renewals
		case life > 0 && (known != nil || len(q.cache) < maxInSight):
			q.cache[name] = &cached{advert: a, heard: now, life: life, spread: rand.N(life / 50)}
		}
	}
}

func (q *querier) adverts() []Advert {
	var adverts []Advert
	for _, name := range slices.Sorted(maps.Keys(q.cache)) {
		adverts = append(adverts, q.cache[name].advert)
	}
	return adverts
}

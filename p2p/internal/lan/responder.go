package lan

import (
	"maps"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"carrom/p2p/internal/invite"

	"github.com/miekg/dns"
	"golang.org/x/time/rate"
)

const (
	probes        = 3 // 8.1
	probeGap      = 250 * time.Millisecond
	announcements = 2               // 8.3
	repeatGap     = time.Second     // the least between two multicasts of a record (6)
	updateBurst   = 5               // and as many again in each minute, which keeps within ten (8.4)
	conflictWait  = 5 * time.Second // after fifteen conflicts (8.1)
	legacyTTL     = 10              // seconds (6.7)
)

// responder decides what a table says by mDNS, and when. It has no socket and no clock.
type responder struct {
	advert    Advert
	conflicts int
	links     map[int]*presence // by the interface's index
}

// presence is a table's records on one link.
type presence struct {
	link    Interface
	records []*offered
	step    int       // probes sent, and then announcements
	stepAt  time.Time // of the next; zero when all are sent
	claimed bool      // the probes went unanswered
	updates *rate.Limiter
}

// offered is a record, with when it was last multicast and when it next must be.
type offered struct {
	dns.RR
	sent, due time.Time
}

func newResponder() *responder { return &responder{links: map[int]*presence{}} }

func labelOf(code invite.Code) string { return "carrom-" + code.String() }

func (r *responder) label() string {
	if r.conflicts > 0 {
		return labelOf(r.advert.Code) + "-" + strconv.Itoa(r.conflicts+1)
	}
	return labelOf(r.advert.Code)
}

// offer sets the advert and the links. A link that is new or has a new address is probed (8).
func (r *responder) offer(a Advert, links []Interface, now time.Time) {
	r.advert = a
	before := r.links
	r.links = map[int]*presence{}
	for _, link := range links {
		p := before[link.Index]
		if p == nil || !slices.Equal(p.link.Prefixes, link.Prefixes) {
			p = &presence{link: link, stepAt: now.Add(rand.N(probeGap)), updates: rate.NewLimiter(rate.Every(time.Minute/updateBurst), updateBurst)}
		}
		p.set(recordsOf(a, r.label(), link), now)
		r.links[link.Index] = p
	}
}

// set announces a change, unless there have been too many. A question always gets the news.
func (p *presence) set(records []dns.RR, now time.Time) {
	before, changed := p.records, false
	p.records = nil
	for _, record := range records {
		at := slices.IndexFunc(before, func(o *offered) bool { return sameRecord(o.RR, record) })
		if at < 0 {
			p.records, changed = append(p.records, &offered{RR: record}), true
		} else {
			p.records = append(p.records, before[at])
		}
	}
	if changed && p.step > probes {
		p.step, p.stepAt = probes, now.Add(p.updates.ReserveN(now, 1).DelayFrom(now))
	}
}

// due returns what is to be sent now, and when to ask again.
func (r *responder) due(now time.Time) (out []packet, next time.Time) {
	for _, index := range slices.Sorted(maps.Keys(r.links)) {
		p := r.links[index]
		for _, m := range []*dns.Msg{p.advance(now), p.answer(now)} {
			if m != nil {
				out = append(out, packet{Msg: m, link: p.link})
			}
		}
		next = earlier(next, p.stepAt)
		for _, o := range p.records {
			next = earlier(next, o.due)
		}
	}
	return out, next
}

// advance returns the next probe, or makes the records due for an announcement.
func (p *presence) advance(now time.Time) *dns.Msg {
	if p.stepAt.IsZero() || now.Before(p.stepAt) {
		return nil
	}
	p.step++
	if p.step <= probes {
		p.stepAt = now.Add(probeGap)
		return p.probe()
	}
	p.claimed, p.stepAt = true, now.Add(repeatGap)
	if p.step == probes+announcements {
		p.stepAt = time.Time{}
	}
	for _, o := range p.records {
		if o.Header().Rrtype != dns.TypeNSEC {
			o.schedule(now, repeatGap)
		}
	}
	return nil
}

func (p *presence) probe() *dns.Msg {
	m := &dns.Msg{Compress: true}
	for _, o := range p.records {
		if isShared(o.RR) || o.Header().Rrtype == dns.TypeNSEC {
			continue
		}
		m.Ns = append(m.Ns, plain(o.RR, lifetime))
		// The port is shared with other responders, so no answer is asked for by unicast (15.1).
		if q := (dns.Question{Name: o.Header().Name, Qtype: dns.TypeANY, Qclass: dns.ClassINET}); !slices.Contains(m.Question, q) {
			m.Question = append(m.Question, q)
		}
	}
	return m
}

func (o *offered) schedule(at time.Time, gap time.Duration) {
	if soonest := o.sent.Add(gap); at.Before(soonest) {
		at = soonest
	}
	o.due = earlier(o.due, at)
}

// answer returns the records that are due, with those that the asker will want next.
func (p *presence) answer(now time.Time) *dns.Msg {
	isDue := func(o *offered) bool { return !o.due.IsZero() && !now.Before(o.due) }
	if !slices.ContainsFunc(p.records, isDue) {
		return nil
	}
	m := response(nil, nil)
	for _, o := range p.records {
		switch {
		case isDue(o):
			m.Answer = append(m.Answer, o.RR)
		case !isShared(o.RR) && now.Sub(o.sent) >= repeatGap:
			m.Extra = append(m.Extra, o.RR)
		default:
			continue
		}
		o.sent, o.due = now, time.Time{}
	}
	return m
}

// hear takes in a packet, and returns what must go at once by unicast.
func (r *responder) hear(in packet, now time.Time) []packet {
	if r.rivalIn(in) {
		r.rename(now)
		return nil
	}
	if in.Response {
		return nil
	}
	links, onLink := r.linksOf(in.peer.Addr())
	for _, p := range links {
		switch {
		case !p.claimed:
		case in.peer.Port() == mdnsPort:
			p.ask(in.Msg, now)
		case onLink: // 5.5
			return p.answerLegacy(in)
		}
	}
	return nil
}

// linksOf returns the links that a packet may have come by. Windows does not
// tell, so the sender's address must. One that fits no link may have come by any.
func (r *responder) linksOf(sender netip.Addr) (links []*presence, onLink bool) {
	all := slices.Collect(maps.Values(r.links))
	links = slices.DeleteFunc(slices.Clone(all), func(p *presence) bool { return !p.link.holds(sender) })
	if len(links) == 0 {
		return all, false
	}
	return links, true
}

func (p *presence) ask(query *dns.Msg, now time.Time) {
	wait, gap := time.Duration(0), repeatGap
	wanted := slices.DeleteFunc(slices.Clone(p.records), func(o *offered) bool {
		known := func(r dns.RR) bool { return sameRecord(r, o.RR) && 2*r.Header().Ttl >= lifetime } // 7.1
		return !o.answersAny(query) || slices.ContainsFunc(query.Answer, known)
	})
	switch {
	case len(query.Ns) > 0: // a probe, which must be answered in time (6)
		gap = probeGap
	case len(query.Question) > 1 || slices.ContainsFunc(wanted, func(o *offered) bool { return isShared(o.RR) }):
		wait = jitter()
	}
	for _, o := range wanted {
		o.schedule(now.Add(wait), gap)
	}
}

func (o *offered) answersAny(query *dns.Msg) bool {
	return slices.ContainsFunc(query.Question, func(q dns.Question) bool { return answers(o.RR, q) })
}

// answerLegacy answers a plain DNS resolver (6.7).
func (p *presence) answerLegacy(in packet) []packet {
	m := response(nil, nil)
	m.Id, m.Question = in.Id, in.Question
	for _, o := range p.records {
		if o.answersAny(in.Msg) {
			m.Answer = append(m.Answer, plain(o.RR, legacyTTL))
		} else if !isShared(o.RR) {
			m.Extra = append(m.Extra, plain(o.RR, legacyTTL))
		}
	}
	if len(m.Answer) == 0 {
		return nil
	}
	return []packet{{Msg: m, peer: in.peer, link: p.link}}
}

// rivalIn reports whether another host holds this table's name (9), or wins the
// race for it (8.2). The first string of the text is the host's id, which settles both.
func (r *responder) rivalIn(in packet) bool {
	records := in.Ns
	if in.Response {
		records = slices.Concat(in.Answer, in.Extra)
	}
	ours := r.advert.text()[0]
	probing := slices.ContainsFunc(slices.Collect(maps.Values(r.links)), func(p *presence) bool { return !p.claimed })
	return slices.ContainsFunc(records, func(record dns.RR) bool {
		txt, ok := record.(*dns.TXT)
		if !ok || len(txt.Txt) == 0 || txt.Hdr.Ttl == 0 || !strings.EqualFold(txt.Hdr.Name, r.label()+"."+service) {
			return false
		}
		return in.Response && txt.Txt[0] != ours || probing && txt.Txt[0] > ours
	})
}

func (r *responder) rename(now time.Time) {
	r.conflicts++
	if r.conflicts >= 15 {
		now = now.Add(conflictWait)
	}
	var links []Interface
	for _, p := range r.links {
		links = append(links, p.link)
	}
	clear(r.links)
	r.offer(r.advert, links, now)
}

// goodbye takes the table off every list (10.1). The kind of service may have other tables.
func (r *responder) goodbye() []packet {
	var out []packet
	for _, p := range r.links {
		var records []dns.RR
		for _, o := range p.records {
			if o.Header().Name != services {
				records = append(records, plain(o.RR, 0))
			}
		}
		if p.claimed {
			out = append(out, packet{Msg: response(records, nil), link: p.link})
		}
	}
	return out
}

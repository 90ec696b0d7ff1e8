package lan

import (
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/miekg/dns"
	ma "github.com/multiformats/go-multiaddr"
)

func adapter(index int, name string, prefixes ...string) Interface {
	i := Interface{Interface: net.Interface{Index: index, Name: name}}
	for _, p := range prefixes {
		i.Prefixes = append(i.Prefixes, netip.MustParsePrefix(p))
	}
	return i
}

// air is one link with a pretended clock, and no socket.
type air struct {
	*testing.T
	start, now time.Time
	link       Interface
	tables     []*responder
	search     *querier
	log        []logged
}

type logged struct {
	*dns.Msg
	at time.Duration
}

func newAir(t *testing.T) *air {
	start := time.Unix(1e9, 0)
	return &air{T: t, start: start, now: start, link: adapter(2, "wlan0", "192.168.1.10/24")}
}

func (a *air) open(advert Advert) *responder {
	r := newResponder()
	r.offer(advert, []Interface{a.link}, a.now)
	a.tables = append(a.tables, r)
	return r
}

func (a *air) look() {
	a.search = newQuerier()
	a.search.attach([]Interface{a.link}, a.now)
}

func (a *air) carry(packets []packet) {
	for _, p := range packets {
		data, err := p.Pack()
		in := packet{Msg: new(dns.Msg), peer: netip.MustParseAddrPort("192.168.1.20:5353")}
		if err != nil || in.Unpack(data) != nil {
			a.Fatalf("%v cannot be sent: %v", p.Msg, err)
		}
		a.log = append(a.log, logged{in.Msg, a.now.Sub(a.start)})
		for _, r := range a.tables {
			r.hear(in, a.now)
		}
		if a.search != nil {
			a.search.hear(in, a.now)
		}
	}
}

func (a *air) pass(d time.Duration) {
	for end := a.now.Add(d); a.now.Before(end); a.now = a.now.Add(10 * time.Millisecond) {
		for _, r := range a.tables {
			out, _ := r.due(a.now)
			a.carry(out)
		}
		if a.search != nil {
			out, _ := a.search.due(a.now)
			a.carry(out)
		}
	}
}

func TestAWantedTableIsLookedUpByNameUntilItIsInSight(t *testing.T) {
	a := newAir(t)
	advert := largest(t)
	table := a.open(advert)
	a.pass(5 * time.Second)
	a.tables = nil // out of reach, with no change of link
	a.look()
	var last time.Time
	for range 700 {
		a.pass(100 * time.Millisecond)
		if a.search.lookUp(0, a.now) != nil {
			t.Fatal("a browser asks for no table in particular")
		}
		if a.search.lookUp(advert.Code, a.now) != nil {
			if a.now.Sub(last) < lookUpGap {
				t.Fatalf("two look-ups came %v apart", a.now.Sub(last))
			}
			last = a.now
		}
	}
	a.pass(lookUpGap)
	a.sees(0)
	for _, query := range a.search.lookUp(advert.Code, a.now) {
		query.peer = netip.MustParseAddrPort("192.168.1.20:40000")
		for _, answer := range table.hear(query, a.now) {
			answer.peer = netip.MustParseAddrPort("192.168.1.10:5353")
			a.search.hear(answer, a.now)
		}
	}
	a.sees(1)
	if a.search.lookUp(advert.Code, a.now.Add(lookUpGap)) != nil {
		t.Error("a table in sight is looked up")
	}
}

func (a *air) sees(want int) {
	a.Helper()
	if got := len(a.search.adverts()); got != want {
		a.Fatalf("%d tables are in sight after %v, want %d", got, a.now.Sub(a.start), want)
	}
}

func (a *air) responses() (times []time.Duration) {
	for _, m := range a.log {
		if m.Response {
			times = append(times, m.at)
		}
	}
	return times
}

func TestASearchAsksEverMoreSeldom(t *testing.T) {
	a := newAir(t)
	a.look()
	if a.pass(5 * time.Minute); len(a.log) != 9 || a.log[0].at < 20*time.Millisecond {
		t.Fatalf("it asked %d times, first after %v", len(a.log), a.log[0].at)
	}
	for n := range len(a.log) - 1 {
		if gap := a.log[n+1].at - a.log[n].at; gap != time.Second<<n {
			t.Errorf("question %d came after %v", n+1, gap)
		}
	}
}

func TestATableProbesAndAnnouncesItselfToASearchThatHasGoneQuiet(t *testing.T) {
	a := newAir(t)
	a.look()
	a.pass(70 * time.Second)
	a.log = nil
	a.open(largest(t))
	a.pass(1100 * time.Millisecond)
	a.sees(1)
	a.pass(15 * time.Second)
	var kinds []bool
	for _, m := range a.log {
		kinds = append(kinds, m.Response)
	}
	if !slices.Equal(kinds, []bool{false, false, false, true, true}) || len(a.log[0].Ns) == 0 || a.log[3].at-a.log[0].at != 3*probeGap {
		t.Errorf("the table said %v", a.log)
	}
}

func TestAKnownTableStaysSilentAndStaysListed(t *testing.T) {
	a := newAir(t)
	a.open(largest(t))
	a.pass(5 * time.Second)
	a.log = nil
	a.look()
	a.pass(300 * time.Millisecond)
	for range 120 {
		a.sees(1)
		a.pass(time.Second)
	}
	if times := a.responses(); len(times) > 7 || times[1]-times[0] < lifetime*time.Second/2 {
		t.Errorf("the table answered at %v", times)
	}
}

func TestAFloodOfQuestionsGetsOneAnswerASecond(t *testing.T) {
	a := newAir(t)
	a.open(largest(t))
	for range 100 {
		a.carry([]packet{{Msg: newQuerier().question(a.now)}})
		a.pass(100 * time.Millisecond)
	}
	times := a.responses()
	for n := range len(times) - 1 {
		if len(times) < 8 || times[n+1]-times[n] < time.Second {
			t.Fatalf("the table answered at %v", times)
		}
	}
}

func TestChangesAndEndsAreSeen(t *testing.T) {
	a, advert := newAir(t), largest(t)
	a.look()
	closed, killed := a.open(advert), a.open(largest(t))
	a.pass(10 * time.Second)
	advert.Free = 0
	closed.offer(advert, []Interface{a.link}, a.now)
	if a.pass(50 * time.Millisecond); !slices.ContainsFunc(a.search.adverts(), func(seen Advert) bool { return seen.Free == 0 }) {
		t.Error("the last seat still seems free")
	}
	a.tables = nil
	a.carry(closed.goodbye())
	a.pass(1100 * time.Millisecond)
	if a.sees(1); a.search.adverts()[0].Code != killed.advert.Code {
		t.Error("the goodbye took another table off the list")
	}
	a.pass(lifetime * time.Second)
	a.sees(0)
}

func TestTwoTablesOfOneNameAreBothListed(t *testing.T) {
	for _, lead := range []time.Duration{0, 5 * time.Second} {
		a, advert := newAir(t), largest(t)
		a.look()
		a.open(advert)
		a.pass(lead)
		advert.Host, _ = peer.Decode("12D3KooWJWoaqZhDaoEFshF7Rh1bpY9ohihFhzcW6d69Lr2NASuq")
		a.open(advert)
		a.pass(4 * time.Second)
		a.sees(2)
	}
}

func TestAQuestionIsAnsweredOnItsOwnLinkWithThatLinksAddresses(t *testing.T) {
	advert, now := largest(t), time.Now()
	advert.Addrs = []ma.Multiaddr{ma.StringCast("/ip4/10.1.0.1/tcp/4001"), ma.StringCast("/ip4/10.1.0.1/udp/4001/quic-v1")}
	r := newResponder()
	r.offer(advert, []Interface{adapter(1, "v1", "10.1.0.1/24"), adapter(2, "wlan0", "192.168.1.10/24")}, now)
	for range 10 {
		now = now.Add(time.Second)
		r.due(now)
	}
	question := newQuerier().question(now)
	r.hear(packet{Msg: question, peer: netip.MustParseAddrPort("192.168.1.20:5353")}, now)
	out, _ := r.due(now.Add(time.Second))
	if len(out) != 1 || out[0].link.Name != "wlan0" {
		t.Fatalf("the answers are %v", out)
	}
	seen, _ := advertIn(out[0].Extra[1])
	if len(seen.Addrs) != 2 || seen.Addrs[0].String() != "/ip4/192.168.1.10/tcp/4001" {
		t.Errorf("the addresses are %v", seen.Addrs)
	}

	question.Id = 7
	resolver := netip.MustParseAddrPort("192.168.1.20:40000")
	out = r.hear(packet{Msg: question, peer: resolver}, now)
	if len(out) != 1 || out[0].peer != resolver || out[0].Id != 7 || out[0].Answer[0].Header().Ttl != legacyTTL || !isShared(out[0].Extra[0]) {
		t.Errorf("a plain resolver is told %v", out)
	}
	if out = r.hear(packet{Msg: question, peer: netip.MustParseAddrPort("203.0.113.9:40000")}, now); out != nil {
		t.Errorf("a resolver on another network is told %v", out)
	}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	got := likeliestFirst([]Interface{
		adapter(1, "docker0", "172.17.0.2/16"), adapter(2, "eth1", "10.1.0.1/24"), adapter(3, "mesh", "100.70.0.1/32", "fd7a::1/128"),
		adapter(4, "wlan0", "2001:db8::10/64", "192.168.1.10/24"),
	})
	var want []netip.Addr
	for _, ip := range []string{"192.168.1.10", "100.70.0.1", "2001:db8::10", "10.1.0.1", "fd7a::1", "172.17.0.2"} {
		want = append(want, netip.MustParseAddr(ip))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

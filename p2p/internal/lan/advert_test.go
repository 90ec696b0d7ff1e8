package lan

import (
	"fmt"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/miekg/dns"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
	"carrom/sim"
)

func largest(tb testing.TB) Advert {
	host, err := peer.Decode("12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN")
	if err != nil {
		tb.Fatal(err)
	}
	a := Advert{Host: host, Code: invite.NewCode(), Name: strings.Repeat("🙂", match.MaxNameBytes/4), Rules: rules.TwentyNine.Defaults(4), Free: 1, Watch: true}
	a.Rules.FirstBreak, a.Rules.ForwardOnly, a.Rules.Handicap, a.Rules.Clock, a.Rules.Surface = 3, true, [2]int{4, 4}, 30, sim.Club
	a.Face, a.Colour = 65535, 65535
	for range MaxOldCodes {
		a.OldCodes = append(a.OldCodes, invite.NewCode())
	}
	a.Addrs = []ma.Multiaddr{ma.StringCast("/ip4/192.168.1.10/udp/54321/quic-v1")}
	for n := range maxAddrs - 1 {
		a.Addrs = append(a.Addrs, ma.StringCast(fmt.Sprintf("/ip6/2001:db8:1111:2222:3333:4444:5555:6666/udp/5432%d/quic-v1", n)))
	}
	return a
}

func packed(tb testing.TB, a Advert) []byte {
	link := adapter(1, "wlan0", "192.168.1.10/24", "2001:db8:1111:2222:3333:4444:5555:6666/64")
	data, err := response(recordsOf(a, "carrom-"+a.Code.String(), link), nil).Pack()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// heardIn passes a packet to a search and to a table, and returns what the search then sees.
func heardIn(tb testing.TB, data []byte) []Advert {
	in := packet{Msg: new(dns.Msg), peer: netip.MustParseAddrPort("192.168.1.20:5353")}
	if in.Unpack(data) != nil {
		return nil
	}
	q, r := newQuerier(), newResponder()
	r.offer(largest(tb), []Interface{adapter(1, "wlan0", "192.168.1.10/24")}, time.Now())
	r.links[1].claimed = true
	r.hear(in, time.Now())
	q.hear(in, time.Now())
	return q.adverts()
}

func TestTheLargestAdvertSurvivesInOnePacket(t *testing.T) {
	want := largest(t)
	data := packed(t, want)
	if got := heardIn(t, data); len(data) > 1400 || !reflect.DeepEqual(got, []Advert{want}) {
		t.Errorf("%d bytes gave %+v", len(data), got)
	}
}

func FuzzAdvert(f *testing.F) {
	f.Add(packed(f, largest(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, a := range heardIn(t, data) {
			if a.Name != match.CleanName(a.Name) || !a.Code.Valid() || a.Free >= rules.MaxPlayers || a.Rules != (rules.Rules{}) && a.Rules.Check() != nil {
				t.Errorf("%+v passed", a)
			}
		}
	})
}

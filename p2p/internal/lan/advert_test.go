package lan

import (
	"reflect"
	"strings"
	"testing"

	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/miekg/dns"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
)

func largest(tb testing.TB) (Advert, []byte) {
	host, err := peer.Decode("12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN")
	if err != nil {
		tb.Fatal(err)
	}
	a := Advert{Host: host, Code: invite.NewCode(), Name: strings.Repeat("🙂", match.MaxName), Rules: rules.Default(), Free: 1}
	for range MaxOldCodes {
		a.OldCodes = append(a.OldCodes, invite.NewCode())
	}
	for range maxAddrs {
		a.Addrs = append(a.Addrs, ma.StringCast("/ip6/2001:db8:1111:2222:3333:4444:5555:6666/udp/54321/quic-v1"))
	}
	packet, err := answer(a).Pack()
	if err != nil {
		tb.Fatal(err)
	}
	return a, packet
}

func TestTheLargestAdvertSurvivesInOnePacket(t *testing.T) {
	want, packet := largest(t)
	var m dns.Msg
	if err := m.Unpack(packet); err != nil || len(packet) > 1400 {
		t.Fatalf("%d bytes, %v", len(packet), err)
	}
	if got := advertsIn(&m); !reflect.DeepEqual(got, []Advert{want}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzAdvert(f *testing.F) {
	_, packet := largest(f)
	f.Add(packet)
	f.Fuzz(func(t *testing.T, packet []byte) {
		var m dns.Msg
		if m.Unpack(packet) != nil {
			return
		}
		for _, a := range advertsIn(&m) {
			if a.Name != match.CleanName(a.Name) || !a.Code.Valid() || a.Free >= rules.MaxPlayers || a.Rules != (rules.Rules{}) && a.Rules.Check() != nil {
				t.Errorf("%+v passed", a)
			}
		}
	})
}

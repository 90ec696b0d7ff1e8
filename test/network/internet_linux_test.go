package network

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"
)

// relay starts one on a public address, and returns its first address.
func (b bridge) relay(n int, args ...string) (*process, string) {
	m := b.plug(b.scene.machine(fmt.Sprint("relay", n)), "eth0", public(n))
	p := m.start(append([]string{"relay", "--data", m.dir}, args...)...)
	return p, p.await(`^address: (.*)`).text
}

func TestAHoleIsPunchedThroughTwoNATs(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	relay, address := internet.relay(1)
	flags := []string{"--internet", "--relay", address}
	asha := internet.behindNAT("asha", 2, keepingPorts)
	host := asha.host(append(flags, "--players=3")...)
	link := host.link()
	guest := internet.behindNAT("bimal", 3, keepingPorts).join(link, flags...)
	guest.await(`^seat 0: direct`)
	host.await(`^seat 1: direct`)
	// The game begins only when the third sits down, by when no relay can carry it.
	relay.kill()
	s.finish(host, guest, asha.secondCopy("chameli").join(link))
}

func TestARelayThatKeepsCuttingJoinsTwoStrictNATs(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	const bytes = 6000
	_, address := internet.relay(1, "--limit-time=3s", fmt.Sprint("--limit-bytes=", bytes))
	flags := []string{"--internet", "--relay", address, "--bot=medium"}
	host := internet.behindNAT("asha", 2, randomisingPorts).host(append(flags, "--length=match")...)
	guest := internet.behindNAT("bimal", 3, randomisingPorts).join(host.link(), flags...)
	guest.await(`^seat 0: relayed`)
	record := s.finish(host, guest)
	if strings.Contains(guest.transcript(), ": direct") {
		t.Error("the NATs let a direct connection through")
	}
	if len(record) < bytes {
		t.Errorf("a record of %d bytes may have passed without a cut", len(record))
	}
}

func TestANetworkThatBlocksUDPStillPlays(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	flags := []string{"--internet", "--relay", address}
	asha, bimal := internet.behindNAT("asha", 2, randomisingPorts), internet.behindNAT("bimal", 3, randomisingPorts)
	for _, m := range []*machine{asha, bimal} {
		m.router.sh(`nft 'add chain ip home through { type filter hook forward priority 0; }; add rule ip home through ip protocol udp drop'`)
	}
	host := asha.host(flags...)
	s.finish(host, bimal.join(host.link(), flags...))
}

// Host and guest know different peers of the DHT, and share no network for mDNS.
func TestACodeIsFoundThroughAPrivateDHT(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, first := internet.relay(1)
	_, second := internet.relay(2, "--bootstrap", first)
	host := internet.behindNAT("asha", 3, keepingPorts).host("--open", "--internet", "--bootstrap", first)
	guest := internet.behindNAT("bimal", 4, keepingPorts).join(host.code(), "--internet", "--bootstrap", second)
	s.finish(host, guest)
}

// abroad is the delay each way to a friend on another continent.
const abroad = 150 * time.Millisecond

func TestAFriendAbroadJoinsByCodeAndOutlastsAPulledCable(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	far := internet.beyond(abroad)
	_, address := internet.relay(1)
	flags := []string{"--internet", "--relay", address, slowly, "--bot=medium"}
	host := internet.behindNAT("asha", 2, randomisingPorts).host(append(flags, "--open")...)
	bimal := far.behindNAT("bimal", 3, randomisingPorts)
	guest := bimal.join(host.code(), flags...)
	guest.await(`^stroke 2 `)
	far.cable(bimal.router, "down")
	guest.await(`^seat 0: away`)
	far.cable(bimal.router, "up")
	s.finish(host, guest)
}

func TestAHostBehindANATIsKilledAndReturnsElsewhere(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	flags := []string{"--internet", "--relay", address}
	before := internet.behindNAT("asha", 2, randomisingPorts)
	host := before.host(append(flags, slowly)...)
	guest := internet.behindNAT("bimal", 3, randomisingPorts).join(host.link(), append(flags, slowly)...)
	guest.await(`^stroke 2 `)
	host.kill()
	after := internet.behindNAT("asha", 4, randomisingPorts)
	after.dir = before.dir
	s.finish(after.host(flags...), guest)
}

func TestAHostSaysWhenNoPeerAnswersAndRecoversWhenOneDoes(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	relay, address := internet.relay(1)
	relay.kill()
	flags := []string{"--internet", "--relay", address}
	host := internet.behindNAT("asha", 2, randomisingPorts).host(append(flags, "--open")...)
	host.await("no bootstrap peer answers")
	relay.start("relay", "--data", relay.dir)
	code := regexp.MustCompile(`code: (.*)`)
	host.await(`^link: `)
	s.finish(host, internet.behindNAT("bimal", 3, randomisingPorts).join(code.FindStringSubmatch(host.transcript())[1], flags...))
}

func TestWithoutTheInternetFlagAFarTableIsNotDialled(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	link := internet.behindNAT("asha", 2, keepingPorts).host("--internet", "--relay", address).link()
	m := internet.behindNAT("bimal", 3, keepingPorts)
	left := m.count("ip daddr != { 192.168.0.0/16, 224.0.0.0/4, 127.0.0.0/8 }")
	if m.join(link).await("join over the internet"); left() > 0 {
		t.Errorf("%d packets left the local network", left())
	}
}

// No scenario has a way out, so here every public bootstrap peer is dead.
func TestTheLinkCarriesTheRelayAndNextTimeItIsRemembered(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	asha, bimal := internet.behindNAT("asha", 2, randomisingPorts), internet.behindNAT("bimal", 3, randomisingPorts)
	host := asha.host("--internet", "--relay", address)
	host.await("^reach: anywhere")
	s.finish(host, bimal.join(host.link(), "--internet"))

	// Neither is told of any peer now, and a code needs the DHT.
	host = bimal.host("--internet", "--open")
	s.finish(host, asha.join(host.code(), "--internet"))
}

func TestAGuestWhoStopsAtOnceStillRemembersTheRelay(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	host := internet.behindNAT("asha", 2, randomisingPorts).host("--internet", "--relay", address)
	host.await("^reach: anywhere")
	guest := internet.behindNAT("bimal", 3, randomisingPorts).join(host.link(), "--internet", never)
	guest.await("^stroke 1 ")
	if err := guest.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	guest.exitsWith(1)
	if known, err := os.ReadFile(path.Join(guest.dir, "friends", "peers")); !strings.Contains(string(known), path.Base(address)) {
		t.Errorf("the guest knows %s (%v)", known, err)
	}
}

func TestPeersThatAnsweredOutliveTheOneThatLedToThem(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	gone, first := internet.relay(1)
	_, second := internet.relay(2, "--bootstrap", first)
	asha := internet.behindNAT("asha", 3, randomisingPorts)
	host := asha.host("--open", "--internet", "--bootstrap", first)
	asha.sh(fmt.Sprintf("timeout 120 sh -c 'until grep -qs %s \"$0\"; do sleep 0.2; done' '%s/friends/peers'", path.Base(second), asha.dir))
	host.kill()
	gone.kill()
	host = asha.host("--open", "--internet", "--bootstrap", first)
	s.finish(host, internet.behindNAT("bimal", 4, randomisingPorts).join(host.code(), "--internet", "--bootstrap", second))
}

func TestALinkOutlastsItsHostsAbsenceAmongManyRelays(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, first := internet.relay(1)
	for n := range 4 {
		internet.relay(4+n, "--bootstrap", first)
	}
	asha := internet.behindNAT("asha", 2, randomisingPorts)
	host := asha.host("--internet", "--bootstrap", first)
	host.await("^reach: anywhere")
	link := host.link()
	internet.cable(asha.router, "down")
	host.await("^link: ") // without the relay
	internet.cable(asha.router, "up")
	s.finish(host, internet.behindNAT("bimal", 3, randomisingPorts).join(link, "--internet"))
}

func TestWithEveryPeerDeadTheLobbySaysWhatWillWork(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	behind := internet.behindNAT("asha", 2, keepingPorts).host("--internet")
	open := internet.plug(s.machine("chameli"), "eth0", public(4)).host("--internet")
	link := open.link()
	behind.await("^reach: this network only; try")
	open.await("^reach: by the link")
	s.finish(open, internet.behindNAT("bimal", 3, randomisingPorts).join(link, "--internet"))
}

func TestPublicIPv6NeedsNoRelayOrDHT(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	host := internet.overIPv6("asha", 1, false).host("--internet")
	link := host.link()
	host.await("^reach: by the link, for friends with IPv6")
	guest := internet.overIPv6("bimal", 2, true).join(link, "--internet")
	guest.await("^seat 0: direct")
	s.finish(host, guest)
}

func TestAReplyOpensTheWayThroughTwoIPv6Firewalls(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	asha, bimal := internet.overIPv6("asha", 1, true), internet.overIPv6("bimal", 2, true)
	host := asha.host("--internet", "--replies", slowly)
	link := host.link()
	without := internet.behindNAT("chameli", 3, keepingPorts).join(link, "--internet")
	guest := bimal.join(link, "--internet", slowly)
	reply := guest.await("^reply: (.*)").text
	without.await("only over IPv6")
	if _, err := fmt.Fprintln(host.input, "Here you are:", reply); err != nil || strings.Contains(host.transcript(), "seat 1") {
		t.Fatalf("the firewall was never shut, or the host cannot be told: %v", err)
	}
	guest.await("^stroke 2 ")

	// Both routers forget the two, and no second reply is needed.
	host.kill()
	guest.kill()
	time.Sleep(firewallMemory + time.Second)
	s.finish(asha.host("--internet"), bimal.join(link, "--internet"))
}

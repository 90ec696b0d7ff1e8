package network

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
)

// slowly gives a test time to interfere before the game is over.
const slowly = "--pace=200ms"

func (m *machine) discover() string {
	m.Helper()
	return m.start("join", "--list").await(`^table ([0-9-]+):`).text
}

func TestFourFindEachOtherOnABridgeAndPlay(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal", "chameli", "dipak")
	host := m[0].host("--players", "4", "--open")
	code, link := host.code(), host.link()
	if found := m[1].discover(); found != code {
		t.Fatalf("the list has table %s, want %s", found, code)
	}
	devanagari := strings.Map(func(r rune) rune {
		if r == '-' {
			return ' '
		}
		return r - '0' + '०'
	}, code)
	s.finish(host, m[1].join(code), m[2].join("Come and play! "+strings.ToUpper(link)+" see you"), m[3].join(devanagari))
}

func TestAFifthOfThePacketsAreLost(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	m[0].losePackets(20)
	m[1].losePackets(20)
	host := m[0].host("--open")
	s.finish(host, m[1].join(host.code()))
	for _, machine := range m {
		if rules := machine.sh("nft list ruleset"); !regexp.MustCompile(`counter packets [1-9]`).MatchString(rules) {
			t.Errorf("%s lost nothing:\n%s", machine.name, rules)
		}
	}
}

func TestACableIsPulledMidGame(t *testing.T) {
	s := newScene(t)
	b, m := s.home("asha", "bimal")
	host := m[0].host(slowly)
	guest := m[1].join(host.link(), slowly)
	guest.await(`^stroke 3 `)
	b.cable(m[1], "down")
	host.await(`^seat 1: away`)
	guest.await(`^seat 0: away`)
	b.cable(m[1], "up")
	host.await(`^seat 1: direct`)
	guest.await(`^seat 0: direct`)
	s.finish(host, guest)
}

func TestGuestAndHostAreKilledAndReturnAtNewAddresses(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].host(slowly)
	link := host.link()
	guest := m[1].join(link, slowly)

	guest.await(`^stroke 2 `)
	guest.kill()
	guestHad := m[1].recordNow()
	host.await(`^seat 1: away`)
	m[1].moveTo("192.168.1.77/24")
	guest = m[1].join(link, slowly)

	host.await(`^seat 1: direct`)
	guest.await(`^seat 0: direct`)
	host.await(`^stroke `)
	host.kill()
	hostHad := m[0].recordNow()
	guest.await(`^seat 0: away`)
	m[0].moveTo("192.168.1.99/24")

	if record := s.finish(m[0].host(), guest); !bytes.HasPrefix(record, guestHad) || !bytes.HasPrefix(record, hostHad) {
		t.Error("the game did not go on from where it was")
	}
}

func TestTablesAreFoundWhereNetlinkIsDenied(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	m[0].noNetlink, m[1].noNetlink = true, true
	host := m[0].host("--open")
	host.code()
	s.finish(host, m[1].join(m[1].discover()))
}

func TestTwoCopiesMeetOnAMachineWithNoNetwork(t *testing.T) {
	s := newScene(t)
	one := s.machine("asha")
	host := one.host("--open")
	s.finish(host, one.secondCopy("bimal").join(host.code()))
}

func TestAnOldCodeIsToldFromARefusal(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	first := m[0].host("--bots", "1")
	old := first.code()
	first.exitsWith(0)
	for invitation, message := range map[string]string{old: "old invitation", m[0].host().code(): "refused"} {
		guest := m[1].join(invitation)
		guest.await(message)
		guest.exitsWith(1)
	}
}

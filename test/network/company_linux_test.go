package network

import (
	"bytes"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
)

func TestWatchersComeEarlyAndLateAndHoldTheSameRecord(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal", "chameli", "dipak")
	host := m[0].host("--open")
	code, link := host.code(), host.link()
	early := m[2].join(link, "--watch")
	host.await(`^watching: 1 \(chameli\)`)
	guest := m[1].join(link, never)
	guest.await(`^stroke 1 `)
	if listed := m[3].start("join", "--list").await(`^to watch (\S+)`).text; listed != code {
		t.Errorf("the list has %s, want %s", listed, code)
	}
	late := m[3].join(code, "--watch")
	guest.await(`^watching: 2 \(chameli, dipak\)`)
	guest.kill()
	s.finish(host, m[1].join(link), early, late)
}

func TestTheFirstReleasePlaysADefaultGameAsHostAndAsGuest(t *testing.T) {
	for old, name := range []string{"host", "guest"} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			_, m := s.home("asha", "bimal", "chameli")
			m[old].outdated()
			m[1-old].name = "क्षेत्री क्षेत्री क्षेत्री क्षेत्री" // longer than the first release reads
			host := m[0].host([][]string{{"--open"}, {"--open", "--toss"}}[old]...)
			link := host.link()
			players := []*process{host}
			if watcher := m[2].join(link, "--watch"); name == "host" {
				watcher.await("the host has an older version")
			} else {
				host.await("^watching: 1")
				players = append(players, watcher)
			}
			if record := s.finish(append(players, m[1].join(m[1].discover()))...); !bytes.HasPrefix(record, []byte("carrom 1\n")) {
				t.Errorf("the record is %.20q", record)
			}
		})
	}
}

func TestAGuestWhoLeavesHoldsTheSameRecordAsAHostOfTheFirstRelease(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].outdated().host()
	link := host.link()
	guest := m[1].join(link, never)
	guest.await(`^stroke 1 `)
	if e := s.end(host, leave(guest, link)).Last(); e.Kind != match.Resign || e.Seat != 1 {
		t.Errorf("the game ended with %+v", e)
	}
}

func TestATableSavedByEitherReleaseIsResumedByTheOther(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	today := m[0].binary
	host := m[0].outdated().host(slowly)
	link := host.link()
	guest := m[1].join(link, slowly)
	guest.await(`^stroke 4 `)
	host.kill()
	guest.kill()
	m[0].binary = today
	s.finish(m[0].host(), m[1].outdated().join(link))
}

func TestTheFirstReleaseIsToldToUpdateForTheLawsWhichOthersPlay(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal", "chameli")
	host := m[0].start("host", "--bot=easy", "--out", m[0].record(), "--variant=laws", "--surface=club", "--clock=1", "--first-break=1")
	link := host.link()
	old := m[2].outdated().join(link)
	old.await("needs a newer version")
	old.exitsWith(1)

	guest := m[1].join(link, never)
	guest.await(`^seat 1 runs out of time`)
	guest.kill()
	guest = m[1].join(link)
	host.await(`^seat 1 places`)
	game := s.end(host, leave(guest, link))
	if r := game.Header().Rules; r.Variant != rules.Laws || game.History()[1].Last().Kind != match.Timeout || strings.Contains(host.transcript(), "refused") {
		t.Errorf("the game was\n%s", game.Bytes())
	}
}

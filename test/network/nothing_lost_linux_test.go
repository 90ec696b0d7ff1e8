package network

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carrom/match"
	"carrom/p2p"
)

// briskly is slow enough to stop a game at about a certain stroke.
const briskly = "--pace=60ms"

// leave ends a game of two by the guest's giving up their seat.
func leave(guest *process, link string) *process {
	guest.kill()
	return guest.join(link, "--leave")
}

func TestWhoeverHadAFullDiskCatchesUpFromTheOther(t *testing.T) {
	for victim, name := range []string{"host", "guest"} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			_, m := s.home("asha", "bimal")
			fill, free := m[victim].smallDisk("friends")
			var link string
			start := []func() *process{
				func() *process { return m[0].host(briskly, "--length=match") },
				func() *process { return m[1].join(link, briskly) },
			}
			players := []*process{start[0](), nil}
			link = players[0].link()
			players[1] = start[1]()
			players[victim].await(`^stroke 10 `)
			fill()
			players[victim].await("cannot be saved")
			saved := m[victim].savedStrokes()
			players[1-victim].await(fmt.Sprintf(`^stroke %d `, saved+19))
			players[victim].kill()
			players[1-victim].await(`: away`)
			had := m[1-victim].recordNow()
			if saved = p2p.Unfinished(m[victim].dir)[0].Game.Strokes(); saved > bytes.Count(had, []byte(" stroke "))-10 {
				t.Fatalf("the disk held %d strokes of\n%s", saved, had)
			}
			free()
			players[victim] = start[victim]()
			players[1].await(fmt.Sprintf(`^stroke %d `, bytes.Count(had, []byte(" stroke "))+3))

			game := s.end(players[0], leave(players[1], link))
			if !bytes.HasPrefix(game.Bytes(), had) || strings.Contains(players[0].transcript(), "refused") {
				t.Errorf("strokes were lost or disputed:\n%s", game.Bytes())
			}
		})
	}
}

func (m *machine) tableFile() string { return filepath.Join(m.dir, "friends", "1", "table") }

func (m *machine) savedTable() []byte {
	file, err := os.ReadFile(m.tableFile())
	if err != nil {
		m.Fatal(err)
	}
	return file
}

func (m *machine) savedStrokes() int { return bytes.Count(m.savedTable(), []byte(" stroke seat=")) }

func TestEitherSideCatchesUpOnMoreThanARelayPassesAtOnce(t *testing.T) {
	for victim, name := range []string{"host", "guest"} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			internet := s.bridge()
			const limit = 6000
			_, address := internet.relay(1, "--limit-time=3s", fmt.Sprint("--limit-bytes=", limit))
			m := []*machine{internet.behindNAT("asha", 2, randomisingPorts), internet.behindNAT("bimal", 3, randomisingPorts)}
			var link string
			start := []func(pace string) *process{
				func(pace string) *process { return m[0].host(pace, "--internet", "--relay", address, "--length=match") },
				func(pace string) *process { return m[1].join(link, pace, "--internet") },
			}
			players := []*process{start[0](briskly), nil}
			link = players[0].link()
			lobby := m[0].savedTable()
			players[1] = start[1](briskly)
			players[1].await(`^stroke 35 `)
			players[victim].kill()
			// The host is left with its lobby, and the guest with only its identity.
			err := os.Remove(m[victim].tableFile())
			if name == "host" {
				err = os.WriteFile(m[0].tableFile(), lobby, 0o600)
			}
			if err != nil || len(m[1].recordNow()) < limit {
				t.Fatalf("too little was lost: %v", err)
			}
			start[victim](never).await(`^stroke 35 `)
		})
	}
}

func TestAFinishedGameIsKeptUntilItsRecordIsSafeAndALeaverHasResigned(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	fill, free := m[0].smallDisk("records")
	out := filepath.Join(m[0].dir, "records", "game.carrom")
	host := m[0].host("--out", out)
	link := host.link()
	guest := m[1].join(link, never)
	guest.await(`^stroke 1 `)
	guest.kill()
	host.await(`^seat 1: away`)
	fill()
	guest = leave(guest, link)
	host.exitsWith(1)
	free()

	game := s.end(m[0].host(), guest)
	if e := game.Last(); e.Kind != match.Resign || e.Seat != 1 || len(p2p.Unfinished(m[0].dir))+len(p2p.Unfinished(m[1].dir)) > 0 {
		t.Errorf("the game ended with %+v, or a table is left", e)
	}
}

func TestALobbyHidesNoGameThatWasLeftForNow(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].host(slowly)
	link := host.link()
	guest := m[1].join(link, slowly)
	guest.await(`^stroke 2 `)
	guest.kill()
	lobby := m[1].host()
	lobby.code()
	lobby.kill()
	if tables := p2p.Unfinished(m[1].dir); len(tables) != 2 {
		t.Fatalf("the folder lists %+v", tables)
	}
	host.kill()
	s.finish(m[0].host(), m[1].join(link))
}

func TestAGuestOnAnotherPhoneIsGivenTheirSeat(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal", "bimal")
	host := m[0].host("--hand-over")
	link := host.link()
	lost := m[1].join(link, slowly)
	lost.await(`^stroke 4 `)
	lost.kill()
	found := m[2].join(link, "--watch")
	found.await(`^seat 1: here`)
	s.finish(host, found)
}

package network

import (
	"os"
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

func TestAWatcherGetsTheEndOfAGameThatFinishesJustAfterTheHostRestarts(t *testing.T) {
	s := newScene(t)
	wire, m := s.home("asha", "bimal", "chameli")
	host := m[0].host()
	link := host.link()
	watcher := m[2].join(link, "--watch")
	host.await(`^watching: 1`)
	guest := m[1].join(link, never)
	watcher.await(`^stroke 1 `)
	wire.cable(m[2], "down")
	host.kill()
	guest = leave(guest, link)
	host = m[0].host()
	host.await(`^game over`)
	wire.cable(m[2], "up")
	s.end(host, guest, watcher)
}

func TestWhoeverLeavesForNowIsNamed(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].host(slowly)
	link := host.link()
	guest := m[1].join(link, slowly)
	guest.await(`^stroke 1 `)
	if err := host.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	guest.await(`^seat 0: away \(asha\); has left for now`)
	host.exitsWith(1)
	guest.kill()
	s.finish(m[0].host(), m[1].join(link))
}

func TestTheLawsArePlayedWithTheirClockAndPlacing(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].start("host", "--bot=easy", "--out", m[0].record(), "--variant=laws", "--surface=club", "--clock=1", "--first-break=1")
	link := host.link()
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

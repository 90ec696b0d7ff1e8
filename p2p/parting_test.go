package p2p

import (
	"bytes"
	"testing"

	"carrom/match"
)

func TestAGuestWhoQuitsKeepsTheRecordAsTheHostHasIt(t *testing.T) {
	for players := 2; players <= 4; players++ {
		p := party{t, t.TempDir()}
		o, kept := p.keeping("Bimal")
		host := p.host(players)
		guest := p.seat(host, o)
		for seat := 2; seat < players; seat++ {
			p.must(host.SeatBot(seat, match.Easy))
		}
		p.must(host.Start())
		p.stroke(host, guest)
		guest.Quit()
		want := p.await(host, "the guest had left", func(s Snapshot) bool { return s.Seats[1].Presence == Free }).Game
		got := kept.game(idOf(want))
		if !holds(got, lines(want), want.Hash()) || len(Unfinished(o.Dir)) > 0 {
			t.Fatalf("with %d players the guest keeps\n%s", players, got.Bytes())
		}
		if !got.Over() && !got.Players()[0].IsBot() {
			t.Errorf("with %d players the guest could go on as the host", players)
		}
	}
}

// aboutToQuit is a game of two at the host's turn. The guest's Quit returns at once, as in a window.
func (p party) aboutToQuit() (host, guest *Table, kept *history) {
	o, kept := p.keeping("Bimal")
	o.SaveInBackground = true
	host = p.host(2)
	guest = p.seat(host, o)
	p.must(host.Start())
	p.stroke(host, guest)
	p.playUntilTurnOf(0, host, guest)
	return host, guest, kept
}

func TestALineThatCrossesAGuestsQuittingIsInBothRecords(t *testing.T) {
	for name, c := range map[string]struct {
		line   func(*match.Game) (*match.Game, error)
		winner int
	}{
		"a stroke":               {func(g *match.Game) (*match.Game, error) { return g.Play(anyStroke(g)) }, 0},
		"the host's resignation": {func(g *match.Game) (*match.Game, error) { return g.Resign(0) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			host, guest, kept := p.aboutToQuit()
			crossing, err := c.line(host.Snapshot().Game)
			p.must(err)
			host.update(func() {
				guest.Quit()
				guest.Close() // as a page does when it goes
				host.role.shoot(crossing)
			})
			<-guest.PutAway()
			want := p.await(host, "the guest had left", func(s Snapshot) bool { return s.Seats[1].Presence == Free }).Game
			got := kept.game(idOf(want))
			if !bytes.Equal(got.Bytes(), want.Bytes()) || !holds(got, lines(crossing), crossing.Hash()) || !got.Position().Winners[c.winner] {
				t.Errorf("the guest keeps\n%s\nand the host\n%s", got.Bytes(), want.Bytes())
			}
			if left := Unfinished(guest.options.Dir); len(left) > 0 {
				t.Errorf("the guest's folder holds %+v", left)
			}
		})
	}
}

func TestAGuestWhoQuitsUnansweredHasStillResigned(t *testing.T) {
	for name, unanswered := range map[string]func(p party, host, guest *Table, quit func()){
		"the host is busy": func(_ party, host, _ *Table, quit func()) { host.update(quit) },
		"the host is away": func(p party, host, guest *Table, quit func()) {
			closeAndWait(host)
			p.await(guest, "the host was away", func(s Snapshot) bool { return !s.Connected })
			quit()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			host, guest, kept := p.aboutToQuit()
			want, err := host.Snapshot().Game.Resign(1)
			p.must(err)
			unanswered(p, host, guest, func() {
				guest.Quit()
				<-guest.PutAway()
			})
			if got := kept.game(idOf(want)); got.Hash() != want.Hash() || len(Unfinished(guest.options.Dir)) > 0 {
				t.Errorf("the guest keeps\n%s", got.Bytes())
			}
		})
	}
}

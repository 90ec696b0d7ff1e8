package p2p

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestEveryGameAndBoardIsPlayedListedAndResumed(t *testing.T) {
	for n, variant := range rules.Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			p := newParty(t)
			r := variant.Defaults(2)
			r.Surface, r.ForwardOnly, r.FirstBreak, r.Handicap = sim.Surfaces()[n%3], true, 1, [2]int{0, 2}
			r = r.Fit()
			browser := Browse(p.device(""))
			defer browser.Close()
			tables := p.playingBy(r)
			p.eventually("the table was listed", func() bool { return len(browser.Tables()) == 1 && browser.Tables()[0].Rules == r })
			for seat := range tables {
				for range 4 {
					p.stroke(tables...)
				}
				closeAndWait(tables[seat])
				tables[seat] = p.resume(tables[seat].options)
			}
			if p.stroke(tables...); tables[1].Snapshot().Game.Header().Rules != r {
				t.Errorf("the game was by %+v", tables[1].Snapshot().Rules)
			}
		})
	}
}

// untilPlacing plays until a seat has coins to place.
func (p party) untilPlacing(seat int, tables ...*Table) Snapshot {
	p.Helper()
	for !tables[seat].Snapshot().Can.Place {
		p.stroke(tables...)
	}
	return tables[seat].Snapshot()
}

func TestTheOtherSidePlacesReturnedCoinsWhileTheShooterWaits(t *testing.T) {
	p := newParty(t)
	r := rules.Laws.Defaults(2)
	r.Clock = 0
	tables := p.playingBy(r)
	s := p.untilPlacing(1, tables...)
	if shooter := tables[s.Game.Position().Turn]; !errors.Is(shooter.Shoot(s.Game, anyStroke(s.Game)), ErrNotNow) || tables[0].Snapshot().Can.Place {
		t.Fatal("play went on before the coins were placed")
	}
	layout := s.Game.Position().Layout
	_, coins := s.Game.Position().Placer()
	for id := range coins.All() {
		layout.Put(id, sim.Point{X: 200_000})
		if err := tables[1].Place(s.Game, layout); !errors.Is(err, ErrInvalid) {
			t.Errorf("outside the ring: %v", err)
		}
		layout.Put(id, match.NearestSpot(&layout, id, sim.Point{X: 60_000}))
	}
	p.must(tables[1].Place(s.Game, layout))
	if p.agree(tables...); tables[0].Snapshot().Game.Position().Layout != layout {
		t.Error("the coins are elsewhere")
	}
}

func TestALongNameIsKeptWhole(t *testing.T) {
	p := newParty(t)
	name := strings.TrimSpace(strings.Repeat("क्षेत्री ", 4))
	host := p.host(2)
	guest := p.seat(host, p.device(name))
	p.must(host.Start())
	if p.agree(host, guest); guest.Snapshot().Game.Players()[1].Name != name {
		t.Errorf("the players are %v", guest.Snapshot().Game.Players())
	}
}

// confirm has a guest come by the link to a booked table, where the host must say who they are.
func (p party) confirm(host *Table, o Options, seat int) *Table {
	p.Helper()
	guest := p.join(o, host.Snapshot().Link)
	r := p.request(host, guest)
	if err := host.Accept(r.ID); !errors.Is(err, ErrNotNow) || r.Person.Name != o.Person.Name {
		p.Fatalf("accepting %+v with no seat named: %v", r, err)
	}
	p.must(host.GiveSeat(r.ID, seat))
	p.reaches(guest, Lobby)
	return guest
}

func TestABookedGameKeepsItsIDAndNamesThroughARestart(t *testing.T) {
	p := newParty(t)
	header := match.NewHeader(oneBoard(4), []match.Player{{Name: "Gita"}, {Name: "Asha"}, {Level: match.Easy}, {Name: "Hari"}})
	o := p.device("whoever")
	if _, err := HostGame(o, header, 2); !errors.Is(err, ErrInvalid) {
		t.Errorf("hosting from a bot's seat: %v", err)
	}
	host := p.opened(HostGame(o, header, 1))
	hari := p.confirm(host, p.device("Gita"), 3) // not the Gita of the draw
	closeAndWait(host)
	if saved := Unfinished(o.Dir); saved[0].Booked != header.ID {
		t.Errorf("the folder holds %+v", saved)
	}
	host = p.resume(o)
	other := p.confirm(host, p.device(""), 0)
	p.must(host.Start())
	p.agree(host, hari, other)
	if got := other.Snapshot().Game.Header(); got.ID != header.ID || !slices.Equal(got.Players, header.Players) || hari.Snapshot().Me != 3 ||
		other.Snapshot().Seats[3].Person.Name != "Gita" {
		t.Errorf("the game is %+v", got)
	}
}

func TestAnOrganiserWithNoSeatHostsOneGameAndKeepsIt(t *testing.T) {
	p := newParty(t)
	header := match.NewHeader(oneBoard(2), []match.Player{{Name: "Gita"}, {Name: "Hari"}})
	o, kept := p.device("Asha"), make(chan Played, 1)
	o.Keep = func(g Played) error {
		kept <- g
		return nil
	}
	host := p.opened(HostGame(o, header, -1))
	hari, gita := p.confirm(host, p.device("Hari"), 1), p.confirm(host, p.device("Gita"), 0)
	p.must(host.Start())
	p.stroke(host, gita, hari)
	closeAndWait(host)
	host = p.resume(o)
	p.stroke(host, gita, hari)
	p.must(host.Say(GoodShot))
	p.await(gita, "the organiser spoke", func(s Snapshot) bool { return s.Remark.Name == "Asha" })
	p.must(hari.Resign())
	if s := p.reaches(gita, Over); !s.Booked || !errors.Is(gita.Rematch(), ErrNotNow) {
		t.Error("a rematch is on offer")
	}
	if g := <-kept; idOf(g.Game) != header.ID || !g.Game.Position().Winners[0] || g.Me != -1 || !g.Booked || g.People[1] != hari.setup.me {
		t.Errorf("the organiser kept %+v", g)
	}
}

func TestTheHostChangesTheRulesInTheLobbyAndNobodyLosesASeat(t *testing.T) {
	p := newParty(t)
	host := p.host(4)
	first, second := p.seat(host, p.device("Bimal")), p.seat(host, p.device("Chameli"))
	p.must(errors.Join(host.Move(1, 3), host.SeatBot(1, match.Easy)))
	if err := host.SetRules(oneBoard(2)); !errors.Is(err, ErrTooFewSeats) {
		t.Errorf("three people in two seats: %v", err)
	}
	money := rules.Money.Defaults(3)
	money.Surface = sim.Club
	if err := first.SetRules(money); !errors.Is(err, ErrNotHost) {
		t.Errorf("from a guest: %v", err)
	}
	p.must(host.SetRules(money))
	p.await(first, "the rules changed", func(s Snapshot) bool { return s.Rules == money && s.Me == 2 })
	p.must(host.Start())
	p.stroke(host, first, second)
	if err := host.SetRules(oneBoard(3)); !errors.Is(err, ErrNotNow) || second.Snapshot().Game.Header().Rules != money {
		t.Errorf("during the game: %v", err)
	}
}

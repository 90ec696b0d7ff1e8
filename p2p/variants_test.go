package p2p

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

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
			p.eventually("the table was listed", func() bool { return len(browser.Full()) == 1 && browser.Full()[0].Rules == r })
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
	for !tables[seat].Snapshot().CanPlace {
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
	if shooter := tables[s.Game.Position().Turn]; !errors.Is(shooter.Shoot(s.Game, anyStroke(s.Game)), ErrNotNow) || tables[0].Snapshot().CanPlace {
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

func TestTheHostsClockWaitsForTheShooterAndThenRunsOut(t *testing.T) {
	for seat, role := range []string{"host", "guest"} {
		t.Run(role, func(t *testing.T) {
			p := newParty(t)
			r := oneBoard(2)
			r.Clock, r.FirstBreak = 1, seat
			tables := p.playingBy(r)
			shooter, start := tables[seat], tables[seat].Snapshot().Game
			stands := func(why string) {
				p.await(tables[0], "the clock stood "+why, func(s Snapshot) bool { return s.Clock.Left > 0 && !s.Clock.Running })
				if time.Sleep(2 * time.Second); tables[0].Snapshot().Game.Len() > 0 {
					t.Fatal("time ran out " + why)
				}
			}
			shooter.Hold(true)
			shooter.Ready(start)
			stands("in a pause")
			if role == "guest" {
				shooter.Hold(false)
				p.await(tables[0], "the clock ran", func(s Snapshot) bool { return s.Clock.Running })
				closeAndWait(shooter)
				stands("with the guest away")
				shooter = p.resume(shooter.options)
				tables[seat] = shooter
				shooter.Ready(start)
			}
			shooter.Hold(false)
			for _, table := range tables {
				s := p.await(table, "time ran out", func(s Snapshot) bool { return s.Game.Len() > 0 })
				if e := s.Game.Last(); e.Kind != match.Timeout || e.Seat != seat || s.Phase != Playing {
					t.Fatalf("the entry is %+v", e)
				}
			}
		})
	}
}

func TestAGuestsTimeIsCountedOnlyUpToWhenItWasHeardLessItsDelay(t *testing.T) {
	const second = time.Second
	for _, c := range []struct {
		spent, silent, roundTrip time.Duration
		overdue                  bool
	}{
		{16 * second, 0, 0, true}, {16 * second, 0, second, false}, {17 * second, 0, second, true},
		{18 * second, 3 * second, 0, false}, {19 * second, 0, time.Minute, true},
	} {
		stream := &guestStream{roundTrip: c.roundTrip}
		stream.alive.Store(new(time.Now().Add(-c.silent)))
		h := host{clock: strokeClock{spent: c.spent}, visitors: map[peer.ID]*visitor{"guest": {stream: stream}}}
		if h.Rules.Clock, h.Chairs = 15, []chair{{Guest: "guest"}}; h.overdue() != c.overdue {
			t.Errorf("%+v is not so", c)
		}
	}
}

func TestTheBreakIsTossedForAmongPeopleAndPassesOn(t *testing.T) {
	p := newParty(t)
	o := p.device("Asha")
	o.Toss = true
	table := p.opened(Host(o, oneBoard(4)))
	guest := p.seat(table, p.device("Bimal"))
	p.must(errors.Join(table.Move(1, 2), table.SeatBot(1, match.Easy), table.SeatBot(3, match.Easy)))
	var tosses [4]int
	table.update(func() {
		for range 100 {
			seat, _ := table.role.(*host).firstBreak()
			tosses[seat]++
		}
	})
	if tosses[0] == 0 || tosses[2] == 0 || tosses[0]+tosses[2] != 100 {
		t.Errorf("the seats won %v tosses", tosses)
	}
	p.must(table.Start())
	p.agree(table, guest)
	first := guest.Snapshot().Game.Position().Turn
	if !guest.Snapshot().Tossed {
		t.Error("the guest is not told of the toss")
	}
	for n := 1; n <= 4; n++ {
		if p.rematch(table, guest); guest.Snapshot().Game.Position().Turn != (first+n)%4 || guest.Snapshot().Tossed {
			t.Fatalf("after seat %d, rematch %d is broken by %d", first, n, guest.Snapshot().Game.Position().Turn)
		}
	}
}

func TestALongNameIsKeptWholeAmongNewReleases(t *testing.T) {
	p := newParty(t)
	name := strings.TrimSpace(strings.Repeat("क्षेत्री ", 4))
	host := p.host(2)
	guest := p.seat(host, p.device(name))
	p.must(host.Start())
	if p.agree(host, guest); guest.Snapshot().Game.Players()[1].Name != name {
		t.Errorf("the players are %v", guest.Snapshot().Game.Players())
	}
}

func TestABookedGameKeepsItsIDAndNamesThroughARestart(t *testing.T) {
	p := newParty(t)
	header := match.NewHeader(oneBoard(4), []match.Player{{Name: "Gita"}, {Name: "Asha"}, {Level: match.Easy}, {Name: "Hari"}})
	o := p.device("whoever")
	if _, err := HostGame(o, header, 2); !errors.Is(err, ErrInvalid) {
		t.Errorf("hosting from a bot's seat: %v", err)
	}
	host := p.opened(HostGame(o, header, 1))
	hari := p.seat(host, p.device("hari"))
	closeAndWait(host)
	if saved := Unfinished(o.Dir); saved[0].Booked != header.ID {
		t.Errorf("the folder holds %+v", saved)
	}
	host = p.resume(o)
	other := p.seat(host, p.device("Gitu"))
	p.must(host.Start())
	p.agree(host, hari, other)
	if got := other.Snapshot().Game.Header(); got.ID != header.ID || !slices.Equal(got.Players, header.Players) || hari.Snapshot().Me != 3 {
		t.Errorf("the game is %+v", got)
	}
}

func TestAnOrganiserWithNoSeatHostsOneGameAndKeepsIt(t *testing.T) {
	p := newParty(t)
	header := match.NewHeader(oneBoard(2), []match.Player{{Name: "Gita"}, {Name: "Hari"}})
	o, kept := p.device("Asha"), make(chan *match.Game, 1)
	o.Keep = func(g *match.Game) error {
		kept <- g
		return nil
	}
	host := p.opened(HostGame(o, header, -1))
	hari, gita := p.seat(host, p.device("Hari")), p.seat(host, p.device("Gita"))
	p.must(host.Start())
	p.stroke(host, gita, hari)
	closeAndWait(host)
	host = p.resume(o)
	p.stroke(host, gita, hari)
	p.must(host.Say(GoodShot))
	p.await(gita, "the organiser spoke", func(s Snapshot) bool { return s.Remark.Name == "Asha" })
	p.must(hari.Resign())
	if s := p.reaches(gita, Over); !s.Single || !errors.Is(gita.Rematch(), ErrNotNow) {
		t.Error("a rematch is on offer")
	}
	if g := <-kept; g.Header().ID != header.ID || !g.Position().Winners[0] {
		t.Errorf("the organiser kept\n%s", g.Bytes())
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

func TestRulesStayWhileAGuestHasTheFirstRelease(t *testing.T) {
	p := newParty(t)
	table := p.host(3)
	p.seat(table, p.device("Bimal"))
	table.update(func() { table.role.(*host).Chairs[1].Speaks = 1 })
	if err := table.SetRules(oneBoard(4)); !errors.Is(err, ErrGuestOutdated) || len(table.Snapshot().Seats) != 3 {
		t.Errorf("the change gave %v", err)
	}
}

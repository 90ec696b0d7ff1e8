package p2p

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"carrom/match"
	"carrom/sim"
)

func TestThreePeopleAndABotKeepOneRecord(t *testing.T) {
	p := newParty(t)
	host := p.host(4)
	tables := []*Table{host, p.seat(host, p.device("Bimal")), p.seat(host, p.device("चमेली"))}
	if err := host.Start(); !errors.Is(err, ErrSeatsFree) {
		t.Fatalf("starting with a free seat: %v", err)
	}
	p.must(host.SeatBot(3, match.Easy))
	p.must(host.Start())
	p.agree(tables...)
	shot := map[int]bool{}
	for range 16 {
		p.stroke(tables...)
		shot[host.Snapshot().Game.Last().Seat] = true
	}
	if len(shot) != 4 {
		t.Errorf("only the seats %v shot", shot)
	}
	for seat, table := range tables {
		s := table.Snapshot()
		if !bytes.Equal(s.Game.Bytes(), host.Snapshot().Game.Bytes()) || !s.Game.Header().Online {
			t.Errorf("seat %d has another record", seat)
		}
		if s.Me != seat || s.Seats[2].Player.Name != "चमेली" || s.Seats[3].Local != (seat == 0) || (s.Link != "") != (seat == 0) {
			t.Errorf("seat %d sees %+v", seat, s)
		}
	}
}

func TestOnlyTheShooterShootsAndOnlyInThePositionItSaw(t *testing.T) {
	p := newParty(t)
	tables := p.playing(2)
	start := tables[0].Snapshot().Game
	if err := tables[1].Shoot(start, anyStroke(start)); !errors.Is(err, ErrNotNow) {
		t.Errorf("out of turn: %v", err)
	}
	if err := tables[0].Shoot(start, sim.Stroke{}); !errors.Is(err, ErrInvalid) {
		t.Errorf("with no power: %v", err)
	}
	p.playUntilTurnOf(1, tables...)
	if err := tables[1].Shoot(start, anyStroke(start)); !errors.Is(err, ErrNotNow) {
		t.Errorf("in an old position: %v", err)
	}
}

func TestAimAndPhrasesPassBetweenGuests(t *testing.T) {
	p := newParty(t)
	tables := p.playing(3)
	p.playUntilTurnOf(1, tables...)
	var aim sim.Stroke
	for aim.Angle = 0; aim.Angle < 1000; aim.Angle++ {
		tables[1].Aim(aim)
	}
	tables[1].Aim(aim)
	p.must(tables[1].Say(GoodShot))
	for _, table := range []*Table{tables[0], tables[2]} {
		p.await(table, "the aim and phrase came", func(s Snapshot) bool {
			return s.Aim != nil && *s.Aim == aim && s.Said == Said{1, 1, GoodShot}
		})
	}
	if err := tables[2].Say("<b>free text</b>"); !errors.Is(err, ErrInvalid) {
		t.Errorf("free text: %v", err)
	}
	if p.stroke(tables...); tables[2].Snapshot().Aim != nil {
		t.Error("the aim outlasted its stroke")
	}
}

func TestARematchKeepsTheTable(t *testing.T) {
	p := newParty(t)
	tables := p.playing(2)
	p.stroke(tables...)
	p.must(tables[1].Resign())
	over := p.await(tables[1], "the game was settled", func(s Snapshot) bool { return s.Settled })
	if !over.Game.Position().Winners[0] {
		t.Error("the guest resigned and the host did not win")
	}
	p.must(tables[1].Rematch())
	if s := p.await(tables[0], "the guest asked", func(s Snapshot) bool { return s.Seats[1].Rematch }); s.Phase != Over {
		t.Fatal("one wish began a rematch")
	}
	p.must(tables[0].Rematch())
	p.playUntilTurnOf(1, tables...)
	p.stroke(tables...)
	if s := tables[1].Snapshot(); idOf(s.Game) == idOf(over.Game) || s.Code != over.Code || s.Seats[1].Rematch {
		t.Errorf("after the rematch: %+v", s)
	}
}

func TestAGuestWhoLeavesResignsAndFreesTheSeat(t *testing.T) {
	p := newParty(t)
	tables := p.playing(2)
	tables[1].Leave()
	if s := p.reaches(tables[0], Over); !s.Game.Position().Winners[0] || s.Seats[1].Presence != Free {
		t.Fatalf("after the guest left: %+v", s)
	}
	p.must(tables[0].Rematch())
	p.seat(tables[0], p.device("Chameli"))
}

func TestWithThreeSidesABotStandsInForWhoeverResigns(t *testing.T) {
	p := newParty(t)
	tables := p.playing(3)
	p.must(tables[0].Resign())
	p.must(tables[1].Resign())
	p.await(tables[2], "two bots stood in", func(s Snapshot) bool { return s.Seats[0].StandIn && s.Seats[1].StandIn })
	p.playUntilTurnOf(2, tables...)
	if s := tables[1].Snapshot(); s.Phase != Playing || s.Seats[1].Local || s.Seats[1].Owner.Name != "Bimal" {
		t.Errorf("the one who resigned sees %+v", s)
	}
}

func TestAnIdleGuestsSeatGoesToABotAndBack(t *testing.T) {
	p := newParty(t)
	o := p.device("Asha")
	o.IdleAfter = 50 * time.Millisecond
	host := p.opened(Host(o, oneBoard(2)))
	guest := p.seat(host, p.device("Bimal"))
	p.must(host.Start())
	p.agree(host, guest)
	if err := host.GiveToBot(1, match.Easy); !errors.Is(err, ErrNotNow) {
		t.Fatalf("replacing a guest who is not waited for: %v", err)
	}
	p.playUntilTurnOf(1, host, guest)
	p.await(host, "the guest was idle", func(s Snapshot) bool { return s.Seats[1].Idle })
	p.must(host.GiveToBot(1, match.Easy))
	p.await(guest, "a bot stood in", func(s Snapshot) bool { return s.Game.Players()[1].IsBot() })
	p.agree(host, guest)
	p.playUntilTurnOf(0, host, guest)
	p.must(host.GiveBack(1))
	p.await(guest, "the seat was back", func(s Snapshot) bool { return !s.Seats[1].StandIn })
	p.playUntilTurnOf(1, host, guest)
	if !guest.Snapshot().Can.Shoot || host.Snapshot().Can.Shoot {
		t.Error("the seat did not go back")
	}
}

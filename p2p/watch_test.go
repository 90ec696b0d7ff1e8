package p2p

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/sim"
)

func (p party) willing(name string) Options {
	o := p.device(name)
	o.Watch = WatchIfFull
	return o
}

// watch returns a table that watches, and what the host knows it by.
func (p party) watch(host *Table, name string) (*Table, string) {
	p.Helper()
	table := p.join(p.willing(name), host.Snapshot().Link)
	p.await(table, "it watched", func(s Snapshot) bool { return s.Watching && len(s.Watchers) > 0 })
	named := func(w Watcher) bool { return w.Person.Name == name }
	watchers := p.await(host, "it was listed", func(s Snapshot) bool { return slices.ContainsFunc(s.Watchers, named) }).Watchers
	return table, watchers[slices.IndexFunc(watchers, named)].ID
}

func TestAWatcherNeedsConsentSeesTheAimTalksAndCannotPlay(t *testing.T) {
	p := newParty(t)
	tables := p.playing(2)
	host := tables[0]
	p.playUntilTurnOf(1, tables...)
	o := p.willing("Hari")
	watcher := p.join(o, host.Snapshot().Code)
	request := p.request(host, watcher)
	if !request.Watch {
		t.Error("the request seems to be for a seat")
	}
	p.must(host.Accept(request.ID))
	p.agree(host, watcher)

	aim := sim.Stroke{Angle: 5}
	tables[1].Aim(aim)
	s := p.await(watcher, "the aim came", func(s Snapshot) bool { return s.Aim != nil && *s.Aim == aim && len(s.Watchers) == 1 })
	if s.Me != -1 || !s.Watchers[0].Me || s.Can.Shoot || !errors.Is(watcher.Resign(), ErrNotNow) || !errors.Is(watcher.Shoot(s.Game, anyStroke(s.Game)), ErrNotNow) {
		t.Errorf("the watcher has %+v", s)
	}
	p.must(watcher.Say(GoodShot))
	p.await(tables[1], "the watcher was seen and heard", func(s Snapshot) bool {
		return s.Remark == Remark{1, "Hari", GoodShot} && reflect.DeepEqual(s.Watchers, []Watcher{{Person: watcher.setup.me, Next: -1}})
	})
	p.must(host.Say(Thanks))
	p.await(watcher, "the host was heard", func(s Snapshot) bool { return s.Said.Phrase == Thanks && s.Remark.Count == 1 })

	p.must(host.RemoveWatcher(request.ID))
	p.endsWith(watcher, ErrRemoved)
	if closeAndWait(watcher); len(Unfinished(o.Dir)) > 0 {
		t.Error("a watcher has a table to continue")
	}
	p.request(host, p.join(o, host.Snapshot().Link))
}

func TestAWatcherTakesASeatInTheLobbyAndForTheRematch(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	first := p.seat(host, p.willing("Bimal"))
	second, id := p.watch(host, "Hari")
	if err := host.GiveSeat(id, 0); !errors.Is(err, ErrNotNow) {
		t.Errorf("giving the host's seat away: %v", err)
	}
	p.must(host.GiveSeat(id, 1))
	p.must(host.Start())
	p.playUntilTurnOf(1, host, first, second)
	if !second.Snapshot().Can.Shoot || !first.Snapshot().Watching {
		t.Fatal("the two did not change places")
	}
	id = host.Snapshot().Watchers[0].ID
	if err := host.GiveSeat(id, 1); !errors.Is(err, ErrNotNow) {
		t.Errorf("giving away the seat of one who is playing: %v", err)
	}

	p.must(host.Resign())
	p.must(errors.Join(host.GiveSeat(id, 1), host.Rematch()))
	p.await(first, "the rematch began", func(s Snapshot) bool { return s.Me == 1 && s.Can.Shoot })
	p.stroke(host, first, second)
	if s := second.Snapshot(); !s.Watching || s.Game.Players()[1].Name != "Bimal" {
		t.Errorf("the one who gave way has %+v", s)
	}
}

func TestASeatMovesToAnotherPhoneEvenFromABot(t *testing.T) {
	p := newParty(t)
	host, guest, _, bimal := p.pair()
	p.stroke(host, guest)
	closeAndWait(guest)
	p.await(host, "the guest was away", func(s Snapshot) bool { return s.Seats[1].Presence == Out })
	p.must(host.GiveToBot(1, match.Easy))
	phone, id := p.watch(host, "Bimal B.")
	p.must(host.GiveSeat(id, 1))
	p.await(phone, "it had the seat", func(s Snapshot) bool { return s.Me == 1 && s.Seats[1].Local })
	p.playUntilTurnOf(1, host, phone)
	if p.stroke(host, phone); phone.Snapshot().Seats[1].Player.Name != "Bimal B." || len(host.Snapshot().Watchers) > 0 {
		t.Errorf("the seats are %+v", phone.Snapshot().Seats)
	}
	p.endsWith(p.resume(bimal), ErrRemoved)
}

func TestThereIsRoomForOnlySoManyWatchers(t *testing.T) {
	p := newParty(t)
	host := p.playing(2)[0]
	var last *Table
	for range wire.MaxWatchers {
		last = p.join(p.willing("Hari"), host.Snapshot().Link)
		p.reaches(last, Playing)
	}
	p.endsWith(p.join(p.willing("Gita"), host.Snapshot().Link), ErrFull)
	last.Close()
	p.await(host, "one had gone", func(s Snapshot) bool { return len(s.Watchers) < wire.MaxWatchers })
	p.watch(host, "Gita")
}

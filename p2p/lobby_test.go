package p2p

import (
	"errors"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"

	"carrom/match"
	"carrom/p2p/internal/node"
)

func (p party) request(host, guest *Table) Request {
	p.Helper()
	check := p.reaches(guest, Asking).Check
	requests := p.await(host, "a request came", func(s Snapshot) bool { return len(s.Requests) > 0 }).Requests
	last := requests[len(requests)-1]
	if last.Check != check || len(check) != 4 {
		p.Fatalf("the host sees the check number %q, and the guest %q", last.Check, check)
	}
	return last
}

func TestANearbyTableNeedsConsent(t *testing.T) {
	p := newParty(t)
	browser := Browse(p.device(""))
	defer browser.Close()
	host := p.host(2)
	<-browser.Changed()
	nearby := browser.Tables()[0]
	if nearby.Host.Name != "Asha" || nearby.Free != 1 || nearby.Rules != oneBoard(2) || nearby.Invitation.IsLink() {
		t.Fatalf("the list shows %+v", nearby)
	}
	guest := p.opened(Join(p.device(" Bimal\n\u202eB. "), nearby.Invitation))
	request := p.request(host, guest)
	if request.Person.Name != "Bimal B." || host.Snapshot().Seats[1].Presence != Free || guest.Snapshot().Seats != nil {
		t.Fatalf("before consent: %+v", host.Snapshot())
	}
	p.must(host.Accept(request.ID))
	if s := p.reaches(guest, Lobby); s.Me != 1 || s.Seats[0].Presence != Direct || !s.Seats[0].Host {
		t.Errorf("after consent: %+v", s)
	}
	p.eventually("the list had it as full", func() bool { return browser.Tables()[0].Free == 0 })
}

func TestThoseWhoWaitAreRefusedOrToldThatTheTableIsFull(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	code := host.Snapshot().Code
	refused := p.join(p.device("Bimal"), code)
	p.must(host.Refuse(p.request(host, refused).ID))
	p.endsWith(refused, ErrRefused)

	late := p.join(p.device("Chameli"), code)
	request := p.request(host, late)
	p.must(host.SeatBot(1, match.Hard))
	p.endsWith(late, ErrFull)
	if err := host.Accept(request.ID); !errors.Is(err, ErrNotNow) {
		t.Errorf("accepting at a full table: %v", err)
	}
	p.must(host.Start())
	p.endsWith(p.join(p.device("Dipak"), host.Snapshot().Link), ErrFull)
}

func TestALinkWithAnotherTokenIsWrong(t *testing.T) {
	p := newParty(t)
	invitation, err := ParseInvitation(p.host(2).Snapshot().Link)
	p.must(err)
	invitation.to.Token[0]++
	p.endsWith(p.opened(Join(p.device("Bimal"), invitation)), ErrWrong)
}

func TestACodeIsSavedBeforeItIsShown(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	if saved, err := host.folder.load(); saved == nil || saved.head.Host.Code.String() != host.Snapshot().Code {
		t.Errorf("the disk has %+v: %v", saved, err)
	}
}

func TestAnInvitationToAClosedTableIsOld(t *testing.T) {
	p := newParty(t)
	o := p.device("Asha")
	first := p.opened(Host(o, oneBoard(2)))
	old := first.Snapshot()
	leaveAndWait(first)
	p.opened(Host(o, oneBoard(2)))
	<-first.Done()
	p.endsWith(p.join(p.device("Bimal"), old.Link), ErrOld)
	p.endsWith(p.join(p.device("Bimal"), old.Code), ErrOld)
}

func TestEachLongWaitIsExplained(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	fresh := host.Snapshot().Link
	invitation, err := ParseInvitation(fresh)
	p.must(err)
	invitation.to.Written = invitation.to.Written.AddDate(0, 0, -1)
	yesterdays := invitation.to.Link()

	seated := p.join(p.device("Bimal"), yesterdays)
	p.reaches(seated, Lobby)
	closeAndWait(host)
	if s := p.await(seated, "the host was out", func(s Snapshot) bool { return !s.Connected }); s.Seats[0].Presence != Out {
		t.Errorf("the host is %s", s.Seats[0].Presence)
	}
	browser := Browse(Options{Loopback: p.TempDir()})
	defer browser.Close()
	for want, table := range map[Problem]*Table{
		ErrUnreachable: p.join(p.device("Chameli"), fresh), ErrStale: p.join(p.device("Dipak"), yesterdays), ErrNotFound: p.join(p.device("Elina"), "123-456-751"),
	} {
		if s := p.await(table, "the wait was explained", func(s Snapshot) bool { return s.Trouble != "" }); s.Trouble != want || s.Connected {
			t.Errorf("the trouble is %q, want %q", string(s.Trouble), string(want))
		}
	}
	p.eventually("a search that heard nothing suspected a firewall", func() bool { return browser.Trouble() == ErrSilence })
	if trouble := seated.Snapshot().Trouble; trouble != "" {
		t.Errorf("a guest whose host said goodbye is told %q", string(trouble))
	}
}

func TestTheHostMovesAndRemovesPeople(t *testing.T) {
	p := newParty(t)
	host, o := p.host(4), p.device("Bimal")
	guest := p.seat(host, o)
	p.must(host.Move(1, 2))
	p.must(host.Move(0, 3))
	p.await(guest, "both had moved", func(s Snapshot) bool { return s.Me == 2 && s.Seats[3].Host && s.Seats[0].Presence == Free })
	for want, err := range map[Problem]error{ErrNotHost: guest.Remove(3), ErrInvalid: host.Move(0, 4), ErrNotNow: host.SeatBot(2, match.Easy)} {
		if ProblemOf(err) != want {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	p.must(host.Remove(2))
	p.endsWith(guest, ErrRemoved)
	closeAndWait(guest)

	again := p.join(o, host.Snapshot().Link)
	p.must(host.Accept(p.request(host, again).ID))
	p.reaches(again, Lobby)
}

func TestTheMulticastLockIsHeldOnlyWhileSomeoneMayLook(t *testing.T) {
	p := newParty(t)
	var holds atomic.Int32
	holding := func(name string) Options {
		o := p.device(name)
		o.HoldMulticast = func() func() {
			holds.Add(1)
			return func() { holds.Add(-1) }
		}
		return o
	}
	held := func(n int32) {
		p.eventually("the holds were as they should be", func() bool { return holds.Load() == n })
	}
	host := p.opened(Host(holding("Asha"), oneBoard(2)))
	browser := Browse(holding(""))
	held(2)
	browser.Close()
	guest := p.join(holding("Bimal"), host.Snapshot().Code)
	p.must(host.Accept(p.request(host, guest).ID))
	held(1)
	guest.Close()
	host.Close()
	held(0)
}

// Nothing here is dialled.
func TestPublicPeersAreUsedOnlyWhenAskedForAndNotReplaced(t *testing.T) {
	const own = "/ip4/127.0.0.1/tcp/1/p2p/12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN"
	for _, c := range []struct {
		options   Options
		scope     node.Scope
		bootstrap int
	}{
		{Options{}, node.Local, 0},
		{Options{Internet: true, Loopback: "x"}, node.Loopback, 0},
		{Options{Internet: true}, node.Internet, len(PublicBootstrap())},
		{Options{Internet: true, Relays: []string{own}}, node.Internet, 1},
		{Options{Internet: true, Bootstrap: []string{own}}, node.Internet, 1},
	} {
		c.options.BindSocket = func(string, string, syscall.RawConn) error { return nil }
		got, err := c.options.nodeConfig(nil)
		if err != nil || got.Scope != c.scope || len(got.Bootstrap) != c.bootstrap || got.Control == nil && c.scope != node.Loopback {
			t.Errorf("%+v gave %+v, %v", c.options, got, err)
		}
	}
	for _, address := range []string{"", "relay.example:4001", "/ip4/127.0.0.1/tcp/1", own[len("/ip4/127.0.0.1/tcp/1"):]} {
		if err := CheckPeer(address); !errors.Is(err, ErrBadPeer) {
			t.Errorf("%q gave %v", address, err)
		}
	}
}

func TestAClosedTableClosesItsSignalAndRefusesEverything(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	host.Close()
	for range host.Changed() {
		if s := host.Snapshot(); s.Ended != ErrClosed {
			t.Errorf("after Close: %+v", s)
		}
	}
	if errs := []error{host.Start(), host.Say(Hello), host.Resign(), host.Rematch()}; slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, ErrClosed) }) {
		t.Errorf("got %v", errs)
	}
}

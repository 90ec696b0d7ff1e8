package friends

import (
	"errors"
	"testing"

	"carrom/match"
	"carrom/p2p"
	"carrom/rules"
	"carrom/sim"
)

func TestSomeoneWhoComesLateWatchesFromAnySideAndTalks(t *testing.T) {
	r := newRig(t)
	r.meet(p2p.Host(r.friendOptions(), r.Settings.GameRules()))
	r.must(r.friend.SeatBot(1, match.Easy))
	r.must(r.friend.Start())
	r.await("the break", func() bool { return r.friend.Snapshot().Can.Shoot })
	r.must(r.friend.Shoot(r.friend.Snapshot().Game, nudge))
	r.Pages.Push(Find(r.App))
	r.awaitText("you can watch")
	r.Tap("Ram")
	l := r.lobby()
	r.await("the request", func() bool { return len(r.friend.Snapshot().Requests) == 1 })
	r.must(r.friend.Accept(r.friend.Snapshot().Requests[0].ID))
	r.awaitText("You are watching")
	r.CheckFit()
	if r.Tap(r.T("play.turn-board")); r.Pad().View.Bottom() != sim.North || l.game.Game().Strokes() != 1 || r.Asking() {
		t.Errorf("edge %d is at the bottom, after %d strokes", r.Pad().View.Bottom(), l.game.Game().Strokes())
	}
	r.Tap("Say something")
	r.Tap("Good shot!")
	r.await("my phrase", func() bool { return r.friend.Snapshot().Remark.Name == "Sita" })
	r.friend.Leave()
	r.awaitText("Ram has left the table")
	if r.Find("Finish against bots") != nil {
		t.Error("a watcher is offered the game")
	}
}

func TestTheHostAdmitsWatchersRemovesOneAndSeatsOneForTheRematch(t *testing.T) {
	r, l := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	hari := r.guest("Hari", l.snap.Code)
	if r.awaitText("Hari would like to watch"); !r.Asking() {
		t.Error("the request took the striker away")
	}
	r.CheckFit()
	r.Tap("Hari would like to watch")
	r.CheckFit()
	r.Tap("Let in")
	r.Tap("Pause")
	gita := r.guest("Gita", l.snap.Code)
	r.awaitText("Gita would like to watch") // over the menu
	r.Tap("Let in")
	r.Pages.Back()
	r.await("two watchers", func() bool { return len(l.snap.Watchers) == 2 && gita.Say(p2p.Hello) == nil })
	r.awaitText("Gita (watching): “Hello!”")
	r.CheckFit()
	r.Tap("Watching")
	r.CheckFit()
	r.Tap("Seat or remove: Gita")
	r.Tap("Remove from the table")
	r.await("the removal", func() bool { return gita.Snapshot().Ended == p2p.ErrRemoved })

	r.must(r.friend.Resign())
	r.awaitText("Seat someone who is watching")
	r.Tap("Seat someone who is watching")
	r.Tap("Seat or remove: Hari")
	r.CheckFit()
	r.Tap("Play the rematch in place of Ram")
	r.Expect("Hari plays the rematch in place of Ram")
	r.CheckFit()
	r.Tap("Rematch")
	r.await("the change of seats", func() bool {
		return hari.Snapshot().Me == 1 && r.friend.Snapshot().Watching && l.game.Game().Len() == 0
	})
}

func TestAGuestBackOnAnotherPhoneIsGivenTheirSeat(t *testing.T) {
	r, l := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	r.Shoot(nudge)
	r.friend.Close()
	r.friend = r.guest("Ram", l.snap.Link)
	r.awaitText("Ram is back on another phone")
	r.Tap("Ram is back on another phone")
	r.CheckFit()
	r.Tap("Give the seat back to Ram")
	r.await("the seat", func() bool { return r.friend.Snapshot().Can.Shoot })
}

func TestTheHostsBotsPlayOnBehindAnyOtherPage(t *testing.T) {
	r := newRig(t)
	r.Settings.Rules.Players, r.Settings.Level = 3, match.Easy
	l := r.host()
	r.Tap("Start with a bot in the free seat")
	r.myTurn()
	r.Shoot(nudge)
	r.Pages.Push(Find(r.App))
	r.await("the bot's stroke", func() bool {
		if s := r.friend.Snapshot(); s.Can.Shoot {
			r.must(r.friend.Shoot(s.Game, nudge))
		}
		return l.game.Game().Last().Seat == 2
	})
}

func TestAGuestWhoLeavesForGoodHasResignedOnBothDevices(t *testing.T) {
	r, l := visiting(t)
	r.myTurn()
	r.Tap("Pause")
	r.Tap("Leave")
	r.Tap("For good")
	r.await("the host's result", func() bool { return r.friend.Snapshot().Phase == p2p.Over })
	kept, err := r.Store.Read(l.game.Game().Header().ID)
	if next, _ := r.Library.Latest(false); err != nil || kept.Hash() != r.friend.Snapshot().Game.Hash() || next != nil || len(p2p.Unfinished(r.Dir)) > 0 {
		t.Errorf("the history has %v (%v), and %v is to be continued", kept, err, next)
	}
}

func TestAHostWhoLeavesForGoodHasLostAndCannotGoOn(t *testing.T) {
	r, l := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	r.Tap("Pause")
	r.Tap("Leave")
	r.Expect("You lose this game.")
	r.Tap("For good")
	r.await("the guest's result", func() bool { return r.friend.Snapshot().Ended == p2p.ErrHostLeft })
	kept, err := r.Library.Game(l.game.Game().Header().ID)
	if err != nil || kept.CanGoOn() || !kept.Counts() || !kept.Full.Position().Winners[1] || kept.Full.Hash() != r.friend.Snapshot().Game.Hash() {
		t.Errorf("the history has %+v: %v", kept, err)
	}
}

func TestAGameLeftWithTheFriendMissingCountsForNobodyAndCannotGoOn(t *testing.T) {
	r, l := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	r.Shoot(nudge)
	r.friend.Close()
	r.awaitText("Ram has left for now")
	r.Tap("Pause")
	r.Tap("Leave")
	r.Expect("counts for nobody")
	r.Tap("For good")
	r.Clock.Finish()
	if kept, err := r.Library.Game(l.game.Game().Header().ID); err != nil || kept.CanGoOn() || kept.Counts() {
		t.Errorf("the history has %+v: %v", kept, err)
	}
}

func TestTwoFriendsOfOneNameAreTwoPeopleAndWhoeverLeavesIsNamed(t *testing.T) {
	r := newRig(t)
	r.Settings.Rules.Players = 3
	l := r.host()
	other := r.guest("Ram", l.snap.Link)
	r.awaitText("Start the game")
	r.Tap("Start the game")
	r.await("the game", func() bool { return other.Snapshot().Game != nil && r.Pad() != nil })
	other.Leave()
	r.awaitText("has left the table")
	l.leaveForGood()
	r.Clock.Finish()
	kept, err := r.Library.Game(l.game.Game().Header().ID)
	if all := r.People().All(); err != nil || len(all) != 3 || all[1].Name != all[2].Name {
		t.Errorf("the people are %+v, and the game is %+v: %v", all, kept, err)
	}
}

func TestAWatcherKeepsNoGameAndMeetsNobody(t *testing.T) {
	r := newRig(t)
	r.meet(p2p.Host(r.friendOptions(), r.Settings.GameRules()))
	r.must(errors.Join(r.friend.SeatBot(1, match.Easy), r.friend.Start()))
	Follow(r.App, r.friend.Snapshot().Link)
	r.Tap("Join")
	l := r.lobby()
	r.awaitText("You are watching")
	r.must(r.friend.Resign())
	r.await("the end", func() bool { return l.snap.Phase == p2p.Over })
	r.Pages.Home()
	r.Clock.Finish()
	if games, err := r.Library.Games(); err != nil || len(games) > 0 || len(r.People().All()) > 1 {
		t.Errorf("the library has %v and %v: %v", games, r.People().All(), err)
	}
}

func TestUnderTheLawsAGuestHasTheHostsClockAndPlacesReturnedCoins(t *testing.T) {
	r := newRig(t)
	r.Settings.Rules = rules.Laws.Defaults(2)
	r.Settings.Rules.Clock = 60
	l := r.visit()
	r.myTurn()
	r.await("the clock", func() bool { c := l.game.State().Clock; return c.Running() && c.Seconds(r.Clock.Now()) > 30 })
	r.await("coins to place", func() bool {
		switch s := r.friend.Snapshot(); {
		case s.Can.Place:
			r.must(r.friend.Place(s.Game, s.Game.Position().Layout))
		case s.Can.Shoot && s.Game.Position().Held[0].Set() == 0:
			r.must(r.friend.Shoot(s.Game, r.think(s.Game)))
		case s.Can.Shoot:
			r.must(r.friend.Shoot(s.Game, intoAPocket(s.Game)))
		case r.Asking():
			place, _ := l.game.Game().Position().NearestPlace(0)
			r.Shoot(sim.Stroke{Place: place, Power: nudge.Power})
		}
		return r.Find(r.T("placing.done")) != nil
	})
	if l.game.State().Clock.Running() || r.friend.Snapshot().Can.Shoot {
		t.Error("play goes on while the coins wait")
	}
	offered := l.game.Game().Position().Layout
	r.Type("Left", "Left")
	r.Tap(r.T("placing.done"))
	r.await("the placing", func() bool { return r.friend.Snapshot().Game.Last().Kind == match.Place })
	if r.friend.Snapshot().Game.Position().Layout == offered {
		t.Error("the coin did not move")
	}
}

// intoAPocket returns a stroke that pockets the striker, if a quick look finds one.
func intoAPocket(g *match.Game) sim.Stroke {
	place, _ := g.Position().NearestPlace(0)
	s := sim.Stroke{Place: place, Power: 400_000}
	for s.Angle = -170e6; s.Angle < 170e6; s.Angle += 1e6 {
		if next, err := g.Play(s); err == nil && next.Position().Loose.Coins != 0 {
			break
		}
	}
	return s
}

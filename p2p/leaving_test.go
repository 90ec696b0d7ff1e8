package p2p

import (
	"fmt"
	"testing"
	"time"

	"carrom/match"
)

func eachSide(t *testing.T, test func(t *testing.T, seat int)) {
	for seat, name := range []string{"host", "guest"} {
		t.Run(name, func(t *testing.T) { test(t, seat) })
	}
}

func TestLeavingCostsTheHostAndAGuestTheSame(t *testing.T) {
	eachSide(t, func(t *testing.T, seat int) {
		for players, want := range map[int]match.Kind{2: match.Resign, 3: match.Replace, 4: match.Replace} {
			x := begun(t, oneBoard(players))
			x.miss()
			leaver, other := x.devices[seat], x.devices[1-seat]
			x.expect(leaver.sees().Leaving == map[bool]Cost{true: CostsGame, false: CostsSeat}[players == 2], "the cost is told")
			x.all(doLeave, leaver)
			e := leaver.lastKept().Last()
			x.expect(e.Kind == want && e.Seat == seat && leaver.saved == nil && leaver.machine == nil, fmt.Sprint("the record of ", players, " ends in a ", want))
			x.agreeOn(leaver.lastKept(), other)
		}
	})
}

func TestLeavingWhileCutOffNamesNoWinner(t *testing.T) {
	eachSide(t, func(t *testing.T, seat int) {
		x := begun(t, oneBoard(2))
		x.miss()
		leaver, game := x.devices[seat], x.host().sees().Game
		x.cutOff(x.devices[1])
		x.expect(leaver.sees().Leaving == CostsResult, "the cost is told")
		x.all(doLeave, leaver)
		x.expect(leaver.lastKept().Hash() == game.Hash() && leaver.saved == nil, "the record is kept as it stood")
	})
}

func TestAGuestWhoLeavesUnheardNeverContradictsAHostWhoResigned(t *testing.T) {
	for name, unheard := range map[string]time.Duration{"cut off": 6 * time.Second, "with no answer": 0} {
		t.Run(name, func(t *testing.T) {
			x := begun(t, oneBoard(2))
			host, guest := x.host(), x.devices[1]
			x.miss()
			guest.cutTill = x.now.Add(time.Hour)
			x.wait(unheard)
			host.gaveUp = host.do(action{verb: doResign})
			x.all(doLeave, guest)
			x.wait(10 * time.Second)
			x.expect(host.lastKept().Position().Winners[1] && !guest.lastKept().Over() && guest.saved == nil, "only the host's record has a winner")
		})
	}
}

func TestALineThatCrossesAGuestsLeavingIsInBothRecords(t *testing.T) {
	for winner, crossing := range []func(*match.Game) action{
		func(g *match.Game) action { return action{verb: doMove, game: madeUp(g, 1000, 0, false)} },
		func(*match.Game) action { return action{verb: doResign} },
	} {
		x := begun(t, oneBoard(2))
		host, guest := x.host(), x.devices[1]
		host.gaveUp = host.do(crossing(host.sees().Game))
		x.all(doLeave, guest)
		x.expect(guest.lastKept().Hash() == host.lastKept().Hash() && guest.lastKept().Position().Winners[winner], "both keep one record")
	}
}

func TestAGuestWhoLeavesTheLobbyAsTheGameBeginsHasNotResigned(t *testing.T) {
	x := inLobby(t, oneBoard(2))
	x.host().do(action{verb: doStart})
	x.all(doLeave, x.devices[1])
	s := x.host().sees()
	x.expect(s.Phase == Playing && s.Seats[1].StandIn && s.Seats[1].Presence == Free, "a bot has the seat")
}

func TestEveryoneIsToldWhoHasLeftForNowAndIsGivenNoAdviceOnNetworks(t *testing.T) {
	eachSide(t, func(t *testing.T, seat int) {
		x := begun(t, oneBoard(3))
		leaver, others := x.devices[seat], []*device{x.devices[1-seat], x.devices[2]}
		x.all(doClose, leaver)
		x.restart(others[0])
		for _, d := range others {
			_ = d.step(network{trouble: map[bool]Problem{false: ErrUnreachable}[d.hosting()]})
			x.wait(time.Minute)
			x.expect(d.sees().Seats[seat].Presence == Out && d.sees().Trouble == "", d.name+" is told who has left")
		}
		x.restart(leaver)
		x.expect(others[0].sees().Seats[seat].Afar() && others[1].sees().Seats[seat].Afar(), "they are back")
		x.miss()
	})
}

func TestAWatcherGetsTheEndOfAGameThatFinishesJustAfterTheHostRestarts(t *testing.T) {
	x := begun(t, oneBoard(2))
	host, watcher := x.host(), x.arrives("Hari", WatchOnly)
	x.miss()
	mend := x.cutOff(watcher)
	x.wait(time.Minute)
	host.kill()
	host.open()
	x.all(doResign, host)
	x.expect(host.sees().Settled, "the players have the end")
	x.all(doClose, host)
	mend()
	x.agreeOn(host.lastKept(), watcher)
	x.expect(watcher.sees().Ended == ErrHostLeft && host.machine == nil, "the table has closed")
}

func TestAWatcherDoesNotLookForALostHostForEverAndAPlayerDoes(t *testing.T) {
	x := begun(t, oneBoard(2))
	watcher := x.arrives("Hari", WatchOnly)
	x.host().kill()
	x.wait(watchWait + 10*time.Second)
	x.expect(watcher.sees().Ended == ErrUnreachable && watcher.out.offline, "the watcher has given up")
	x.expect(x.devices[1].sees().Phase == Playing && x.devices[1].sees().Can.Alone, "the guest waits, or finishes alone")
}

func TestNoGameIsForgottenBeforeTheHistoryHasIt(t *testing.T) {
	x := begun(t, oneBoard(2))
	host := x.host()
	host.fullTill[1] = x.now.Add(time.Hour)
	x.all(doResign, host)
	first := host.sees().Game
	x.all(doRematch, x.devices...)
	x.expect(host.sees().Unsaved != nil && host.sees().Phase == Playing, "the rematch goes on, and the failure is shown")
	x.all(doLeave, host)
	x.expect(host.saved.game == first && len(host.history) == 0, "the finished game is still in the table's file")
	x.restart(host)
	x.expect(host.lastKept().Hash() == first.Hash(), "it has moved to the history")
}

func TestASlowDiskHoldsUpNoFingerAndLetsNothingOut(t *testing.T) {
	x := begun(t, oneBoard(2))
	host, guest := x.host(), x.devices[1]
	next := madeUp(host.sees().Game, 1000, 0, false)
	host.do(action{verb: doMove, game: next})
	job := host.job
	host.job = nil
	x.rest()
	s := host.sees()
	x.expect(s.Pending == next && s.Game.Len() == 0 && !s.Can.Shoot && guest.sees().Game.Len() == 0, "the stroke is only pending")
	host.job = job
	x.rest()
	x.agreeOn(next, host, guest)
}

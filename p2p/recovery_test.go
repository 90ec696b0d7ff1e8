package p2p

import (
	"testing"

	"carrom/match"
)

func TestEitherSideCatchesUpWithWhateverItFailedToSave(t *testing.T) {
	for name, happen := range map[string]func(rehearsal){
		"strokes": func(rehearsal) {},
		"a retake": func(x rehearsal) {
			x.lie(x.host())
			x.all(doRetake, x.devices...)
		},
		"a rematch": func(x rehearsal) {
			x.all(doResign, x.host())
			x.all(doRematch, x.devices...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachSide(t, func(t *testing.T, seat int) {
				x := begun(t, oneBoard(2))
				x.fill(x.devices[seat])
				happen(x)
				for range 4 {
					x.miss()
				}
				want := x.host().sees().Game
				x.restart(x.devices[seat])
				x.agreeOn(want, x.devices...)
				x.miss()
			})
		})
	}
}

func TestAHostThatSavedOnlyItsEmptyLobbyGetsItsGuestsAndGameBack(t *testing.T) {
	x := begun(t, oneBoard(3))
	x.miss()
	want := x.host().sees().Game
	x.host().kill()
	x.host().saved, x.host().shown = nil, nil
	x.restart(x.host())
	x.agreeOn(want, x.devices...)
	x.expect(x.host().sees().Seats[2].Person == x.devices[2].person, "the host knows who sits where")
	x.miss()
}

func TestAHostThatIsBehindWritesNothingUntilItHasHeardEveryGuest(t *testing.T) {
	x := begun(t, oneBoard(3))
	host := x.host()
	x.fill(host)
	x.miss()
	x.cutOff(x.devices[1])
	x.restart(host)
	x.restart(host) // with a save that succeeded in between
	s := host.sees()
	x.expect(s.Recovering && !s.Can.Shoot && !s.Can.Resign && !s.Seats[1].Can.GiveToBot && s.Can.Abandon, "it can only wait, or end the game")
	x.devices[1].cutTill = x.now
	x.rest()
	x.miss()
}

func TestAGameThatEndedUnsavedGetsNoSecondWinner(t *testing.T) {
	x := begun(t, oneBoard(2))
	host, guest := x.host(), x.devices[1]
	x.miss()
	x.fill(host)
	x.all(doResign, guest)
	x.all(doLeave, guest)
	x.restart(host)
	x.expect(guest.lastKept().Over() && host.sees().Recovering, "the host has lost the end, and waits")
	x.restart(guest)
	x.expect(host.sees().Abandoned && !host.sees().Can.Resign, "the host's copy has ended with no winner")
}

func TestAHostThatCouldNotMarkItsFileDropsAStrokeThatNobodySaw(t *testing.T) {
	x := begun(t, oneBoard(2))
	host := x.host()
	x.bug.noMark = true
	x.fill(host)
	x.miss()
	want, mend := host.sees().Game, x.cutOff(x.devices[1])
	x.restart(host)
	x.ask(host, action{verb: doMove, game: madeUp(host.sees().Game, 2000, 0, false)})
	clear(host.shown)
	mend()
	x.agreeOn(want, x.devices...)
}

func TestAGuestCannotMakeUpTheStrokesOfAHostThatRestarts(t *testing.T) {
	x := begun(t, oneBoard(2))
	x.host().kill()
	g := x.devices[1].asGuest()
	g.game = madeUp(g.game, 1000, 0, false)
	note := hostsNote{Code: g.Code, Games: 1, Game: idOf(g.game), Lines: 2, Hash: g.game.Hash()}
	g.Receipt = (*receipt)(sign(g.key, hostsPurpose, note.Hash, note))
	x.restart(x.host())
	x.expect(x.devices[1].sees().Ended == ErrDiverged && x.host().sees().Game.Len() == 0, "the host does not believe it")
	x.broken = ""
}

func TestASeatOnAnotherPhoneCountsOnlyForTheSamePerson(t *testing.T) {
	for id, replaced := range map[string]bool{"Bimal": false, "a-namesake": true} {
		x := begun(t, oneBoard(2))
		x.cutOff(x.devices[1])
		phone := x.add("Bimal", WatchOnly)
		phone.person.ID = id
		phone.open()
		x.rest()
		x.ask(x.host(), action{verb: doGiveSeat, id: x.host().sees().Watchers[0].ID, seat: 1})
		s := phone.sees()
		x.expect(s.Me == 1 && s.Seats[1].Person == phone.person && s.Game.Replaced() == replaced && s.Seats[1].Player == match.Player{Name: "Bimal"}, "the record tells")
	}
}

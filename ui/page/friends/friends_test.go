package friends

import (
	"strings"
	"testing"

	"carrom/match"
	"carrom/p2p"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/page/play"
	"carrom/ui/uitest"
)

func TestAHostPlaysAWholeGameAndARematchKeepsTheTable(t *testing.T) {
	r, l := hosting(t)
	r.CheckFit()
	r.Tap("Start the game")
	r.awaitText("the toss")
	r.myTurn()
	if r.Find("Hint") != nil {
		t.Error("there are hints online")
	}
	r.await("the result", func() bool {
		if s := r.friend.Snapshot(); s.Can.Shoot {
			r.must(r.friend.Shoot(s.Game, r.think(s.Game)))
		}
		if r.Asking() {
			r.Shoot(r.think(l.game.Game()))
		}
		return r.Find("Rematch") != nil
	})
	first := l.game.Game()
	r.await("the history", func() bool { _, err := r.Store.Read(first.Header().ID); return err == nil })
	if kept, err := r.Store.Read(first.Header().ID); err != nil || kept.Hash() != first.Hash() {
		t.Errorf("the history has %v: %v", kept, err)
	}
	r.await("the friend's result", func() bool { return r.friend.Snapshot().Phase == p2p.Over })
	r.Tap("Rematch")
	r.awaitText("Waiting for Ram")
	r.must(r.friend.Rematch())
	r.await("the rematch", func() bool { return l.game.Game().Len() == 0 && r.Pad() != nil })
	if l.game.Game().Position().Turn == first.Header().Rules.FirstBreak || l.game.State().Tossed {
		t.Error("the break did not pass on")
	}
	kept, err := r.Library.Game(first.Header().ID)
	r.must(err)
	ram := r.People().ByID(kept.People[1])
	if kept.People[0] != r.People().Me().ID || !kept.Counts() || !ram.Friend || ram.Name != "Ram" || ram.Look != (people.Look{Face: 5, Colour: 2}) {
		t.Errorf("the first game is of %v, and the friend is %+v", kept.People, ram)
	}
}

func TestAGuestSitsAtTheBottomWatchesTheAimAndTalks(t *testing.T) {
	r, l := visiting(t)
	if bottom := r.Pad().View.Bottom(); bottom != sim.North {
		t.Errorf("edge %d is at the bottom", bottom)
	}
	aim := sim.Stroke{Place: 50_000, Angle: 10_000_000, Power: 500_000}
	r.friend.Aim(aim)
	r.await("the host's aim", func() bool { pose, _ := r.Pad().View.Pose(); return pose == gesture.PoseOf(aim) })
	r.must(r.friend.Shoot(r.friend.Snapshot().Game, nudge))
	r.await("my turn", r.Asking)
	if from := r.Speaker.Films[0].Tracks[sim.Striker][0].From; from.Y <= 0 {
		t.Errorf("the host's stroke is heard from %v, not from across the board", from)
	}
	r.Pad().Suggest(aim)
	r.await("my aim", func() bool { s := r.friend.Snapshot(); return s.Aim != nil && *s.Aim == aim })
	r.Shoot(nudge)
	r.await("my stroke", func() bool {
		return r.friend.Snapshot().Game.Hash() == l.game.Game().Hash() && l.game.Game().Strokes() == 2
	})

	r.Tap("Say something")
	r.CheckFit()
	r.Tap("Good shot!")
	r.await("my phrase", func() bool { return r.friend.Snapshot().Said.Phrase == p2p.GoodShot })
	r.Settings.Language = "ne"
	r.Rebuild()
	r.must(r.friend.Say(p2p.Thanks))
	r.awaitText("Ram: “धन्यवाद”")
}

func TestAGuestWhoseHostIsGoneFinishesAgainstBots(t *testing.T) {
	r, _ := visiting(t)
	r.must(r.friend.Shoot(r.friend.Snapshot().Game, nudge))
	r.await("my turn", r.Asking)
	r.friend.Close()
	r.awaitText("Ram has left for now")
	r.Tap("Ram has left for now")
	r.CheckFit()
	r.Tap("Finish against bots")
	r.Tap(r.T("dialog.yes"))
	r.Shoot(nudge)
	r.Expect("Medium bot")
	r.Pages.Home()
	r.Clock.Finish()
	if g, err := r.Library.Latest(false); err != nil || g == nil || g.Strokes != 2 || g.People[1] != r.People().Me().ID || len(p2p.Unfinished(r.Dir)) != 0 {
		t.Errorf("to continue: %v, %v, and the tables %v", g, err, p2p.Unfinished(r.Dir))
	}
}

func TestAHostCanLeaveForNowAndGiveAnAbsentGuestsSeatToABot(t *testing.T) {
	r, l := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	r.Shoot(nudge)
	r.friend.Close()
	r.awaitText("Ram has left for now")
	r.Tap("Pause")
	r.Tap("Leave")
	r.CheckFit()
	r.Tap("For now")
	<-l.remote.Done()

	Resume(r.App, p2p.Unfinished(r.Dir)[0])
	l = r.lobby()
	r.awaitText("Ram has left for now")
	r.CheckFit()
	r.Tap("Ram has left for now")
	r.Tap("Let a bot play for Ram")
	strokes := l.game.Game().Strokes()
	r.await("the bot's stroke", func() bool { return l.game.Game().Strokes() > strokes })
}

func TestTheHostAdmitsMovesAndRemovesPeople(t *testing.T) {
	r := newRig(t)
	r.Settings.Rules.Players = 4
	Host(r.App)
	invitation, err := p2p.ParseInvitation(r.lobby().snap.Code)
	r.must(err)
	r.meet(p2p.Join(r.friendOptions(), invitation))
	r.awaitText("Ram would like to join")
	r.CheckFit()
	r.Tap("Let in")
	r.awaitText("East · connected")
	r.Tap("Change the seat: East")
	r.CheckFit()
	r.Tap("Swap with North (Free seat)")
	r.awaitText("North · connected")
	r.Expect("host · paired with Ram")
	r.Tap("Change the seat: North")
	r.Tap("Remove from the table")
	r.await("the removal", func() bool { return r.friend.Snapshot().Ended == p2p.ErrRemoved })
	r.awaitText("bots in the 3 free seats")
	r.Tap("Start with bots in the 3 free seats")
	r.await("the game", func() bool { _, playing := r.Pages.Top().(*play.Page); return playing })
}

func TestARefusedStrokeStopsPlayAndSaysWhy(t *testing.T) {
	r, l := visiting(t)
	l.snap.Phase, l.snap.Dispute = p2p.Disputed, &p2p.Dispute{Seat: 0, By: 1, Fault: p2p.FalseOutcome}
	l.snap.Can = p2p.Can{Retake: true, Abandon: true}
	l.show()
	r.Expect("A stroke was refused", "Stroke by: Ram", "gives a different result", "Have it taken again", "End the game")
}

func TestABadInvitationSaysWhichAndALinkFromOutsideAsksFirst(t *testing.T) {
	r := newRig(t)
	r.meet(p2p.Host(r.friendOptions(), rules.Default()))
	link := r.friend.Snapshot().Link
	r.Pages.Push(Find(r.App))
	for text, want := range map[string]string{"hello": "There is no code or link", link[:len(link)-9]: "That invitation is wrong"} {
		uitest.All[*kit.Entry](r.Rig)[0].SetText(text)
		r.Tap("Join")
		r.Expect(want)
	}
	r.Pages.Home()

	r.must(r.friend.SeatBot(1, match.Easy))
	Follow(r.App, "Look what Ram sent: "+strings.ToUpper(link)+" Coming?")
	if _, joined := r.Pages.Top().(*lobby); joined {
		t.Fatal("the link was followed unasked")
	}
	r.Tap("Join")
	r.lobby()
	r.awaitText("so you are watching")
}

func TestTheInternetIsUsedOnlyAfterAWarningAndPeersAreChecked(t *testing.T) {
	r := newRig(t)
	r.Pages.Push(Find(r.App))
	r.Tap("Over the internet")
	if r.Expect("computers run by strangers"); r.Settings.Internet {
		t.Error("it is on before the player agreed")
	}
	r.CheckFit()
	if r.Tap("Use the internet"); !r.Settings.Internet {
		t.Error("it stayed off")
	}
	r.Tap("Advanced")
	r.CheckFit()
	good := p2p.PublicBootstrap()[0] // only read, never dialled
	uitest.All[*kit.Entry](r.Rig)[0].SetText(good + "\nnonsense")
	r.Tap("Save")
	r.Expect("Relays: address 2 cannot be read.")
	uitest.All[*kit.Entry](r.Rig)[0].SetText(good + "\r\n\n")
	if r.Tap("Save"); len(r.Settings.Relays) != 1 || r.Settings.Relays[0] != good {
		t.Errorf("the relays are %q", r.Settings.Relays)
	}
}

func TestEveryProblemAndPhraseHasAMessage(t *testing.T) {
	for _, p := range p2p.Problems() {
		if problemKeys()[p] == "" {
			t.Errorf("the problem %q has none", string(p))
		}
	}
	for _, p := range p2p.Phrases() {
		if phraseKeys()[p] == "" {
			t.Errorf("the phrase %q has none", p)
		}
	}
}

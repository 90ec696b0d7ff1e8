package friends

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/part/saved"
	"carrom/ui/sound"
	"carrom/ui/uitest"
)

func TestTheCodeThePictureAndARequestAreAlwaysInViewAndARequestKnocks(t *testing.T) {
	r := newRig(t)
	r.Settings.Rules.Players = 4
	Host(r.App)
	l := r.lobby()
	r.inView("invite.enlarge", "invite.copy")
	for n, name := range []string{strings.Repeat("Ram ", 6), "Hari", "Gita"} {
		r.guest(name, l.snap.Code)
		r.await("the knock", func() bool { return len(r.Speaker.Cheers) > n })
	}
	if !slices.Equal(r.Speaker.Cheers, []sound.Cheer{sound.Knock, sound.Knock, sound.Knock}) {
		t.Errorf("three requests sounded %v", r.Speaker.Cheers)
	}
	r.Expect("2 more are waiting", l.snap.Code)
	r.inView("invite.enlarge", "invite.copy", "lobby.accept", "lobby.refuse")
	r.CheckFit()
	for range 3 {
		r.Tap("Refuse")
	}

	r.Tap("Show the QR code larger")
	r.CheckFit()
	r.guest("Maya", l.snap.Code)
	r.awaitText("Maya would like to join") // over the sheet
}

func TestAnInvitationIsAMessageInTheHostsLanguageWithBothWaysIn(t *testing.T) {
	r := newRig(t)
	r.Settings.Language = "ne"
	Host(r.App)
	l := r.lobby()
	r.Tap(r.T("invite.copy"))
	message := r.Fyne.Clipboard().Content()
	byLink, _ := p2p.ParseInvitation(message)
	byCode, _ := p2p.ParseInvitation(strings.ReplaceAll(message, l.snap.Link, ""))
	if !strings.Contains(message, "क्यारम खेलौँ! – Sita") || !byLink.IsLink() || byCode.Code() != l.snap.Code || !strings.HasSuffix(message, "\n"+l.snap.Link) {
		t.Errorf("the message is %q", message)
	}
}

func TestAPastedInvitationJoinsAtOnceAndAgainChangesNothing(t *testing.T) {
	r := newRig(t)
	r.meet(p2p.Host(r.friendOptions(), rules.Default()))
	message := "Come and play!\n" + r.friend.Snapshot().Link
	r.Fyne.Clipboard().SetContent(message)
	r.Pages.Push(Find(r.App))
	r.Tap("Paste the invitation")
	r.lobby()
	r.awaitText("The host will start the game.")
	r.must(r.friend.Start())
	r.await("the game", func() bool { return r.Pad() != nil })
	if Follow(r.App, message); r.Shows("You are invited") {
		t.Error("the player is asked again")
	}
}

func TestASharedInvitationOverTheInternetTakesOneTapWithItsWarning(t *testing.T) {
	r := newRig(t)
	o := r.friendOptions()
	o.Internet = true // which the rig keeps on the loopback
	r.meet(p2p.Host(o, rules.Default()))
	Follow(r.App, r.friend.Snapshot().Link)
	r.Expect("You are invited", "computers run by strangers")
	r.CheckFit()
	r.Tap("Use the internet")
	if l := r.lobby(); !l.internet || r.Settings.Internet {
		t.Error("the consent is not for this table alone")
	}
}

func TestTheHostTurnsTheInternetOnFromTheLobbyAndKeepsTheTable(t *testing.T) {
	r, l := hosting(t)
	code := l.snap.Code
	r.Tap("Invite friends far away")
	r.Tap("Use the internet") // which the rig keeps on the loopback
	r.awaitText("Finding out whether")
	r.awaitText("North · connected")
	if link, _ := p2p.ParseInvitation(l.snap.Link); !link.Internet() || link.Code() != code {
		t.Errorf("the link is %s", l.snap.Link)
	}
	for reach, want := range map[p2p.Reach]string{
		p2p.ReachAnywhere: "Friends anywhere", p2p.ReachDirect: "should get through", p2p.ReachIPv6: "Paste a friend’s reply", p2p.ReachNobody: "Try mobile data",
	} {
		l.snap.Reach = reach
		l.show()
		r.Expect(want)
		r.CheckFit()
	}
}

func TestAGuestWhoFindsNoTableNearbyCanLookFarther(t *testing.T) {
	r := newRig(t)
	Follow(r.App, "123.456.751")
	r.Tap("Join")
	l := r.lobby()
	l.snap.Trouble = p2p.ErrNotFound
	l.show()
	r.CheckFit()
	r.Tap("Look over the internet")
	if r.Tap("Use the internet"); !l.internet || l.snap.Code != "123-456-751" {
		t.Errorf("the search is for %q", l.snap.Code)
	}
}

func TestAFriendOutOfReachCanBePlayedByMessage(t *testing.T) {
	const offer = "Play by message instead"
	r := newRig(t)
	for _, hosts := range []bool{true, false} {
		if hosts {
			Host(r.App)
		} else {
			Follow(r.App, "123.456.751")
			r.Tap("Join")
		}
		l := r.lobby()
		if r.Shows(offer) {
			t.Error("it is offered before anything has failed")
		}
		l.snap.Reach, l.snap.Trouble = p2p.ReachNobody, p2p.ErrUnreachable
		l.show()
		r.CheckFit()
		r.Tap(offer)
		r.Until("my break", r.Asking)
		if !l.closed {
			t.Error("the table is still open")
		}
		r.Shoot(nudge)
		r.Until("Send", func() bool { return r.Find("Send") != nil })
		r.Tap("Send")
		r.Clock.Finish()
		r.Pages.Home()
	}
	r.Pages.Push(Find(r.App))
	r.Tap("Paste the invitation")
	r.Clock.Finish()
	r.Expect("That is your own turn")
}

func TestTheLobbyChangesTheGameForEveryone(t *testing.T) {
	r, _ := hosting(t)
	r.Tap(r.T("game.household"))
	r.CheckFit()
	r.Tap(r.T("game.money"))
	r.Tap("3")
	r.Tap(r.T("setting.house"))
	r.Tap(r.T("surface.club"))
	r.Tap(r.T("common.ok"))
	r.Tap(r.T("common.ok"))
	r.await("the guest's rules", func() bool {
		got := r.friend.Snapshot().Rules
		return got.Variant == rules.Money && got.Players == 3 && got.Surface == sim.Club
	})
	r.Expect(r.T("game.money"), "Free seat")
}

func TestEveryUnfinishedTableIsListedAndCanBeDropped(t *testing.T) {
	r, played := hosting(t)
	r.Tap("Start the game")
	r.myTurn()
	r.Shoot(nudge)
	r.Pages.Home()
	Host(r.App)
	code := r.lobby().snap.Code
	r.Pages.Home()
	r.Clock.Finish()

	list := &page{}
	list.build = func() fyne.CanvasObject {
		return r.Document(r.Bar(""), saved.List(r.App, p2p.Unfinished(r.Dir)))
	}
	r.Pages.Push(list)
	r.Expect("Back to table "+code, "Ram")
	r.CheckFit()
	r.Tap("Drop: Back to your friends")
	r.Tap("Drop it")
	r.Rebuild()
	if kept, err := r.Store.Read(played.game.Game().Header().ID); err != nil || kept.Hash() != played.game.Game().Hash() || r.Shows("Ram") {
		t.Errorf("the history has %v (%v), and the list %q", kept, err, r.Texts())
	}
	if r.Tap("Back to table " + code); r.lobby().snap.Code != code {
		t.Error("it is another table")
	}
}

type page struct{ build func() fyne.CanvasObject }

func (p *page) Build() fyne.CanvasObject { return p.build() }

func TestAFixtureIsPlayedUnderItsOwnNamesAndReturnsItsResult(t *testing.T) {
	r := newRig(t)
	event := &page{func() fyne.CanvasObject { return kit.Stack() }}
	r.Pages.Push(event)
	h := match.NewHeader(r.Settings.GameRules(), []match.Player{{Name: "Gita"}, {Name: "Hari"}})
	var result *match.Game
	open := func() {
		HostFixture(r.App, h, people.Seating{}, func(g *match.Game) { result = g })
		r.Clock.Finish()
	}
	open()
	r.CheckFit()
	r.Tap("Nobody: I will watch")
	l := r.lobby()
	r.Expect("Waiting for Gita and Hari")
	hari := r.guest("Gita's brother", l.snap.Link)
	r.awaitText("Gita's brother has come. Which player is this?")
	r.inView("lobby.refuse", "booked.watcher")
	r.CheckFit()
	r.Tap("Hari")
	r.awaitText("came as Gita's brother")
	r.await("Hari's seat", func() bool { return hari.Snapshot().Me == 1 })
	r.CheckFit()
	r.friend = r.guest("Gitu", l.snap.Link)
	r.awaitText("Gitu has come")
	r.Tap("Gita")
	r.awaitText("Start the game")
	r.Tap("Start the game")
	r.awaitText("Gita’s turn")
	r.Tap("Pause")
	r.Tap("Leave")
	if r.Tap("For now"); r.Pages.Top() != event {
		t.Fatal("leaving did not lead back to the event")
	}

	<-l.remote.Done()
	open()
	r.await("Hari's return", func() bool { return hari.Resign() == nil })
	r.await("the result", func() bool { return result != nil && r.Find(r.T("result.done")) != nil })
	if r.Tap(r.T("result.done")); r.Pages.Top() != event {
		t.Error("the result did not lead back to the event")
	}
	if stored, err := r.Store.Read(h.ID); err != nil || stored.Hash() != result.Hash() || !stored.Position().Winners[0] || !slices.Equal(stored.Players(), h.Players) {
		t.Errorf("the store has %v: %v", stored, err)
	}
}

func TestTheHostOfAFixtureComesAsThePlayerWhoSitsAndTheGuestKeepsTheEventsSeat(t *testing.T) {
	r := newRig(t)
	gita, hari := r.Named("Gita"), r.Named("Hari")
	h := match.NewHeader(r.Settings.GameRules(), []match.Player{{Name: "Gita"}, {Name: "Hari"}})
	var result *match.Game
	HostFixture(r.App, h, people.Seating{gita.ID, hari.ID}, func(g *match.Game) { result = g })
	r.Clock.Finish()
	r.Tap("Gita")
	guest := r.guest("", r.lobby().snap.Link)
	r.awaitText("A friend has come")
	r.Tap("Hari")
	r.Tap("Start the game")
	r.await("the resignation", func() bool { return guest.Resign() == nil })
	r.await("the result", func() bool { return result != nil })
	kept, err := r.Library.Game(h.ID)
	if host := guest.Snapshot().Seats[0].Person; err != nil || host.ID != gita.ID || kept.People != (people.Seating{gita.ID, hari.ID}) || len(r.People().All()) != 3 {
		t.Errorf("the host came as %+v, and the game is %+v: %v", host, kept, err)
	}
}

func TestAPhoneStaysOnlineWhileItsTableIsOpenAndCanShareOrCopy(t *testing.T) {
	phone := nativetest.New()
	defer native.Connect(phone.Bridge)()
	r := newRig(t)
	Host(r.App)
	l := r.lobby()
	r.await("the notice", func() bool { return slices.Contains(phone.Last("online"), "Your carrom table is open") })
	r.inView("invite.share", "dialog.copy", "invite.enlarge")
	r.CheckFit()
	r.Tap("Copy")
	r.Tap("Share invitation")
	r.await("the sheet", func() bool { return phone.Last("share-text") != nil })
	if shared := phone.Last("share-text")[0]; shared != r.Fyne.Clipboard().Content() || !strings.HasSuffix(shared, l.snap.Link) {
		t.Errorf("%q was shared", shared)
	}
	r.guest("Ram", l.snap.Code)
	r.awaitText("Ram would like to join")
	r.inView("invite.share", "lobby.accept")
	r.Pages.Home()
	r.await("the notice's end", func() bool { return !slices.Contains(phone.Last("online"), "Your carrom table is open") })
}

func TestTheJoinBoxOutlastsAChangeInTheList(t *testing.T) {
	r := newRig(t)
	r.Pages.Push(Find(r.App))
	box := uitest.All[*kit.Entry](r.Rig)[0]
	r.Window.Canvas().Focus(box)
	r.meet(p2p.Host(r.friendOptions(), rules.Default()))
	if r.awaitText("1 free seat"); uitest.All[*kit.Entry](r.Rig)[0] != box || r.Window.Canvas().Focused() != box {
		t.Error("the box was replaced, or lost the keyboard")
	}
}

func TestMessagesUseAFamilysWords(t *testing.T) {
	jargon := regexp.MustCompile(`(?i)\b(peer|relay|bootstrap|dht|ipv6|port)|पियर|रिले`)
	for _, language := range []string{"en", "ne"} {
		file, err := os.ReadFile("../../../translations/" + language + "/friends.json")
		var messages map[string]string
		if err = errors.Join(err, json.Unmarshal(file, &messages)); err != nil {
			t.Fatal(err)
		}
		for key, text := range messages {
			if advanced := strings.HasPrefix(key, "peers."); !advanced && jargon.MatchString(text) {
				t.Errorf("%s: %s", key, text)
			}
		}
	}
}

func TestAFriendsReplyIsTakenAtTheTableAndIsNoInvitation(t *testing.T) {
	const reply = "Tap this: carrom://reply/qeraow6m54lssiabbw4aaaaaaaaaaaaaaaaaaamraih2dtidqqttqka"
	r := newRig(t)
	Follow(r.App, reply)
	r.Expect("paste it at your table")
	r.Pages.Back()
	r.Pages.Push(Find(r.App))
	r.Fyne.Clipboard().SetContent(reply)
	r.Tap("Paste the invitation")
	r.Expect("That is a friend’s reply")
	r.Fyne.Clipboard().SetContent("")
	r.Tap("Paste the invitation")
	r.Expect("Copy your friend’s whole message")
	r.Pages.Home()
	r.Settings.Internet = true
	Host(r.App)
	r.lobby()
	r.Pages.Push(Find(r.App)) // which does not hide the table
	Follow(r.App, reply)
	r.Expect("That reply is to an earlier invitation")
}

package club

import (
	"testing"
	"time"

	"carrom/club"
	"carrom/p2p"
)

// await lets both the app's time and the network's pass.
func (r rig) await(what string, holds func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		r.Clock.Step(100 * time.Millisecond)
		if time.Now().After(deadline) {
			r.t.Fatalf("never came: %s; the page says %q", what, r.Texts())
		}
	}
}

func TestAGameAtAFriendsTableCrownsTheRightPerson(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	event, f := r.page(), r.next()
	r.openGame(f)
	r.press("club.at-table")
	r.Tap("Sita")
	r.await("the lobby", func() bool { return r.Find("Copy invitation") != nil })
	r.Tap("Copy invitation")
	invitation, err := p2p.ParseInvitation(r.Fyne.Clipboard().Content())
	if err != nil {
		t.Fatal(err)
	}
	ram, err := p2p.Join(p2p.Options{Dir: t.TempDir(), Person: p2p.Person{Name: "Ram's phone"}, Loopback: r.Loopback}, invitation)
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		ram.Close()
		<-ram.Done()
	}()
	r.await("the request", func() bool { return r.Shows("Which player is this?") })
	r.Tap("Ram")
	r.await("Ram", func() bool { return r.Find(r.T("lobby.start")) != nil && ram.Snapshot().Me >= 0 })
	r.press("lobby.start")
	r.await("Ram's resignation", func() bool { return ram.Resign() == nil })
	r.await("the result", func() bool { return r.Find(r.T("result.done")) != nil })
	r.press("result.done")
	r.await("the event's page", func() bool { return r.Pages.Top() == event && r.Shows("Champion") })
	if e := r.stored(); r.name(e.Champion()) != "Sita" || e.Played()[0].Result.Venue != club.AtTable || !event.petals.Moving() {
		t.Errorf("the result is %+v", e.Played()[0].Result)
	}
}

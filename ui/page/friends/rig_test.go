package friends

import (
	"context"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/match"
	"carrom/p2p"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/page/message"
	"carrom/ui/page/play"
	"carrom/ui/uitest"
)

var nudge = sim.Stroke{Power: 130_000}

// rig is the app and, on loopback, a friend who uses the bare table.
type rig struct {
	*uitest.Rig
	t      *testing.T
	friend *p2p.Table
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// await lets both the app's time and the network's pass.
func (r *rig) await(what string, holds func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if r.Clock.Step(100 * time.Millisecond); time.Now().After(deadline) {
			r.t.Fatalf("never came: %s; the page says %q", what, r.Texts())
		}
	}
}

func (r *rig) awaitText(text string) {
	r.t.Helper()
	r.await(text, func() bool { return r.Shows(text) })
}

func (r *rig) meet(t *p2p.Table, err error) {
	r.t.Helper()
	r.friend = r.opened(t, err)
}

func (r *rig) opened(t *p2p.Table, err error) *p2p.Table {
	r.t.Helper()
	r.must(err)
	r.t.Cleanup(func() {
		t.Close()
		<-t.Done()
	})
	return t
}

func (r *rig) friendOptions() p2p.Options {
	return p2p.Options{Dir: r.t.TempDir(), Person: p2p.Person{ID: "ram", Name: "Ram", Face: 5, Colour: 2}, Loopback: r.Loopback}
}

func newRig(t *testing.T) *rig {
	r := &rig{Rig: uitest.New(t, Open, play.Open, message.Open), t: t}
	r.Sit("Sita")
	r.Settings.Speed, r.Settings.TipsSeen, r.Settings.Rules.Length = 3, 9, rules.OneBoard
	return r
}

// lobby returns the page in view, and has the test wait for its table to close.
func (r *rig) lobby() *lobby {
	r.t.Helper()
	l := r.Pages.Top().(*lobby)
	if r.Clock.Finish(); l.remote == nil {
		r.t.Fatalf("the table did not open: %q", r.Texts())
	}
	r.t.Cleanup(func() {
		l.remote.Close()
		<-l.remote.Done()
	})
	return l
}

// hosting returns the app at its own table, with a friend who came by the link.
func hosting(t *testing.T) (*rig, *lobby) {
	r := newRig(t)
	return r, r.host()
}

func (r *rig) host() *lobby {
	Host(r.App)
	l := r.lobby()
	r.Tap("Copy invitation")
	r.friend = r.guest("Ram", r.Fyne.Clipboard().Content())
	r.awaitText("connected")
	return l
}

// visiting returns the app in a game at a friend's table, which it found nearby.
func visiting(t *testing.T) (*rig, *lobby) {
	r := newRig(t)
	return r, r.visit()
}

func (r *rig) visit() *lobby {
	r.meet(p2p.Host(r.friendOptions(), r.Settings.GameRules()))
	r.Pages.Push(Find(r.App))
	r.awaitText("1 free seat")
	r.CheckFit()
	r.Tap("Ram")
	l := r.lobby()
	r.await("the request", func() bool { return len(r.friend.Snapshot().Requests) == 1 })
	request := r.friend.Snapshot().Requests[0]
	r.awaitText(request.Check)
	r.must(r.friend.Accept(request.ID))
	r.awaitText("The host will start the game.")
	r.must(r.friend.Start())
	r.await("the game", func() bool { return r.Pad() != nil })
	return l
}

func (r *rig) think(g *match.Game) sim.Stroke {
	d, err := ai.Think(context.Background(), g.Position(), match.Hard, uint64(g.Len()))
	r.must(err)
	return d.Intended
}

// guest brings someone else to the app's table, by its code or its link.
func (r *rig) guest(name, invitation string) *p2p.Table {
	r.t.Helper()
	to, err := p2p.ParseInvitation(invitation)
	r.must(err)
	o := r.friendOptions()
	o.Person.Name, o.Watch = name, p2p.WatchIfFull
	return r.opened(p2p.Join(o, to))
}

// myTurn has the friend pass, if the toss gave them the break.
func (r *rig) myTurn() {
	r.t.Helper()
	r.await("my turn", func() bool {
		if s := r.friend.Snapshot(); s.Can.Shoot {
			r.must(r.friend.Shoot(s.Game, nudge))
		}
		return r.Asking()
	})
}

// inView fails unless each text or button lies wholly on the screen and outside
// whatever scrolls, in both languages' longest setting, on a phone and a desktop.
func (r *rig) inView(keys ...string) {
	r.t.Helper()
	before, size := r.Settings, r.Window.Canvas().Size()
	for _, language := range r.Languages.All() {
		r.Settings.Language, r.Settings.TextScale = language.Code, 1.3
		r.Rebuild()
		for _, screen := range []fyne.Size{uitest.Phone(), {Width: 640, Height: 360}, {Width: 1100, Height: 720}} {
			r.Window.Resize(screen)
			var scrolled []fyne.CanvasObject
			for _, s := range uitest.All[*kit.Scroll](r.Rig) {
				kit.Walk(s, func(o fyne.CanvasObject) { scrolled = append(scrolled, o) })
			}
			for _, key := range keys {
				b := r.Find(r.T(key))
				if b == nil {
					r.t.Fatalf("%s is not among %q", key, r.Texts())
				}
				at := r.Fyne.Driver().AbsolutePositionForObject(b)
				if end := at.Add(b.Size()); min(at.X, at.Y) < 0 || end.X > screen.Width || end.Y > screen.Height || slices.Contains(scrolled, fyne.CanvasObject(b)) {
					r.t.Errorf("%s on %v: %s runs from %v to %v, or scrolls", language.Code, screen, key, at, end)
				}
			}
		}
	}
	r.Settings = before
	r.Rebuild()
	r.Window.Resize(size)
}

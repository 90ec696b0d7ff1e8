package friends

import (
	"reflect"
	"slices"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/native"
	"carrom/ui/part/bots"
	"carrom/ui/part/options"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// visit is this device's time at one table. It takes the table's snapshots on
// the main thread, and it alone chooses between the lobby and the game, which
// only draw the snapshot and ask for what that allows.
type visit struct {
	app      *shell.App
	remote   *p2p.Table // nil while it is being opened, or if that failed
	snap     p2p.Snapshot
	internet bool
	invited  p2p.Invitation    // at a guest who has just set out
	over     func(*match.Game) // set for a fixture
	alone    atomic.Bool       // the game goes on as one of this device's own
	offline  func()            // lets a phone cut the app off again; nil unless it is being kept online
	closed   bool

	lobby *lobby // stays under the game's page, and ends the visit when it closes
	game  *game

	invitationSheet *shell.Sheet
	watchersSheet   *shell.Sheet
	requests        requests
	talk            talk
	copied          string // the link or reply that has just been copied
}

func newVisit(a *shell.App) *visit {
	t := &visit{app: a, snap: p2p.Snapshot{Me: words.Nobody}, talk: talk{stop: func() {}}}
	t.lobby, t.game = &lobby{t}, &game{visit: t}
	t.game.bots = bots.Shared(a.Loop, t.game)
	t.game.bots.Posed = t.game.Pose
	return t
}

// connect opens the table off the main thread, since that reads and writes the data folder.
func (t *visit) connect(internet bool, open func(p2p.Options) (*p2p.Table, error)) {
	a, o, over := t.app, optionsOf(t.app, internet), t.over
	o.Keep = func(p p2p.Played) error {
		if t.alone.Load() && !p.Game.Over() {
			return nil
		}
		err := keep(a.Library, p)
		if err == nil && over != nil && p.Game.Over() {
			a.Loop.Post(func() { over(p.Game) })
		}
		return err
	}
	t.internet = internet
	var remote *p2p.Table
	a.Do(func() (err error) {
		remote, err = open(o)
		return err
	}, func(err error) {
		switch {
		case err != nil:
			t.snap.Phase, t.snap.Ended = p2p.Ended, p2p.ProblemOf(err)
			t.show()
		case t.closed:
			putAway(a, remote)
		default:
			t.attach(remote)
		}
	})
}

func (t *visit) attach(remote *p2p.Table) {
	t.remote = remote
	go func() {
		for range remote.Changed() {
			t.app.Loop.Post(func() {
				if t.remote == remote && !t.closed {
					t.follow()
				}
			})
		}
	}()
	t.follow()
}

func (t *visit) rejoin(o p2p.Options) (*p2p.Table, error) { return p2p.Join(o, t.invited) }

// askForInternet takes the same table, or the same search for one, beyond the local network.
func (t *visit) askForInternet() {
	a := t.app
	a.Sheets.Confirm(a.T("internet.ask"), options.InternetWarning(a), a.T("internet.agree"), func() {
		local, was := t.remote, t.snap
		local.Close()
		t.remote, t.snap = nil, p2p.Snapshot{Me: words.Nobody}
		t.connect(true, func(o p2p.Options) (*p2p.Table, error) {
			<-local.Done() // so that its port is free again, where seated guests will look
			tables := p2p.Unfinished(o.Dir)
			if at := slices.IndexFunc(tables, func(s p2p.Saved) bool { return s.Hosting == was.Hosting && s.Code == was.Code }); at >= 0 {
				return p2p.Resume(o, tables[at])
			}
			if was.Hosting {
				return nil, p2p.ErrStorage
			}
			return t.rejoin(o)
		})
		t.show()
	})
}

// follow takes a new snapshot, and shows as much as has changed.
func (t *visit) follow() {
	before := t.snap
	t.snap = t.remote.Snapshot()
	t.game.take(&before)
	before.Aim = t.snap.Aim
	if before.Game == t.snap.Game && before.Pending == t.snap.Pending && reflect.DeepEqual(before, t.snap) {
		t.game.tell()
		return
	}
	t.listen(&before)
	t.game.bots.Sync()
	t.show()
}

// do shows what a request has done, or tells that it failed, unless the table had merely moved on.
func (t *visit) do(err error) {
	t.follow()
	if p2p.ProblemOf(err) != p2p.ErrNotNow {
		complain(t.app, err)
	}
}

// show brings up the lobby or the game, whichever the table is at.
func (t *visit) show() {
	a, s, g := t.app, &t.snap, t.game
	t.stayOnline(!t.closed && s.Phase != p2p.Ended)
	switch {
	case t.closed:
		return
	case g.page != nil && s.Phase == p2p.Lobby:
		a.Pages.PopTo(t.lobby)
	case g.page != nil:
		g.tell()
		g.leaveSheet.Rebuild() // what leaving costs goes by the connection
		g.raiseNotice()
	case a.Pages.Top() != t.lobby:
	case s.Game != nil:
		a.Go(table.Show{Table: g, Opened: func(page shell.Page, inFront func() bool) { g.page, g.inFront = page, inFront }})
		g.raiseNotice()
	default:
		a.Rebuild()
	}
	if g.page == nil {
		t.announceRequests(a.Pages.Top() != t.lobby || a.Window.Canvas().Overlays().Top() != nil)
		return
	}
	t.watchersSheet.Rebuild()
	t.invitationSheet.Rebuild()
	t.announceRequests(!s.Can.Shoot || !g.inFront()) // a sheet would take the striker out of the host's hand
}

// stayOnline keeps a phone on the network while its owner is in another app, as they are to send an invitation.
func (t *visit) stayOnline(wanted bool) {
	switch a := t.app; {
	case wanted && t.offline == nil && t.remote != nil:
		title := a.T("online.guest")
		if t.snap.Hosting {
			title = a.T("online.host")
		}
		t.offline = native.StayOnline(native.Notice{Title: title, Text: a.T("online.detail")})
	case !wanted && t.offline != nil:
		t.offline()
		t.offline = nil
	}
}

// attend stops this player's clock while a phone has put the app away.
func (t *visit) attend(attended bool) {
	if t.remote == nil {
		return
	}
	t.remote.Hold(!attended && fyne.CurrentDevice().IsMobile())
	if attended {
		t.remote.Reconnect()
	}
}

// exit closes the table's pages.
func (t *visit) exit() {
	t.app.Pages.PopTo(t.lobby)
	t.app.Pages.Pop()
}

// end keeps the table saved, unless the player has left it for good.
func (t *visit) end() {
	t.closed = true
	t.talk.stop()
	t.game.bots.Stop()
	t.stayOnline(false)
	if t.remote != nil {
		putAway(t.app, t.remote)
	}
}

// seatsWhere returns the seats for which a test holds.
func (t *visit) seatsWhere(test func(p2p.Seat) bool) []int {
	var seats []int
	for i, seat := range t.snap.Seats {
		if test(seat) {
			seats = append(seats, i)
		}
	}
	return seats
}

package friends

import (
	"slices"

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

// lobby is the page of a table. It owns the table, and stays under the game
// page while a game is on.
type lobby struct {
	*onlineTable
	internet bool
	invited  p2p.Invitation    // at a guest who has just set out
	over     func(*match.Game) // set for a fixture
	closed   bool
}

func newLobby(a *shell.App) *lobby {
	l := &lobby{onlineTable: &onlineTable{app: a, snap: p2p.Snapshot{Me: words.Nobody}, talk: talk{stop: func() {}}}}
	l.bots = bots.Shared(a.Loop, l.onlineTable)
	l.bots.Posed, l.redraw = l.Pose, l.show
	l.exit = func() {
		a.Pages.PopTo(l)
		a.Pages.Pop()
	}
	return l
}

// connect opens the table off the main thread, since that reads and writes the data folder.
func (l *lobby) connect(internet bool, open func(p2p.Options) (*p2p.Table, error)) {
	a, o, over := l.app, optionsOf(l.app, internet), l.over
	o.Keep = func(g *match.Game) error {
		err := keep(a.Library, g)
		if err == nil && over != nil && g.Over() {
			a.Loop.Post(func() { over(g) })
		}
		return err
	}
	l.internet = internet
	var remote *p2p.Table
	a.Do(func() (err error) {
		remote, err = open(o)
		return err
	}, func(err error) {
		switch {
		case err != nil:
			l.snap.Phase, l.snap.Ended = p2p.Ended, p2p.ProblemOf(err)
			l.show()
		case l.closed:
			putAway(a, remote)
		default:
			l.attach(remote)
		}
	})
}

func (l *lobby) attach(remote *p2p.Table) {
	l.remote = remote
	go func() {
		for range remote.Changed() {
			l.app.Loop.Post(func() {
				if l.remote == remote && !l.closed {
					l.follow()
				}
			})
		}
	}()
	l.follow()
}

func (l *lobby) rejoin(o p2p.Options) (*p2p.Table, error) { return p2p.Join(o, l.invited) }

// askForInternet takes the same table, or the same search for one, beyond the local network.
func (l *lobby) askForInternet() {
	a := l.app
	a.Sheets.Confirm(a.T("internet.ask"), options.InternetWarning(a), a.T("internet.agree"), func() {
		local, was := l.remote, l.snap
		local.Close()
		l.remote, l.snap = nil, p2p.Snapshot{Me: words.Nobody}
		l.connect(true, func(o p2p.Options) (*p2p.Table, error) {
			<-local.Done() // so that its port is free again, where seated guests will look
			if !was.Hosting {
				return l.rejoin(o)
			}
			tables := p2p.Unfinished(o.Dir)
			if at := slices.IndexFunc(tables, func(s p2p.Saved) bool { return s.Hosting && s.Code == was.Code }); at >= 0 {
				return p2p.Resume(o, tables[at])
			}
			return nil, p2p.ErrStorage
		})
		l.show()
	})
}

// show brings up the lobby or the game, whichever the table is at.
func (l *lobby) show() {
	a, s := l.app, &l.snap
	switch {
	case l.closed:
		return
	case l.page != nil && s.Phase == p2p.Lobby:
		a.Pages.PopTo(l)
	case l.page != nil:
		l.tell()
	case a.Pages.Top() != l:
	case s.Game != nil:
		a.Go(table.Show{Table: l.onlineTable, Opened: func(page shell.Page, inFront func() bool) { l.page, l.inFront = page, inFront }})
	default:
		a.Rebuild()
	}
	if l.page == nil {
		l.answerDoor(a.Pages.Top() != l || a.Window.Canvas().Overlays().Top() != nil)
		return
	}
	l.raiseNotice()
	l.watchersSheet.Rebuild()
	l.invitationSheet.Rebuild()
	// A sheet would take the striker out of the host's hand.
	l.answerDoor(!s.CanShoot || !l.gameInFront())
}

// gameInFront reports whether no sheet or other page covers the game's.
func (l *lobby) gameInFront() bool {
	return l.page != nil && l.inFront()
}

// InView keeps the screen on, since a sleeping phone drops off the network.
func (l *lobby) InView(inView bool) {
	if native.KeepAwake(inView); inView {
		l.app.Loop.Post(l.show)
	}
}

// Attended stops this player's clock while a phone has put the app away.
func (l *lobby) Attended(attended bool) {
	if l.remote == nil {
		return
	}
	if l.remote.Hold(!attended && fyne.CurrentDevice().IsMobile()); attended {
		l.remote.Reconnect()
	}
}

// Close keeps the table saved, unless the player has left it for good.
func (l *lobby) Close() {
	l.closed = true
	l.talk.stop()
	if l.bots.Stop(); l.remote != nil {
		putAway(l.app, l.remote)
	}
}

func (l *lobby) Back() bool {
	a, s := l.app, &l.snap
	company := l.seatsWhere(func(s p2p.Seat) bool { return s.Presence != p2p.Free && s.Presence != p2p.Here })
	switch {
	case s.Phase != p2p.Lobby || len(company) == 0 || s.Watching && !s.Hosting:
		l.leaveForGood()
	case s.Hosting:
		a.Sheets.Confirm(a.T("leave.title"), a.T("leave.host"), a.T("menu.leave"), l.leaveForGood)
	default:
		a.Sheets.Confirm(a.T("leave.title"), a.T("leave.seat"), a.T("menu.leave"), l.leaveForGood)
	}
	return true
}

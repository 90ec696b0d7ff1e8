package friends

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/play"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// lobby is the page of a table. It owns the table, and stays under the game
// page while a game is on.
type lobby struct {
	*table
	closed bool
	copied string // the link that is on the clipboard
}

func newLobby(a *shell.App, remote *p2p.Table, internet bool) *lobby {
	l := &lobby{table: &table{app: a, remote: remote, internet: internet, stopPhrase: func() {}}}
	l.update(l.redraw)
	changed := remote.Changed()
	go func() {
		for range changed {
			a.Loop.Post(l.follow)
		}
	}()
	a.Loop.Post(l.redraw)
	return l
}

func (l *lobby) follow() {
	switch {
	case l.closed:
	case l.update(l.redraw):
		l.redraw()
	case l.page != nil:
		l.page.ShowPose()
	}
}

// redraw shows the lobby or the game, whichever the table is at.
func (l *lobby) redraw() {
	a := l.app
	switch {
	case l.closed:
	case l.page != nil && l.snap.Phase == p2p.Lobby:
		a.PopTo(l)
	case l.page != nil:
		l.page.Sync()
		l.raise()
	case a.Top() != l:
	case l.snap.Game != nil:
		l.page = play.New(a, l.table)
		a.Push(l.page)
		l.raise()
	default:
		a.Rebuild()
	}
}

// InView keeps the screen on, since a sleeping phone drops off the network.
func (l *lobby) InView(inView bool) {
	l.app.Fyne.Driver().SetDisableScreenBlanking(inView)
	if inView {
		l.app.Loop.Post(l.redraw)
	}
}

func (l *lobby) Attended(attended bool) {
	if attended {
		l.remote.Reconnect()
	}
}

// Close keeps the table saved, unless the player has left it for good.
func (l *lobby) Close() {
	l.closed = true
	l.stopPhrase()
	l.remote.Close()
}

func (l *lobby) Back() bool {
	a := l.app
	company := l.seatsWhere(func(s p2p.Seat) bool { return s.Presence != p2p.Free && s.Presence != p2p.Here })
	switch {
	case l.snap.Phase != p2p.Lobby || len(company) == 0:
		l.leaveForGood()
	case l.snap.Hosting:
		a.Confirm(a.T("leave.title"), a.T("leave.host"), a.T("menu.leave"), l.leaveForGood)
	default:
		a.Confirm(a.T("leave.title"), a.T("leave.seat"), a.T("menu.leave"), l.leaveForGood)
	}
	return true
}

func (l *lobby) Build() fyne.CanvasObject {
	a, s := l.app, &l.snap
	switch s.Phase {
	case p2p.Finding:
		return l.waiting(a.T("lobby.finding"), a.Digits(s.Code), "")
	case p2p.Asking:
		return l.waiting(a.T("lobby.asking"), a.Digits(s.Check), a.T("lobby.asking-detail"))
	case p2p.Ended:
		return l.waiting(explain(a, s.Ended), "", "")
	}
	parts := []fyne.CanvasObject{l.phrase(), l.trouble()}
	for _, r := range s.Requests {
		parts = append(parts, l.request(r))
	}
	seats := []fyne.CanvasObject{a.Caption(words.Rules(a.Catalog, s.Rules))}
	for seat := range s.Seats {
		seats = append(seats, l.seatRow(seat))
	}
	parts = append(parts, a.Card(seats...), l.startButton(), l.invitation())
	return a.Document(a.Bar(a.T("lobby.title", "Code", a.Digits(s.Code)), l.Button()), parts...)
}

// waiting is the page of a guest who has no seat yet.
func (l *lobby) waiting(text, number, detail string) fyne.CanvasObject {
	a := l.app
	parts := []fyne.CanvasObject{a.Heading(text).Centred()}
	if number != "" {
		parts = append(parts, a.Text(number, 34).Bold().Centred().Lines(1))
	}
	if detail != "" {
		parts = append(parts, a.Body(detail).Centred())
	}
	return a.Document(a.Bar(a.T("join.title")), a.Card(parts...), l.trouble(), choiceButton(a, a.T("common.back"), l.leaveForGood))
}

// trouble says what to try when there is no connection.
func (l *lobby) trouble() fyne.CanvasObject {
	a, s := l.app, &l.snap
	switch {
	case s.Phase == p2p.Ended:
	case s.Trouble != "":
		return a.Note(explain(a, s.Trouble))
	case s.Phase == p2p.Lobby && !s.Connected:
		return a.Note(a.T("table.lost"))
	}
	return nil
}

func (l *lobby) request(r p2p.Request) fyne.CanvasObject {
	a := l.app
	return a.Spotlight(kit.Inset(kit.Margin, kit.Gap+2, kit.Column(kit.Gap,
		a.Heading(a.T("lobby.request", "Name", nameOrNot(a, r.Name))),
		kit.Row(kit.Gap, kit.Fill(a.Caption(a.T("lobby.request-check"))), a.Text(a.Digits(r.Check), 26).Bold()),
		kit.Grid(110, kit.Gap,
			a.Button(a.T("lobby.refuse"), nil, kit.Plain, func() { l.do(l.remote.Refuse(r.ID)) }),
			a.Button(a.T("lobby.accept"), theme.ConfirmIcon(), kit.Selected, func() { l.do(l.remote.Accept(r.ID)) }),
		),
	)))
}

func (l *lobby) startButton() fyne.CanvasObject {
	a := l.app
	if !l.snap.Hosting {
		return a.Body(a.T("lobby.wait-for-host")).In(a.Muted).Centred()
	}
	free := l.seatsWhere(func(s p2p.Seat) bool { return s.Presence == p2p.Free })
	start := func() {
		for _, seat := range free {
			l.do(l.remote.SeatBot(seat, a.Settings.Level))
		}
		l.do(l.remote.Start())
	}
	if len(free) > 0 {
		return choiceButton(a, a.N("lobby.start-with-bots", len(free)), start)
	}
	return a.Button(a.T("lobby.start"), theme.MediaPlayIcon(), kit.Primary, start)
}

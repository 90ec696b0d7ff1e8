package friends

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/part/files"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// lobby is the page of a table at which no game is on.
type lobby struct{ *visit }

func (l *lobby) Attended(attended bool) { l.attend(attended) }
func (l *lobby) Close()                 { l.end() }

// InView keeps the screen on, since a sleeping phone drops off the network.
func (l *lobby) InView(inView bool) {
	native.KeepAwake(inView)
	if inView {
		l.app.Loop.Post(l.show)
	}
}

func (l *lobby) Back() bool {
	a, s := l.app, &l.snap
	company := l.seatsWhere(func(s p2p.Seat) bool { return s.Afar() || s.Presence.Missing() })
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

func (l *lobby) Build() fyne.CanvasObject {
	a, s := l.app, &l.snap
	switch s.Phase {
	case "":
		return a.Document(a.Bar(""))
	case p2p.Finding:
		return l.waiting(a.T("lobby.finding"), a.Digits(s.Code), "")
	case p2p.Asking:
		return l.waiting(a.T("lobby.asking"), a.Digits(s.Check), a.T("lobby.asking-detail"))
	case p2p.Ended:
		return l.waiting(explain(a, s.Ended), "", "")
	}
	if !s.Hosting {
		status := a.T("lobby.wait-for-host")
		if s.Watching {
			status = a.T("lobby.watching")
		}
		return a.Document(a.Bar(a.T("lobby.title", "Code", a.Digits(s.Code)), l.phraseButton()),
			l.phraseNote(), l.trouble(), l.seats(), l.rules(), a.Body(status).In(a.Muted).Centred())
	}
	foot := l.firstRequest()
	if foot == nil {
		foot = l.startButton()
	}
	rest := kit.NewScroll(kit.Inset(kit.Tight, 0, kit.Column(kit.Gap, l.phraseNote(), l.reach(), l.byMessage(), l.seats(), l.rules())))
	return hostLayout(a.Bar(a.T("lobby.yours"), l.phraseButton()), l.invitation(), rest, foot)
}

// hostLayout keeps the invitation and the foot in view, and lets only the rest scroll.
func hostLayout(bar fyne.CanvasObject, invitation *invitationCard, rest, foot fyne.CanvasObject) fyne.CanvasObject {
	const widest, tallest, narrowestPair = 900, 620, 560
	// The margin is inside the scroller, which would clip an outline at its very edge.
	side := kit.Column(kit.Gap, kit.Fill(rest), kit.Inset(kit.Tight, 0, foot))
	return kit.Limit(widest, kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		top, width := kit.HeightOf(bar, size.Width-2*kit.Tight)+kit.Tight, size.Width-2*kit.Gap
		kit.Place(bar, kit.Tight, kit.Tight, size.Width-2*kit.Tight, top-kit.Tight)
		height := size.Height - top - kit.Gap
		invitation.stacked = size.Width >= narrowestPair
		if invitation.stacked {
			left, height := width*0.42, min(height, tallest)
			kit.Place(invitation.Container, kit.Gap, top, left, height)
			kit.Place(side, left+2*kit.Gap, top, width-left-kit.Tight, height)
			return
		}
		card := kit.HeightOf(invitation.Container, width)
		kit.Place(invitation.Container, kit.Gap, top, width, card)
		kit.Place(side, kit.Tight, top+card+kit.Gap, width+kit.Gap, height-card-kit.Gap)
	}}, bar, invitation.Container, side))
}

// waiting is the page of a guest who has no seat yet, or of a table that is no more.
func (l *lobby) waiting(text, number, detail string) fyne.CanvasObject {
	a := l.app
	title, parts := a.T("join.title"), []fyne.CanvasObject{a.Heading(text).Centred()}
	if l.snap.Phase == p2p.Ended {
		title = a.T("lobby.no-table")
	}
	if number != "" {
		parts = append(parts, a.Text(number, 34).Bold().Centred().Lines(1))
	}
	if detail != "" {
		parts = append(parts, a.Body(detail).Centred())
	}
	return a.Document(a.Bar(title), a.Card(parts...), l.trouble(), l.remedy(), l.byMessage(), choiceButton(a, a.T("common.back"), l.leaveForGood))
}

// trouble says what to try when there is no connection.
func (l *lobby) trouble() fyne.CanvasObject {
	a, s := l.app, &l.snap
	switch {
	case s.Phase == p2p.Ended:
	case s.HostOut:
		return a.Note(a.T("table.out", "Name", nameOrNot(a, s.Host.Name)))
	case s.Trouble != "":
		return a.Note(explain(a, s.Trouble))
	case s.Phase == p2p.Lobby && !s.Connected:
		return a.Note(a.T("table.lost"))
	}
	return nil
}

// remedy is a button for a guest's trouble, where one can help.
func (l *lobby) remedy() fyne.CanvasObject {
	a, s := l.app, &l.snap
	switch {
	case s.Reply != "":
		text, icon := files.ShareLabel(a, a.T("reply.copy"), theme.ContentCopyIcon())
		if l.copied == s.Reply {
			text, icon = a.T("reply.copied"), theme.ConfirmIcon()
		}
		return a.Button(text, icon, kit.Primary, l.sendReply)
	case !l.internet && (s.Trouble == p2p.ErrNeedsInternet || s.Trouble == p2p.ErrNotFound):
		return a.Button(a.T("internet.look"), theme.SearchIcon(), kit.Primary, l.askForInternet)
	}
	return nil
}

// byMessage offers the way that needs no network, where a distant friend is out of reach.
func (l *lobby) byMessage() fyne.CanvasObject {
	a, s := l.app, &l.snap
	cutOff := s.Reach == p2p.ReachNobody || s.Reach == p2p.ReachIPv6
	if !s.Hosting {
		distant := []p2p.Problem{p2p.ErrUnreachable, p2p.ErrNoPeers, p2p.ErrNoRelay, p2p.ErrNeedsIPv6, p2p.ErrNeedsReply, p2p.ErrOneNetwork}
		cutOff = s.Phase == p2p.Finding && (slices.Contains(distant, s.Trouble) || l.internet && s.Trouble == p2p.ErrNotFound)
	}
	if !cutOff || s.Booked || slices.ContainsFunc(s.Seats, p2p.Seat.Afar) {
		return nil
	}
	return a.Item(picture.Show(picture.Letter, 40), a.T("letter.instead"), a.T("start.message-detail"), func() {
		l.leaveForGood()
		a.Go(route.ByMessage{Rules: a.Settings.As(settings.ByMessage).GameRules()})
	})
}

// reach tells the host from where friends can come, and what to do if that is not far enough.
func (l *lobby) reach() fyne.CanvasObject {
	a, s := l.app, &l.snap
	var trouble fyne.CanvasObject
	switch s.Trouble {
	case p2p.ErrNoNetwork:
		return l.trouble()
	case p2p.ErrSilence, p2p.ErrUpdate: // the others are of the internet, which the reach tells
		trouble = l.trouble()
	}
	text := a.T(reachKey(s))
	switch s.Reach {
	case p2p.ReachNearby:
		return kit.Column(kit.Gap, trouble, a.Item(nil, a.T("reach.widen"), text, l.askForInternet))
	case p2p.ReachIPv6:
		return kit.Column(kit.Tight, trouble, a.Note(text), l.replyButton())
	}
	return kit.Column(kit.Gap, trouble, a.Note(text))
}

// rules names the game, and lets the host change it.
func (l *lobby) rules() fyne.CanvasObject {
	a, s := l.app, &l.snap
	game := words.Game(a.Catalog, s.Rules.Variant)
	detail := strings.TrimPrefix(words.Rules(a.Catalog, s.Rules), words.Dotted(game, ""))
	if detail == game {
		detail = words.GameAbout(a.Catalog, s.Rules.Variant)
	}
	if s.Can.SetRules {
		return a.Item(nil, game, detail, l.chooseRules)
	}
	return a.Card(kit.Column(0, a.Body(game).Bold(), a.Caption(detail)))
}

// chooseRules edits the settings, as the start page does, and hands them to the table when it closes.
func (l *lobby) chooseRules() {
	a := l.app
	if a.Settings.GameRules() != l.snap.Rules {
		a.Settings.Rules = l.snap.Rules
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			options.Game(a), options.Players(a), options.Length(a), options.Scoring(a), options.Queen(a), options.HouseRules(a),
			a.Button(a.T("common.ok"), nil, kit.Primary, s.Close),
		}
	}).OnClose = func() {
		// Posted, since the sheet may be closing because the page is.
		a.Loop.Post(func() {
			if !l.closed {
				l.do(l.remote.SetRules(a.Settings.GameRules()))
			}
		})
	}
}

func (l *lobby) startButton() fyne.CanvasObject {
	a := l.app
	free := l.seatsWhere(func(s p2p.Seat) bool { return s.Presence == p2p.Free })
	start := func() {
		for _, seat := range free {
			if err := l.remote.SeatBot(seat, a.Settings.Level); err != nil {
				l.do(err)
			}
		}
		l.do(l.remote.Start())
	}
	switch {
	case l.snap.Recovering:
		return choiceButton(a, a.T("table.recovering"), nil)
	case l.snap.Can.Start:
		return a.Button(a.T("lobby.start"), theme.MediaPlayIcon(), kit.Primary, start)
	case l.snap.Booked:
		return choiceButton(a, a.T("rematch.waiting", "Name", l.names(free)), nil)
	}
	return choiceButton(a, a.N("lobby.start-with-bots", len(free)), start)
}

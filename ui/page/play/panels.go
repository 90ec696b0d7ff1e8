package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// button has a face for when it can be used and one for when it cannot.
type button struct{ on, off fyne.CanvasObject }

func (b button) when(usable bool) fyne.CanvasObject {
	if usable {
		return b.on
	}
	return b.off
}

// buttons outlive the panels, since a button replaced between press and release loses the click.
type buttons struct {
	pause, mute, turn, placed fyne.CanvasObject
	hint, slip, again         button
}

func (p *Page) newButtons() buttons {
	a := p.app
	both := func(key string, icon fyne.Resource, tapped func()) button {
		return button{a.IconButton(a.T(key), icon, kit.Quiet, tapped), a.IconButton(a.T(key), icon, kit.Quiet, nil)}
	}
	name, icon := a.T("play.mute"), theme.VolumeUpIcon()
	if a.Settings.Muted {
		name, icon = a.T("play.unmute"), kit.MutedIcon()
	}
	return buttons{
		pause:  a.IconButton(a.T("play.pause"), theme.MediaPauseIcon(), kit.Quiet, p.openMenu),
		mute:   a.IconButton(name, icon, kit.Quiet, func() { shell.Set(a, &a.Settings.Muted)(!a.Settings.Muted) }),
		turn:   a.IconButton(a.T("play.turn-board"), theme.ViewRefreshIcon(), kit.Quiet, p.turnBoard),
		placed: a.Button(a.T("placing.done"), theme.ConfirmIcon(), kit.Primary, p.finishPlacing),
		hint:   both("hint.button", kit.HintIcon(), p.askHint),
		slip:   both("slip.title", theme.ContentUndoIcon(), p.askToTakeBack),
		again:  both("play.again", kit.AgainIcon(), p.watchAgain),
	}
}

// turnBoard lets someone who watches look from the next seat.
func (p *Page) turnBoard() {
	players := p.shown.Position().Rules.Players
	for seat := range players {
		if match.EdgeOf(players, seat) == p.stage.View.Bottom() {
			p.stage.View.SetBottom(match.EdgeOf(players, (seat+1)%players))
			break
		}
	}
	p.refresh()
}

// refresh brings all that stands round the board up to date.
func (p *Page) refresh() {
	if p.app.Pages.Top() != p || len(p.places) != p.shown.Position().Rules.Players {
		return
	}
	s, points := p.state()
	cast := p.cast()
	for seat, place := range p.places {
		side := s.Rules.Side(seat)
		who := sitter{
			name: cast.Name(seat), colour: s.CoinsOf(side), held: s.Held[side].Set(), dues: s.Dues[side], points: points[side],
			active: seat == p.actor(&s), away: p.company != nil && p.company.Away(seat), side: p.sideOf(seat), quarters: p.quartersFor(seat),
		}
		if s.Queen.State == rules.Covered && s.Queen.Side == side {
			who.held |= rules.TheQueen
		}
		if who.quarters == 2 {
			who.message = p.farMessage(&s, cast, seat)
		}
		place.seat(who, p.faceOf(seat))
	}
	p.app.Layers.Change(func() {
		p.top.Set(p.bar(&s, cast))
		p.foot.Set(p.status(&s, cast))
	})
}

// actor returns the seat that everyone is waiting for, if there is one.
func (p *Page) actor(s *rules.State) int {
	if s.Over() || p.betweenBoards() {
		return words.Nobody
	}
	if seat, coins := s.Placer(); coins != 0 && p.phase != playingFilm {
		return seat
	}
	return s.Turn
}

func (p *Page) faceOf(seat int) fyne.Resource {
	return roster.Faces(p.shown.Players(), p.table.Seated())[seat]
}

func (p *Page) bar(s *rules.State, cast words.Cast) fyne.CanvasObject {
	a := p.app
	title := a.T("play.board", "N", a.Number(s.Board))
	if s.Rules.Length == rules.Match && s.Board <= rules.GameBoards {
		title = a.T("play.board-of", "N", a.Number(s.Board), "Total", a.Number(rules.GameBoards))
	}
	detail := kit.Row(0, kit.Fill(a.Caption(words.Game(a.Catalog, s.Rules.Variant)).Lines(1)))
	if s.Rules.HasQueen() {
		queen := a.Caption(cast.Queen(s.Queen)).Lines(1)
		if s.Queen.State == rules.Waiting {
			queen.In(a.Alert).Bold()
		}
		detail = kit.Row(kit.Tight, a.Disc(art.Queen, 15), kit.Fill(queen))
	}
	var extra fyne.CanvasObject
	switch {
	case p.company != nil:
		extra = p.company.Button()
	case p.offersHints():
		extra = p.buttons.hint.when(p.mayHint())
	}
	// The sound is in the menu too, so its button is the first to give way.
	mute := kit.Stack(p.buttons.mute)
	row := kit.Row(0, p.buttons.pause, kit.Fill(kit.Column(-4, a.Body(title).Bold().Lines(1), detail)), extra, mute)
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		mute.Hidden = size.Width < 270*a.TextScale && extra != nil
		kit.Place(row, 0, 0, size.Width, size.Height)
	}}, row)
}

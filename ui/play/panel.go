package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// buttons outlive the panels, since a button replaced between press and release loses the click.
type buttons struct{ pause, mute, hint, noHint, company fyne.CanvasObject }

func (p *Page) newButtons() buttons {
	a := p.app
	name, icon := a.T("play.mute"), theme.VolumeUpIcon()
	if a.Settings.Muted {
		name, icon = a.T("play.unmute"), theme.VolumeMuteIcon()
	}
	b := buttons{
		pause:  a.IconButton(a.T("play.pause"), theme.MediaPauseIcon(), kit.Quiet, p.openMenu),
		mute:   a.IconButton(name, icon, kit.Quiet, func() { shell.Set(a, &a.Settings.Muted)(!a.Settings.Muted) }),
		hint:   a.IconButton(a.T("hint.button"), kit.HintIcon(), kit.Quiet, p.askHint),
		noHint: a.IconButton(a.T("hint.button"), kit.HintIcon(), kit.Quiet, nil),
	}
	if p.company != nil {
		b.company = p.company.Button()
	}
	return b
}

// refresh makes the panels around the board anew.
func (p *Page) refresh() {
	if p.app.Top() != p {
		return
	}
	s, cast := p.state(), p.cast()
	cards := make([]fyne.CanvasObject, s.Rules.Sides())
	for side := range cards {
		cards[side] = p.card(&s, cast, side)
	}
	// Upright, a phone takes two or three cards in a row; sideways, one or two.
	cell, gap := map[int]float32{2: 150, 3: 100, 4: 126}[len(cards)], float32(kit.Tight)
	if p.roomy {
		cell, gap = 400, kit.Gap
	}
	p.app.Change(func() {
		p.head.Set(kit.Column(gap, p.bar(&s, cast), kit.Grid(cell, kit.Tight+2, cards...)))
		p.foot.Set(p.status(&s, cast))
	})
}

func (p *Page) bar(s *rules.State, cast words.Cast) fyne.CanvasObject {
	a := p.app
	title := a.T("play.board", "N", a.Number(s.Board))
	if s.Rules.Length == rules.Match && s.Board <= rules.GameBoards {
		title = a.T("play.board-of", "N", a.Number(s.Board), "Total", a.Number(rules.GameBoards))
	}
	queen := a.Caption(cast.Queen(s.Queen)).Lines(1)
	if s.Queen.State == rules.Waiting {
		queen.In(a.Alert).Bold()
	}
	extra := p.buttons.company
	switch {
	case p.mayHint():
		extra = p.buttons.hint
	case p.offersHints():
		extra = p.buttons.noHint
	}
	return kit.Row(0,
		p.buttons.pause,
		kit.Fill(kit.Column(-3, a.Body(title).Bold().Lines(1), kit.Row(kit.Tight, a.Disc(art.Queen, 15), kit.Fill(queen)))),
		extra, p.buttons.mute,
	)
}

// card shows one side: who, which colour, coins down, dues, the queen and the score.
func (p *Page) card(s *rules.State, cast words.Cast, side int) fyne.CanvasObject {
	a := p.app
	name, score, coin, padding := float32(14), float32(22), float32(26), float32(kit.Tight)
	if p.roomy {
		name, score, coin, padding = 17, 32, 40, kit.Gap
	}
	var lines []fyne.CanvasObject
	for _, seat := range cast.Seats(side) {
		label := a.Text(cast.Name(seat), name)
		if p.company != nil && p.company.Away(seat) {
			label.In(a.Alert)
		}
		var where fyne.CanvasObject
		if s.Rules.Players > 2 {
			where = a.Seat(int(match.EdgeOf(s.Rules.Players, seat)-p.view.Bottom()), seat == s.Turn && !s.Over())
		}
		lines = append(lines, kit.Row(kit.Tight, where, kit.Fill(label.Bold().Lines(1))))
	}
	content := kit.Inset(padding+3, padding, kit.Row(padding,
		p.coin(s, side, coin), kit.Fill(kit.Column(-2, append(lines, p.holdings(s, side))...)),
		a.Text(a.Number(s.Scores[side]), score).Bold().Lines(1),
	))
	if side == s.Shooter() && !s.Over() {
		return a.Spotlight(content)
	}
	return kit.Panel(a.Theme.Card, a.Line, content)
}

// holdings counts a side's coins and dues and, where there is room, lays the coins out.
func (p *Page) holdings(s *rules.State, side int) fyne.CanvasObject {
	a := p.app
	facts, ink := []string{a.T("play.down", "N", a.Number(s.Held[side].Len()))}, a.Muted
	if s.Dues[side] > 0 {
		facts, ink = append(facts, a.N("play.dues", s.Dues[side])), a.Alert
	}
	var tray []fyne.CanvasObject
	size, gap := float32(16), float32(0)
	if p.roomy {
		size, gap = 20, -3
		if s.Held[side].Len() > 9 {
			gap = -11
		}
		for _, id := range s.Held[side].IDs() {
			tray = append(tray, a.Disc(art.KindOf(id), size))
		}
	}
	if s.Queen.State == rules.Covered && s.Queen.Side == side {
		tray = append(tray, a.Disc(art.Queen, size))
	}
	return kit.Row(0, kit.Fill(a.Caption(words.Dotted(facts...)).In(ink).Lines(1)), kit.Row(gap, tray...))
}

// coin shows a side's colour, or is nil in a game where sides have none.
func (p *Page) coin(s *rules.State, side int, size float32) fyne.CanvasObject {
	switch s.CoinsOf(side) {
	case rules.Whites:
		return p.app.Disc(art.White, size)
	case rules.Blacks:
		return p.app.Disc(art.Black, size)
	}
	return nil
}

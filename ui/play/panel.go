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
	cell := float32(126)
	if len(cards) == 3 {
		cell = 100
	}
	p.app.Change(func() {
		p.head.Set(kit.Column(kit.Tight, p.bar(&s, cast), kit.Grid(cell, kit.Tight+2, cards...)))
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

	var extra fyne.CanvasObject
	switch {
	case p.company != nil:
		extra = p.company.Button()
	case p.mayHint():
		extra = a.IconButton(a.T("hint.button"), kit.HintIcon(), kit.Quiet, p.askHint)
	case p.offersHints():
		extra = a.IconButton(a.T("hint.button"), kit.HintIcon(), kit.Quiet, nil)
	}
	name, icon := a.T("play.mute"), theme.VolumeUpIcon()
	if a.Settings.Muted {
		name, icon = a.T("play.unmute"), theme.VolumeMuteIcon()
	}
	return kit.Row(0,
		a.IconButton(a.T("play.pause"), theme.MediaPauseIcon(), kit.Quiet, p.openMenu),
		kit.Fill(kit.Column(-3, a.Body(title).Bold().Lines(1), kit.Row(kit.Tight, a.Disc(art.Queen, 15), kit.Fill(queen)))),
		extra,
		a.IconButton(name, icon, kit.Quiet, func() { shell.Set(a, &a.Settings.Muted)(!a.Settings.Muted) }),
	)
}

// card shows one side: who, which colour, coins down, dues, the queen and the score.
func (p *Page) card(s *rules.State, cast words.Cast, side int) fyne.CanvasObject {
	a := p.app
	facts, ink := []string{a.T("play.down", "N", a.Number(s.Held[side].Len()))}, a.Muted
	if s.Dues[side] > 0 {
		facts, ink = append(facts, a.N("play.dues", s.Dues[side])), a.Alert
	}
	var queen fyne.CanvasObject
	if s.Queen.State == rules.Covered && s.Queen.Side == side {
		queen = a.Disc(art.Queen, 16)
	}
	var lines []fyne.CanvasObject
	for _, seat := range cast.Seats(side) {
		name := cast.Name(seat)
		if p.company != nil && p.company.Status(seat) != "" {
			name = words.Dotted(name, p.company.Status(seat))
		}
		var where fyne.CanvasObject
		if s.Rules.Players > 2 {
			where = a.Seat(int(match.EdgeOf(s.Rules.Players, seat)-p.view.Bottom()), seat == s.Turn && !s.Over())
		}
		lines = append(lines, kit.Row(kit.Tight, where, kit.Fill(a.Text(name, 14).Bold().Lines(1))))
	}
	lines = append(lines, kit.Row(2, kit.Fill(a.Caption(words.Dotted(facts...)).In(ink).Lines(1)), queen))

	content := kit.Inset(kit.Gap-2, kit.Tight, kit.Row(kit.Tight,
		p.coin(s, side, 26), kit.Fill(kit.Column(-2, lines...)), a.Text(a.Number(s.Scores[side]), 22).Bold().Lines(1),
	))
	if side == s.Shooter() && !s.Over() {
		return a.Spotlight(content)
	}
	return kit.Panel(a.Theme.Card, a.Line, content)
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

// status is what stands under the board: whose turn, the last ruling, and any help.
func (p *Page) status(s *rules.State, cast words.Cast) fyne.CanvasObject {
	a := p.app
	last := p.shown.Last()
	turn := cast.Turn(s.Turn, p.phase != playingFilm && last.Kind == match.Stroke && last.Move.Ruling.Reasons.Has(rules.ShootAgain))
	if s.Over() {
		turn = cast.Victory(words.Winners(s))
	}
	var sentence string
	if p.said != nil {
		sentence = cast.Entry(p.said)
	}
	if sentence == "" && !s.Broken {
		sentence = a.T(map[rules.Scoring]string{rules.ByColour: "play.break-colour", rules.ByPoints: "play.break-points"}[s.Rules.Scoring])
	}

	help := p.table.Notice()
	text := p.tip()
	switch {
	case p.hint.advice != nil:
		text = words.Advice(a.Catalog, *p.hint.advice)
	case p.hint.cancel != nil:
		text = a.T("hint.thinking")
	}
	if help == nil && text != "" {
		help = a.Note(text)
	}
	return kit.Squeeze(kit.Tight,
		kit.Middle(kit.Row(kit.Gap-2, p.coin(s, s.Shooter(), 24), kit.Fill(a.Heading(turn).Lines(1)))),
		a.Body(sentence).Centred(), help,
	)
}

// tip returns the lesson for one of a player's first few strokes.
func (p *Page) tip() string {
	tips := []string{"tip.place-pull", "tip.cancel", "tip.fine", "tip.keys"}
	if fyne.CurrentDevice().IsMobile() {
		tips = tips[:3]
	}
	if seen := p.app.Settings.TipsSeen; p.phase == asking && seen < len(tips) {
		return p.app.T(tips[seen])
	}
	return ""
}

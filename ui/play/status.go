package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/words"
)

// status is what stands under the scores: whose turn, the last ruling, and any help.
func (p *Page) status(s *rules.State, cast words.Cast) fyne.CanvasObject {
	a := p.app
	last := p.shown.Last()
	if p.phase == playingFilm {
		last = p.shown.Prev().Last()
	}
	turn := cast.Turn(s.Turn, last.Move.Ruling.Reasons.Has(rules.ShootAgain))
	coin := p.coin(s, s.Shooter(), 24)
	switch {
	case s.Over():
		coin, turn = nil, a.T("result.game-over")
	case s.Board < p.shown.Position().Board && p.phase != playingFilm:
		coin, turn = nil, a.T("result.board-over", "N", a.Number(s.Board))
	}
	heading := kit.Middle(kit.Row(kit.Gap-2, coin, kit.Fill(a.Heading(turn).Lines(1))))
	sentence, help := a.Body(p.sentence(s, cast)).Centred(), p.help()
	if p.roomy {
		now := kit.Column(kit.Gap, heading, sentence, help)
		return kit.Column(kit.Margin, kit.Inset(0, kit.Gap, now), kit.Fill(p.earlier(cast)))
	}
	if _, urgent := help.(*kit.Button); urgent {
		return kit.Column(kit.Tight, heading, help)
	}
	if help != nil && p.shown.Strokes() == 0 { // there is no ruling yet to make room for
		return kit.Squeeze(kit.Tight, heading, help)
	}
	return kit.Squeeze(kit.Tight, heading, sentence, help)
}

func (p *Page) sentence(s *rules.State, cast words.Cast) string {
	switch {
	case p.said != nil && p.said.Len() > 0:
		return cast.Entry(p.said)
	case s.Rules.Scoring == rules.ByColour:
		return p.app.T("play.break-colour")
	}
	return p.app.T("play.break-points")
}

func (p *Page) help() fyne.CanvasObject {
	a := p.app
	switch notice := p.table.Notice(); {
	case p.hint.advice != nil:
		return a.Note(words.Advice(a.Catalog, *p.hint.advice))
	case p.hint.cancel != nil:
		return a.Note(a.T("hint.thinking"))
	case notice != nil:
		return notice
	case p.tip() != "":
		return a.Note(p.tip())
	}
	return nil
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

// earlier lists the rulings before the last on this board, as many as fit.
func (p *Page) earlier(cast words.Cast) fyne.CanvasObject {
	const most = 6
	a := p.app
	lines := []fyne.CanvasObject{a.Rule()}
	for g := p.said; g != nil && len(lines) <= most; g = g.Prev() {
		e := g.Last()
		if g == p.said || e.Kind != match.Stroke {
			continue
		}
		if e.Move.Ruling.Racked() {
			break
		}
		number := kit.Fixed(28*a.TextScale, 18*a.TextScale, a.Caption(a.Number(g.Strokes())).Bold().Lines(1))
		lines = append(lines, kit.Row(kit.Tight, number, kit.Fill(a.Caption(cast.Entry(g)))))
	}
	if len(lines) == 1 {
		return nil
	}
	return kit.AsManyAsFit(kit.Gap, lines...)
}

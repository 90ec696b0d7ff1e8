package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/coach"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

func (p *Page) showResult() {
	if !p.inView || p.result.IsOpen() {
		return
	}
	p.result = p.app.Open(p.resultParts)
	p.result.OnBack = p.nextBoard
	if p.shown.Over() {
		p.result.OnBack = p.leave
	}
}

// chime is glad unless everyone at this device has lost.
func (p *Page) chime(r *rules.Ruling) {
	p.app.Sound.Chime(slices.ContainsFunc(p.people(), func(seat int) bool {
		side := r.Next.Rules.Side(seat)
		if r.Next.Over() {
			return r.Next.Winners[side]
		}
		return r.Result.Winner == side || r.Result.Ending == rules.AllDown
	}))
}

func (p *Page) resultParts(*shell.Sheet) []fyne.CanvasObject {
	a, cast, g := p.app, p.cast(), p.shown
	before, now := &g.Prev().Position().State, &g.Position().State
	e := g.Last()
	result := &e.Move.Ruling.Result

	title, reason := cast.BoardTitle(before, result), cast.BoardReason(before, result)
	if g.Over() {
		title = cast.Victory(now.WinningSides())
	}
	if e.Kind == match.Resign {
		reason, result = cast.Entry(g), nil
	}
	parts := []fyne.CanvasObject{kit.Column(2, a.Text(title, 22).Bold().Centred(), a.Body(reason).In(a.Muted).Centred())}
	for side := range now.Rules.Sides() {
		parts = append(parts, p.resultRow(before, now, result, side))
	}
	if e.Move.Ruling.Reasons.Has(rules.LeadShared) {
		parts = append(parts, a.Note(a.T("result.lead-shared")))
	}

	home := a.Button(a.T("result.home"), theme.HomeIcon(), kit.Plain, p.leave)
	if !g.Over() {
		return append(parts, a.Button(a.T("result.next"), nil, kit.Primary, p.nextBoard), home)
	}
	rematch := a.Button(a.T("result.rematch"), theme.MediaReplayIcon(), kit.Primary, func() {
		p.table.Rematch()
		p.Sync()
	})
	review := a.Button(a.T("review.title"), kit.HintIcon(), kit.Plain, func() { a.Push(coach.Review(a, g)) })
	return append(parts, p.table.Notice(), rematch, kit.Grid(120, kit.Gap, review, home))
}

// resultRow shows how a side's score came about. result is nil after a resignation.
func (p *Page) resultRow(before, now *rules.State, result *rules.Result, side int) fyne.CanvasObject {
	a, cast := p.app, p.cast()
	lines := []fyne.CanvasObject{a.Body(cast.SideName(side)).Bold()}
	won := now.Winners[side]
	if result != nil {
		won = won || !now.Over() && result.Winner == side
		lines = append(lines, a.Text(cast.Sum(before, result, side), 14))
		if before.Board > 1 {
			lines = append(lines, a.Caption(a.T("sum.total",
				"Before", a.Number(before.Scores[side]), "Board", a.Number(result.Points(side)), "Total", a.Number(now.Scores[side]))))
		}
	}
	row := kit.Inset(kit.Gap+2, kit.Gap-2, kit.Row(kit.Gap,
		p.coin(before, side, 30), kit.Fill(kit.Column(0, lines...)), a.Text(a.Number(now.Scores[side]), 28).Bold().Lines(1),
	))
	if won {
		return a.Spotlight(row)
	}
	return kit.Panel(a.Page, a.Line, row)
}

package scorer

import (
	"fyne.io/fyne/v2"

	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// askUmpire offers what is decided off the board. All but conceding can be undone, so only that asks again.
func (p *page) askUmpire() {
	a := p.app
	p.clock.halt()
	p.show()
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := p.cast()
		scores := words.Scores(a.Catalog, p.game.Position().Scores[:cast.Rules.Sides()])
		var points, concessions []fyne.CanvasObject
		for side := range cast.Rules.Sides() {
			seat, name := cast.Seats(side)[0], cast.SideName(side)
			points = append(points, a.Button(a.T("scorer.point", "Name", name), nil, kit.Plain, s.Then(func() { p.advance(p.game.Award(seat)) })))
			if text := a.T("scorer.concedes", "Name", name); cast.Rules.Sides() == 2 {
				concessions = append(concessions, a.Button(text, nil, kit.Plain, s.Then(func() {
					a.Sheets.Confirm(text, a.T("scorer.concede-detail", "Name", cast.SideName(1-side)), a.T("club.go-ahead"), func() { p.advance(p.game.Resign(seat)) })
				})))
			}
		}
		var callTime, draw fyne.CanvasObject
		if stopped, err := p.game.CallTime(); err == nil && p.needsWinner && len(stopped.Position().WinningSides()) > 1 {
			callTime = a.Note(a.T("scorer.level"))
		} else {
			callTime = a.Item(nil, a.T("scorer.time"), a.T("scorer.time-detail", "Scores", scores), s.Then(func() { p.advance(p.game.CallTime()) }))
		}
		if !p.needsWinner {
			draw = a.Item(nil, a.T("scorer.draw"), a.T("scorer.draw-detail"), s.Then(func() { p.advance(p.game.AgreeDraw()) }))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("scorer.umpire")), callTime, draw,
			kit.Grid(140*a.TextScale, kit.Gap, points...), kit.Grid(140*a.TextScale, kit.Gap, concessions...),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

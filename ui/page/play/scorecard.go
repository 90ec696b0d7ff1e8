package play

import (
	"fyne.io/fyne/v2"

	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
)

// showScorecard lists what each side scored on each board that the player has seen end.
func (p *Page) showScorecard() {
	a, g := p.app, p.head.Settled()
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast, now := p.company(), g.Position()
		row := func(first fyne.CanvasObject, cell func(side int) fyne.CanvasObject) fyne.CanvasObject {
			cells := []fyne.CanvasObject{kit.Fixed(62*a.TextScale, 24*a.TextScale, first)}
			for side := range now.Rules.Sides() {
				cells = append(cells, kit.Fill(cell(side)))
			}
			return kit.Row(kit.Tight, cells...)
		}
		rows := []fyne.CanvasObject{row(kit.Stack(), func(side int) fyne.CanvasObject {
			var faces []fyne.CanvasObject
			for _, seat := range cast.Seats(side) {
				faces = append(faces, emblem.Picture(cast.faces[seat], 30))
			}
			return kit.Column(2, kit.Middle(kit.Row(-kit.Gap, faces...)), a.Text(cast.SideName(side), 12).Bold().Centred())
		}), a.Rule()}
		for _, end := range g.Boards() {
			ruling := end.Last().Move.Ruling
			rows = append(rows, row(a.Caption(a.T("play.board", "N", a.Number(ruling.Final.Board))).Lines(1), func(side int) fyne.CanvasObject {
				return p.boardScore(&ruling.Result, side)
			}))
		}
		rows = append(rows, a.Rule(), row(a.Body(a.T("scorecard.total")).Bold().Lines(1), func(side int) fyne.CanvasObject {
			return a.Title(a.Number(now.Scores[side])).Centred().Lines(1)
		}))
		return []fyne.CanvasObject{a.Title(a.T("scorecard.title")), kit.Column(kit.Tight, rows...), a.Button(a.T("common.ok"), nil, kit.Primary, s.Close)}
	})
}

// boardScore is a side's points for one board, with the queen beside them if it had her.
func (p *Page) boardScore(r *rules.Result, side int) fyne.CanvasObject {
	a := p.app
	points := a.Body(a.Number(r.Points(side))).Lines(1)
	points.In(a.Muted)
	if r.Points(side) > 0 {
		points.In(a.Ink).Bold()
	}
	var queen fyne.CanvasObject
	if r.QueenSide == side {
		queen = a.Disc(art.Queen, 15)
	}
	return kit.Middle(kit.Row(2, points, queen))
}

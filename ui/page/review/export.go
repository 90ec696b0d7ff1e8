package review

import (
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/clip"
	"carrom/ui/part/files"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// offerClip asks whether to save the stroke shown, or its whole turn, as a GIF.
func (r *replay) offerClip() {
	r.pause()
	a, index := r.app, min(r.index, len(r.strokes)-1)
	turn := coach.Turn(r.strokes, index)
	turn = turn[:min(len(turn), clip.MaxStrokes)]
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var whole fyne.CanvasObject
		if len(turn) > 1 {
			whole = a.Button(a.T("clip.turn", "Strokes", a.N("history.strokes", len(turn))), nil, kit.Plain, s.Then(func() { r.makeClip(turn) }))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("clip.title")), a.Body(a.T("clip.about")),
			a.Button(a.T("clip.stroke"), nil, kit.Primary, s.Then(func() { r.makeClip(r.strokes[index : index+1]) })), whole,
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

func (r *replay) makeClip(strokes []*match.Game) {
	a, bottom := r.app, r.View.Bottom()
	progress := a.Meter(a.Accent, 0.03)
	sheet := a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Title(a.T("clip.making")), progress.Container, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close)}
	})
	sheet.OnClose = r.Job.Stop
	name := fmt.Sprintf("carrom-%s-%d.gif", r.game.Header().Started.Local().Format("2006-01-02"), numberOf(strokes[0]))
	captions := []image.Image{r.caption(&strokes[0].Prev().Position().State, strokes[0])}
	for _, g := range strokes {
		ruling := g.Last().Move.Ruling
		after := ruling.Final
		if ruling.Reasons.Has(rules.BoardOver) {
			after.Scores, after.Held, after.Queen = ruling.Next.Scores, [rules.MaxPlayers]rules.Pile{}, rules.Queen{}
		}
		captions = append(captions, r.caption(&after, g))
	}
	r.Job.Start(a.Loop, func(ctx context.Context) func() {
		data, err := clip.Captioned(ctx, strokes, captions, bottom, func(done, total int) {
			a.Loop.Post(func() { progress.Set(float64(done) / float64(total)) })
		})
		return func() {
			sheet.Close()
			if err != nil {
				a.Troubles.Complain(a.T("trouble.file-save"), err)
				return
			}
			files.Share(a, name, data, func() { a.Sheets.Tell(a.T("clip.saved"), a.T("clip.send")) })
		}
	})
}

// caption shows each side's name and points, with the shooter's in gold. Nobody is "you" in a photograph that is sent to others.
func (r *replay) caption(s *rules.State, g *match.Game) image.Image {
	a, cast := r.app, reader{r.app, words.Nobody}.castOf(g)
	var sides []fyne.CanvasObject
	for side := range s.Rules.Sides() {
		ink := look.RGB(0xF5EBDC)
		if side == s.Rules.Side(g.Last().Seat) {
			ink = look.RGB(0xF4B84C)
		}
		sides = append(sides, kit.Fill(kit.Column(-4,
			a.Text(cast.SideName(side), 16/a.TextScale).In(ink).Centred().Lines(1),
			kit.Middle(kit.Row(kit.Tight, stage.Colour(a.Kit, s.CoinsOf(side), 20), a.Text(a.Number(s.Running(side)), 22/a.TextScale).Bold().In(ink).Lines(1))),
		)))
	}
	var photograph canvas.Image
	kit.Photograph(&photograph, kit.Row(kit.Gap, sides...), fyne.NewSize(clip.Side, clip.CaptionHeight), software.NewCanvas(), 0)
	return photograph.Image
}

package coach

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/match"
	"carrom/ui/coach/clip"
	"carrom/ui/files"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// offerClip asks whether to save the stroke shown, or its whole turn, as a GIF.
func (r *replay) offerClip() {
	r.pause()
	a, index := r.app, min(r.index, len(r.strokes)-1)
	turn := coach.Turn(r.strokes, index)
	turn = turn[:min(len(turn), clip.MaxStrokes)]
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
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
	progress := newMeter(a, a.Accent, 0.03)
	sheet := a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Title(a.T("clip.making")), progress.Container, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close)}
	})
	sheet.OnClose = r.Job.Stop
	name := fmt.Sprintf("carrom-%s-%d.gif", r.game.Header().Started.Local().Format("2006-01-02"), strokes[0].Strokes())
	r.Job.Start(a.Loop, func(ctx context.Context) func() {
		data, err := clip.Encode(ctx, strokes, bottom, func(done, total int) {
			a.Loop.Post(func() { progress.set(float64(done) / float64(total)) })
		})
		return func() {
			sheet.Close()
			if err != nil {
				a.Complain(a.T("trouble.file-save"), err)
				return
			}
			files.Save(a, name, data, func() { a.Tell(a.T("clip.saved"), a.T("clip.send")) })
		}
	})
}

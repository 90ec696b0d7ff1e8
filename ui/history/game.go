package history

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/ui/coach"
	"carrom/ui/files"
	"carrom/ui/kit"
	"carrom/ui/play"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Open reads a record from outside, closes the reader, adds the game to the
// history and shows it. The file itself is never changed.
func Open(a *shell.App, r io.ReadCloser) {
	a.Loop.Go(func() func() {
		g, err := match.Read(r)
		_ = r.Close() // it was only read
		return func() {
			switch {
			case err == nil:
				adopt(a, g)
			case g == nil || g.Strokes() == 0:
				a.Complain(a.T("trouble.file-open"), err)
			default:
				text := a.Explain(err) + "\n" + a.N("history.sound-part", g.Strokes())
				a.Confirm(a.T("history.damaged"), text, a.T("history.open-part"), func() { adopt(a, g) })
			}
		}
	})
}

func adopt(a *shell.App, g *match.Game) {
	id, err := a.Store.Import(g)
	reload(a)
	show(a, id, g)
	if err != nil {
		a.Complain(a.T("history.not-kept"), err)
	}
}

// reload has the page in view, which may list games or offer one, look at the store again.
func reload(a *shell.App) {
	if w, ok := a.Top().(interface{ Reload() }); ok {
		w.Reload()
	}
}

// show tells how a game stands and offers what can be done with it. id is
// empty for a game that is not in the store.
func show(a *shell.App, id string, g *match.Game) {
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		h, p := g.Header(), g.Position()
		cast := words.CastOf(a.Catalog, h.Rules, h.Players)
		state := a.T("history.stops", "N", a.Number(p.Board))
		var resume, remove fyne.CanvasObject
		if g.Over() {
			state = cast.Victory(p.WinningSides())
		} else if id != "" {
			resume = a.Button(a.T("start.continue"), theme.MediaPlayIcon(), kit.Primary, func() { play.Continue(a, id) })
		}
		if id != "" {
			remove = a.Button(a.T("history.delete"), theme.DeleteIcon(), kit.Plain, func() { confirmDelete(a, s, id) })
		}
		return []fyne.CanvasObject{
			kit.Column(2,
				a.Title(cast.Sides()), a.Text(words.Scores(a.Catalog, p.Scores[:h.Rules.Sides()]), 26).Bold(), a.Body(state),
				a.Caption(words.Dotted(a.Date(h.Started.Local()), a.N("history.strokes", g.Strokes()), words.Rules(a.Catalog, h.Rules))),
			),
			resume,
			kit.Grid(130*a.TextScale, kit.Gap-2,
				a.Button(a.T("replay.title"), theme.MediaReplayIcon(), kit.Plain, func() { a.Push(coach.Replay(a, g)) }),
				a.Button(a.T("review.title"), kit.HintIcon(), kit.Plain, func() { a.Push(coach.Review(a, g)) }),
				a.Button(a.T("history.export"), theme.DocumentSaveIcon(), kit.Plain, func() { files.Export(a, g) }),
				remove,
			),
			a.Button(a.T("common.back"), nil, kit.Quiet, s.Close),
		}
	})
}

func confirmDelete(a *shell.App, s *shell.Sheet, id string) {
	a.Confirm(a.T("history.delete-title"), a.T("history.delete-detail"), a.T("history.delete"), func() {
		s.Close()
		if err := a.Store.Delete(id); err != nil {
			a.Complain(a.T("trouble.move"), err)
		}
		reload(a)
	})
}

package history

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/rules"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/page/coach"
	"carrom/ui/page/play"
	"carrom/ui/page/scorer"
	"carrom/ui/part/files"
	"carrom/ui/part/ownseat"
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
			case g == nil || g.LastRuled() == nil:
				a.Complain(a.T("trouble.file-open"), err)
			default:
				text := a.Explain(err) + "\n" + soundPart(a, g)
				a.Confirm(a.T("history.damaged"), text, a.T("history.open-part"), func() { adopt(a, g) })
			}
		}
	})
}

func soundPart(a *shell.App, g *match.Game) string {
	if g.Header().Wood {
		return a.N("history.sound-boards", len(g.Boards()))
	}
	return a.N("history.sound-part", g.Strokes())
}

func adopt(a *shell.App, g *match.Game) {
	a.Disk.Do(func() func() {
		id, err := a.Store.Import(g)
		return func() {
			reload(a)
			show(a, id, g)
			if err != nil {
				a.Complain(a.T("history.not-kept"), err)
			}
		}
	})
}

// Show opens a sheet on a stored game: how it stands, and what can be done with it.
func Show(a *shell.App, id string) { read(a, id, func(g *match.Game) { show(a, id, g) }) }

// Watch opens the replay of a stored game at the stroke that is an entry of its record.
func Watch(a *shell.App, id string, entry int) {
	read(a, id, func(g *match.Game) { a.Push(coach.ReplayAt(a, g, entry)) })
}

// read drops the game if the player has meanwhile gone on.
func read(a *shell.App, id string, then func(*match.Game)) {
	from := a.Top()
	a.Disk.Do(func() func() {
		g, err := a.Store.Read(id)
		return func() {
			switch {
			case a.Top() != from:
			case err != nil:
				a.Complain(a.T("trouble.file-open"), err)
				reload(a)
			default:
				then(g)
			}
		}
	})
}

// reload has the page in view, which may list games or offer one, look at the store again.
func reload(a *shell.App) {
	if w, ok := a.Top().(interface{ Reload() }); ok {
		w.Reload()
	}
}

// show is Show for a game in hand. id is empty for one that is not in the store.
func show(a *shell.App, id string, g *match.Game) {
	summary, me, goOn := store.Summarise(id, g), ownseat.Guess(a, g), play.Continue
	if summary.Wood {
		goOn = scorer.Resume
	}
	sheet := a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := castOf(a, &summary, me)
		state := a.T("history.stops", "N", a.Number(g.Position().Board))
		var resume, remove, replay, review, boards fyne.CanvasObject
		if g.Over() {
			state = victory(cast, &summary)
		} else if id != "" {
			resume = a.Button(a.T("start.continue"), theme.MediaPlayIcon(), kit.Primary, func() { goOn(a, id) })
		}
		if id != "" {
			remove = a.Button(a.T("history.delete"), theme.DeleteIcon(), kit.Plain, func() { confirmDelete(a, s, id) })
		}
		facts := []string{a.Date(summary.Started.Local()), words.Rules(a.Catalog, summary.Rules)}
		if summary.Wood || summary.Rules.Length == rules.Match {
			boards = scorecard(a, g, cast)
		}
		if !summary.Wood {
			facts = slices.Insert(facts, 1, a.N("history.strokes", g.Strokes()))
			replay = a.Button(a.T("replay.title"), theme.MediaReplayIcon(), kit.Plain, func() { a.Push(coach.Replay(a, g)) })
			review = a.Button(a.T("review.title"), kit.HintIcon(), kit.Plain, func() { a.Push(coach.Review(a, g)) })
		}
		return []fyne.CanvasObject{
			kit.Column(2,
				a.Title(cast.Sides()), a.Text(words.Scores(a.Catalog, summary.Scores), 26).Bold(),
				a.Body(state), a.Caption(words.Dotted(append(facts, marks(a, &summary)...)...)),
			),
			boards, resume,
			kit.Grid(130*a.TextScale, kit.Gap-2,
				replay, review, a.Button(a.T("history.export"), theme.DocumentSaveIcon(), kit.Plain, func() { files.Export(a, g) }), remove,
			),
			a.Button(a.T("common.back"), nil, kit.Quiet, s.Close),
		}
	})
	ownseat.Recall(a, g, func(seat int) {
		if me = seat; sheet.IsOpen() {
			sheet.Rebuild()
		}
	})
}

// scorecard lists who won each board, and the scores after it. It is nil before the first has ended.
func scorecard(a *shell.App, g *match.Game, cast words.Cast) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, at := range g.Boards() {
		r := at.Last().Move.Ruling
		scores := words.Scores(a.Catalog, r.Next.Scores[:cast.Rules.Sides()])
		rows = append(rows, kit.Row(kit.Gap, kit.Fill(a.Text(cast.With(at.Players()).BoardTitle(&r.Final, &r.Result), 14)), a.Text(scores, 14).Bold().Lines(1)))
	}
	if rows == nil {
		return nil
	}
	return kit.Column(2, rows...)
}

func confirmDelete(a *shell.App, s *shell.Sheet, id string) {
	a.Confirm(a.T("history.delete-title"), a.T("history.delete-detail"), a.T("history.delete"), func() {
		s.Close()
		a.Disk.Do(func() func() {
			err := a.Store.Delete(id)
			return func() {
				if reload(a); err != nil {
					a.Complain(a.T("trouble.move"), err)
				}
			}
		})
	})
}

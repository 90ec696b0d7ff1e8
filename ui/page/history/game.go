package history

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player"
	"carrom/player/progress"
	"carrom/post"
	"carrom/rules"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/part/versus"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// openFile reads a record from outside, closes the reader, adds the game to the
// history and shows it. The file itself is never changed.
func openFile(a *shell.App, r io.ReadCloser) {
	files.Read(a, r, match.Read, func(g *match.Game, err error) {
		switch {
		case err == nil:
			adopt(a, g)
		case g == nil || g.LastRuled() == nil:
			a.Troubles.Complain(a.T("trouble.file-open"), err)
		default:
			text := a.Troubles.Explain(err) + "\n" + soundPart(a, g)
			a.Sheets.Confirm(a.T("history.damaged"), text, a.T("history.open-part"), func() { adopt(a, g) })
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
	var r *player.Record
	a.Do(func() (err error) {
		r, err = a.Library.Receive(g)
		return err
	}, func(err error) {
		a.Pages.Reload()
		if err == nil {
			show(a, r)
			return
		}
		show(a, &player.Record{Game: progress.Game{Summary: new(store.Summarise("", g))}, Full: g})
		a.Troubles.Complain(a.T("history.not-kept"), err)
	})
}

// openRecord opens a sheet on a stored game: how it stands, and what can be done with it.
func openRecord(a *shell.App, id string) {
	shell.Load(a, "trouble.file-open", func() (*player.Record, error) { return a.Library.Game(id) }, func(r *player.Record) { show(a, r) })
}

// show is openRecord for a game in hand. Its ID is empty if it is not in the library.
func show(a *shell.App, r *player.Record) {
	id, g, summary := r.ID, r.Full, &r.Game
	goOn := route.Route(route.Continue{ID: id})
	if r.Wood {
		goOn = route.Scorer{ID: id}
	}
	// While a friend waits by message, the coach would be a way to cheat.
	byMessage := post.Is(r.HeaderID()) && !g.Over()
	if byMessage {
		goOn = route.ByMessage{ID: id}
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := castOf(a, summary)
		sides := versus.Of(cast, summary.Scores, summary.Winners)
		state := a.T("history.stops", "N", a.Number(g.Position().Board))
		var resume, remove, replay, review, boards fyne.CanvasObject
		if g.Over() {
			state = victory(cast, summary)
		} else if id != "" && (r.CanGoOn() || byMessage && !r.Outside) {
			resume = a.Button(a.T("start.continue"), theme.MediaPlayIcon(), kit.Primary, func() { a.Go(goOn) })
		}
		if id != "" {
			remove = a.Button(a.T("history.delete"), theme.DeleteIcon(), kit.Plain, func() { confirmDelete(a, s, id) })
		}
		facts := []string{a.Date(summary.Started.Local()), words.Rules(a.Catalog, summary.Rules)}
		if summary.Wood || summary.Rules.Length == rules.Match {
			boards = scorecard(a, g, cast, sides)
		}
		if !summary.Wood {
			facts = slices.Insert(facts, 1, a.N("history.strokes", g.Strokes()))
		}
		if !summary.Wood && !byMessage {
			replay = a.Button(a.T("replay.title"), theme.MediaReplayIcon(), kit.Plain, func() { a.Go(route.Replay{Game: g, You: cast.Me}) })
			review = a.Button(a.T("review.title"), kit.HintIcon(), kit.Plain, func() { a.Go(route.Review{Game: g, You: cast.Me}) })
		}
		return []fyne.CanvasObject{
			kit.Column(2,
				a.Title(sides.Names()), kit.Row(kit.Margin, sides.Faces(facesOf(a, summary), 56), kit.Fill(a.Text(sides.Scores(), 26).Bold())),
				a.Body(state), a.Caption(words.Dotted(append(facts, marks(a, summary)...)...)),
			),
			boards, resume, ownButton(a, s, r),
			kit.Grid(130*a.TextScale, kit.Gap-2,
				replay, review, a.Button(a.T("history.export"), theme.DocumentSaveIcon(), kit.Plain, func() { files.Export(a, g) }), remove,
			),
			a.Button(a.T("common.back"), nil, kit.Quiet, s.Close),
		}
	})
}

// scorecard lists who won each board, and the scores after it. It is nil before the first has ended.
func scorecard(a *shell.App, g *match.Game, cast words.Cast, sides versus.Sides) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, at := range g.Boards() {
		r := at.Last().Move.Ruling
		scores := sides.Write(r.Next.Scores[:])
		rows = append(rows, kit.Row(kit.Gap, kit.Fill(a.Text(cast.With(at.Players()).BoardTitle(&r.Final, &r.Result), 14)), a.Text(scores, 14).Bold().Lines(1)))
	}
	if rows == nil {
		return nil
	}
	return kit.Column(2, rows...)
}

func confirmDelete(a *shell.App, s *shell.Sheet, id string) {
	a.Sheets.Confirm(a.T("history.delete-title"), a.T("history.delete-detail"), a.T("history.delete"), func() {
		s.Close()
		a.Do(func() error { return a.Library.Delete(id) }, func(err error) {
			a.Pages.Reload()
			if err != nil {
				a.Troubles.Complain(a.T("trouble.move"), err)
			}
		})
	})
}

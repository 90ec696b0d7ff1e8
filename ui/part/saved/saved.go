// Package saved shows the unfinished tables of friends, and names the routes back to them.
package saved

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// Resume goes back to a table.
type Resume struct {
	route.To
	Table p2p.Saved
}

// Drop forgets a table, once its game is in the history.
type Drop Resume

// List shows tables, each with a way back and a way to drop it. It is nil if there are none.
func List(a *shell.App, tables []p2p.Saved) fyne.CanvasObject {
	if len(tables) == 0 {
		return nil
	}
	var rows []fyne.CanvasObject
	for n, saved := range tables {
		style, back := kit.Raised, func() { a.Go(Resume{Table: saved}) }
		if saved.Problem == "" && n == 0 {
			style = kit.Selected
		}
		title, detail := describeSaved(a, saved)
		ink, _ := a.InkOn(style, true)
		content := kit.Inset(kit.Margin, kit.Gap, kit.Column(0, a.Heading(title).In(ink), a.Caption(detail).In(ink)))
		drop := a.IconButton(a.T("saved.drop-one", "Name", title), theme.DeleteIcon(), kit.Quiet, func() {
			a.Sheets.Confirm(a.T("saved.drop-title"), words.Dotted(title, detail)+"\n"+a.T("saved.drop-detail"), a.T("saved.drop"), func() { a.Go(Drop{Table: saved}) })
		})
		rows = append(rows, kit.Row(kit.Tight, kit.Fill(a.Tappable(title, style, content, back)), drop))
	}
	return kit.Column(kit.Gap, rows...)
}

func describeSaved(a *shell.App, s p2p.Saved) (title, detail string) {
	date := a.Date(s.Changed.Local())
	switch {
	case s.Problem != "":
		return a.T("saved.unreadable"), date
	case s.Game == nil:
		return a.T("saved.lobby", "Code", a.Digits(s.Code)), words.Dotted(a.T("saved.not-begun"), date)
	}
	cast := words.Cast{Catalog: a.Catalog, Rules: s.Rules, Players: s.Game.Header().Players, Me: s.Me}
	return a.T("saved.game"), words.Dotted(cast.Sides(), a.N("history.strokes", s.Game.Strokes()), date)
}

package friends

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Unfinished lists saved tables, each with a way back and a way to drop it, after
// which dropped is called. It is nil if there are none.
func Unfinished(a *shell.App, tables []p2p.Saved, dropped func()) fyne.CanvasObject {
	if len(tables) == 0 {
		return nil
	}
	var rows []fyne.CanvasObject
	for n, saved := range tables {
		style, back := kit.Raised, func() { Resume(a, saved) }
		if saved.Problem != "" {
			back = func() { salvage(a, saved, dropped) }
		} else if n == 0 {
			style = kit.Selected
		}
		title, detail := describeSaved(a, saved)
		ink, _ := a.InkOn(style, true)
		content := kit.Inset(kit.Margin, kit.Gap, kit.Column(0, a.Heading(title).In(ink), a.Caption(detail).In(ink)))
		drop := a.IconButton(a.T("saved.drop-one", "Name", title), theme.DeleteIcon(), kit.Quiet, func() {
			a.Confirm(a.T("saved.drop-title"), words.Dotted(title, detail)+"\n"+a.T("saved.drop-detail"), a.T("saved.drop"), func() { drop(a, saved, dropped) })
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

// salvage offers what is left of a table that cannot be resumed.
func salvage(a *shell.App, saved p2p.Saved, dropped func()) {
	text := explain(a, saved.Problem)
	if saved.Problem != p2p.ErrDamaged {
		a.Tell(a.T("friends.failed"), text)
		return
	}
	a.Confirm(a.T("friends.failed"), text, a.T("friends.set-aside"), func() { drop(a, saved, dropped) })
}

// drop forgets a table once its game is in the history.
func drop(a *shell.App, saved p2p.Saved, dropped func()) {
	a.Disk.Do(func() func() {
		err := saved.Drop(func(g *match.Game) error { return keep(a.Store, g) })
		return func() {
			dropped()
			complain(a, err)
		}
	})
}

package roster

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// AskName asks for a name until one will do, and gives it as match.CleanName makes it.
func AskName(a *shell.App, title, typed string, done func(name string)) {
	var (
		box     *kit.Entry
		refused error
	)
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		accept := func() {
			switch {
			case match.NameTooLong(typed):
				refused = errTooLong
			case match.CleanName(typed) == "":
				refused = people.ErrNoName
			default:
				s.Close()
				done(match.CleanName(typed))
				return
			}
			s.Rebuild()
			a.Window.Canvas().Focus(box)
		}
		box = a.Entry(typed, a.T("people.name"), func(text string) { typed = text })
		box.CursorColumn, box.OnSubmitted = len([]rune(typed)), func(string) { accept() }
		var why fyne.CanvasObject
		if refused != nil {
			why = a.Body(explain(a, refused)).In(a.Alert)
		}
		return []fyne.CanvasObject{a.Title(title), box, why, kit.Grid(110, kit.Gap,
			a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(a.T("common.ok"), nil, kit.Primary, accept),
		)}
	})
	a.Window.Canvas().Focus(box)
}

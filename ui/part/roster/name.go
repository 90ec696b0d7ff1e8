package roster

import (
	"errors"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/shell"
)

// AskName asks for a name until one will do, and gives it as match.CleanName makes it.
func AskName(a *shell.App, title, typed string, done func(name string)) {
	if native.CanAskText() {
		askInDialog(a, title, typed, nil, done)
		return
	}
	askInSheet(a, title, typed, done)
}

func checkName(typed string) error {
	switch {
	case match.NameTooLong(typed):
		return errTooLong
	case match.CleanName(typed) == "":
		return people.ErrNoName
	}
	return nil
}

// askInDialog uses the system's own box, in which Nepali can be typed whole.
func askInDialog(a *shell.App, title, typed string, refused error, done func(name string)) {
	question := native.Question{Title: title, Text: typed, OK: a.T("common.ok"), Cancel: a.T("common.cancel")}
	if refused != nil {
		question.Note = explain(a, refused)
	}
	wanted := a.Pages.Stayed()
	a.Layers.Settle()
	a.Loop.Go(func() func() {
		answer, err := native.AskText(question)
		return func() {
			switch refused := checkName(answer); {
			case !wanted(), errors.Is(err, native.ErrCancelled):
			case err != nil:
				askInSheet(a, title, typed, done)
			case refused != nil:
				askInDialog(a, title, answer, refused, done)
			default:
				done(match.CleanName(answer))
			}
		}
	})
}

func askInSheet(a *shell.App, title, typed string, done func(name string)) {
	var (
		box     *kit.Entry
		refused error
	)
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		accept := func() {
			refused = checkName(typed)
			if refused != nil {
				s.Rebuild()
				box.Focus()
				return
			}
			s.Close()
			done(match.CleanName(typed))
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
	box.Focus()
}

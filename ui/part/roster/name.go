package roster

import (
	"errors"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// AskNew asks for the name of someone new, and adds them. For owner, see Ask.
func AskNew(a *shell.App, owner bool, added func(*people.Roster, people.Person)) {
	var person people.Person
	now := a.Loop.Now()
	AskName(a, a.T("people.new"), "", func(r *people.Roster, name string) (err error) {
		if me, _ := r.ByID(r.Owner); owner && me.Name == "" {
			_ = r.Rename(me.ID, name, now) // a name that is taken picks that person instead
		}
		person, err = r.Add(name)
		return err
	}, func(r *people.Roster) { added(r, person) })
}

// AskName asks for a name until change, which runs off the main thread, accepts one.
func AskName(a *shell.App, title, typed string, change func(r *people.Roster, name string) error, done func(*people.Roster)) {
	var (
		box     *kit.Entry
		refused error
	)
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		refuse := func(err error) {
			refused = err
			s.Rebuild()
			a.Window.Canvas().Focus(box)
		}
		accept := func() {
			name := typed
			if match.NameTooLong(name) {
				refuse(errTooLong)
				return
			}
			Change(a, func(r *people.Roster) error { return change(r, name) }, func(r *people.Roster, err error) {
				switch {
				case !s.IsOpen():
				case err != nil:
					refuse(err)
				default:
					s.Then(func() { done(r) })()
				}
			})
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

var errTooLong = errors.New("the name is too long")

func explain(a *shell.App, err error) string {
	switch {
	case errors.Is(err, errTooLong):
		return a.T("people.too-long", "N", a.Number(match.MaxSyllables))
	case errors.Is(err, people.ErrNoName):
		return a.T("people.no-name")
	case errors.Is(err, people.ErrTaken):
		return a.T("people.taken")
	case errors.Is(err, people.ErrFull):
		return a.T("people.full", "N", a.Number(people.MaxPeople))
	}
	return a.Explain(err)
}

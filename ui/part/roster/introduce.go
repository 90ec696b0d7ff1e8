package roster

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
)

// AskNew asks for the name of someone new, and adds them. Those with an id in taken are not asked about.
func AskNew(a *shell.App, taken []string, added func(people.Person)) {
	AskName(a, a.T("people.new"), "", func(name string) { Introduce(a, name, taken, added) })
}

// Rename asks what a person is called.
func Rename(a *shell.App, title string, who people.Person, done func()) {
	AskName(a, title, who.Name, func(name string) {
		Change(a, func(r *people.Roster) error { return r.Rename(who.ID, name) }, done)
	})
}

// Introduce adds someone by name. If people of a name like it are known, removed ones too,
// it first asks whether this is one of them. Those with an id in taken cannot be.
func Introduce(a *shell.App, name string, taken []string, met func(people.Person)) {
	stayed := a.Pages.Stayed()
	choose := func(id string) func() {
		return func() {
			Change(a, func(r *people.Roster) error {
				if id != "" {
					return r.Restore(id)
				}
				added, err := r.Add(name)
				id = added.ID
				return err
			}, func() {
				if stayed() {
					met(a.People().ByID(id))
				}
			})
		}
	}
	alike := slices.DeleteFunc(a.People().Alike(name), func(p people.Person) bool { return isTaken(a, p, taken) })
	if len(alike) == 0 {
		choose("")()
		return
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("people.same-title", "Name", name))}
		for _, p := range alike {
			detail := "people.same-here"
			if p.Removed {
				detail = "people.same-removed"
			} else if p.Friend {
				detail = "people.same-friend"
			}
			parts = append(parts, a.Item(emblem.Picture(FaceOf(p), 40), a.T("people.same-yes", "Name", p.Name), a.T(detail), s.Then(choose(p.ID))))
		}
		return append(parts,
			a.Button(a.T("people.same-no"), theme.ContentAddIcon(), kit.Plain, s.Then(choose(""))),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

func isTaken(a *shell.App, p people.Person, taken []string) bool {
	return slices.ContainsFunc(taken, func(id string) bool { return a.People().ByID(id).ID == p.ID })
}

package profile

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/kit/look"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

func (p *person) edit() {
	a := p.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		who := p.who()
		face, colour := who.Face, who.Colour
		var faces, colours []fyne.CanvasObject
		for n := range people.Faces {
			faces = append(faces, p.look(a.T("people.face-n", "N", a.Number(n+1)), n, colour, n == face))
		}
		for n := range people.Colours {
			colours = append(colours, p.look(a.T("people.colour-n", "N", a.Number(n+1)), face, n, n == colour))
		}
		var merge, remove fyne.CanvasObject
		if len(a.People().All()) > 1 {
			merge = a.Button(a.T("people.merge"), theme.ContentCopyIcon(), kit.Plain, s.Then(func() { askMerge(a, who) }))
		}
		if who.Name != "" {
			remove = a.Button(a.T("people.remove"), theme.DeleteIcon(), kit.Plain, s.Then(func() { p.remove(who) }))
		}
		return []fyne.CanvasObject{
			a.Title(roster.Name(a, who)),
			a.Field(a.T("people.face"), kit.Grid(52, kit.Tight, faces...)), a.Field(a.T("people.colour"), kit.Grid(52, kit.Tight, colours...)),
			kit.Grid(130*a.TextScale, kit.Gap-2,
				a.Button(a.T("people.rename"), theme.DocumentCreateIcon(), kit.Plain, s.Then(func() { roster.Rename(a, a.T("people.rename"), who, a.Pages.Reload) })), merge, remove),
			a.Button(a.T("common.ok"), nil, kit.Primary, s.Close),
		}
	})
}

// look is a button that gives the person a face and a colour, unless someone else here has both.
func (p *person) look(name string, face, colour int, chosen bool) fyne.CanvasObject {
	a, style, wanted := p.app, kit.Quiet, people.Look{Face: face, Colour: colour}
	picture := kit.Inset(kit.Tight, kit.Tight, emblem.Picture(emblem.Face(face, colour), 40))
	switch {
	case chosen:
		style = kit.Selected
	case slices.ContainsFunc(a.People().All(), func(other people.Person) bool { return !other.Friend && other.Look == wanted }):
		return a.Tappable(name, style, kit.Stack(picture, canvas.NewRectangle(look.Fade(a.Theme.Card, 0.75))), nil)
	}
	return a.Tappable(name, style, picture, func() {
		roster.Change(a, func(r *people.Roster) error { return r.Dress(p.id, wanted) }, a.Rebuild)
	}).Chosen(chosen)
}

func (p *person) remove(who people.Person) {
	a := p.app
	a.Sheets.Confirm(a.T("people.remove-title", "Name", who.Name), a.T("people.remove-detail"), a.T("people.remove"), func() {
		roster.Change(a, func(r *people.Roster) error { return r.Remove(who.ID) }, func() {
			if a.Pages.Top() == p {
				a.Pages.Pop()
			}
		})
	})
}

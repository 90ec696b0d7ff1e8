package profile

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

func (p *person) edit() {
	a := p.app
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		who, _ := p.ByID(p.id)
		face, colour := who.Face%emblem.Faces, who.Colour%emblem.Colours
		var faces, colours []fyne.CanvasObject
		for n := range emblem.Faces {
			faces = append(faces, p.look(a.T("people.face-n", "N", a.Number(n+1)), n, colour, n == face))
		}
		for n := range emblem.Colours {
			colours = append(colours, p.look(a.T("people.colour-n", "N", a.Number(n+1)), face, n, n == colour))
		}
		var merge, remove fyne.CanvasObject
		if len(p.All()) > 1 {
			merge = a.Button(a.T("people.merge"), theme.ContentCopyIcon(), kit.Plain, s.Then(func() { p.merge(who) }))
		}
		if who.Name != "" {
			remove = a.Button(a.T("people.remove"), theme.DeleteIcon(), kit.Plain, s.Then(func() { p.remove(who) }))
		}
		return []fyne.CanvasObject{
			a.Title(roster.Name(a, who)),
			a.Field(a.T("people.face"), kit.Grid(52, kit.Tight, faces...)), a.Field(a.T("people.colour"), kit.Grid(52, kit.Tight, colours...)),
			kit.Grid(130*a.TextScale, kit.Gap-2,
				a.Button(a.T("people.rename"), theme.DocumentCreateIcon(), kit.Plain, s.Then(func() { p.rename(who) })), merge, remove),
			a.Button(a.T("common.ok"), nil, kit.Primary, s.Close),
		}
	})
}

// look is a button that gives the person a face and a colour.
func (p *person) look(name string, face, colour int, chosen bool) fyne.CanvasObject {
	a, style := p.app, kit.Quiet
	if chosen {
		style = kit.Selected
	}
	return a.Tappable(name, style, kit.Inset(kit.Tight, kit.Tight, emblem.Picture(emblem.Face(face, colour), 40)), func() {
		roster.Change(a, func(r *people.Roster) error { return r.Dress(p.id, face, colour) }, func(r *people.Roster, _ error) {
			p.Roster = r
			a.Rebuild()
		})
	}).Chosen(chosen)
}

func (p *person) rename(who people.Person) {
	a := p.app
	now := a.Loop.Now()
	roster.AskName(a, a.T("people.rename"), who.Name, func(r *people.Roster, name string) error { return r.Rename(who.ID, name, now) }, p.changed)
}

func (p *person) merge(who people.Person) {
	a := p.app
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var tiles []fyne.CanvasObject
		for _, other := range slices.DeleteFunc(p.All(), func(other people.Person) bool { return other.ID == who.ID }) {
			tiles = append(tiles, roster.Tile(a, other, kit.Raised, s.Then(func() { p.confirmMerge(who, other) })))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("people.merge")), a.Body(a.T("people.merge-ask", "Name", roster.Name(a, who))), roster.Tiles(a, tiles),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

func (p *person) confirmMerge(who, into people.Person) {
	a := p.app
	now := a.Loop.Now()
	text := a.T("people.merge-detail", "Name", roster.Name(a, who), "Other", roster.Name(a, into))
	a.Confirm(a.T("people.merge-title"), text, a.T("people.merge"), func() {
		roster.Change(a, func(r *people.Roster) error { return r.Merge(who.ID, into.ID, now) }, func(r *people.Roster, _ error) { p.changed(r) })
	})
}

func (p *person) remove(who people.Person) {
	a := p.app
	a.Confirm(a.T("people.remove-title", "Name", who.Name), a.T("people.remove-detail"), a.T("people.remove"), func() {
		roster.Change(a, func(r *people.Roster) error { return r.Remove(who.ID) }, func(r *people.Roster, _ error) {
			if p.reseat(r); a.Top() == p {
				a.Pop()
			}
		})
	})
}

func (p *person) changed(r *people.Roster) {
	p.reseat(r)
	p.reload()
}

// reseat has the seats in the settings follow the people in them.
func (p *person) reseat(r *people.Roster) {
	var names [rules.MaxPlayers]string
	for seat, name := range p.app.Settings.Names {
		who, known := r.ByName(name)
		if seat == 0 && name == "" {
			who, known = r.ByID(r.Owner)
		}
		switch {
		case !known:
			names[seat] = name
		case !who.Removed && !slices.Contains(names[:], who.Name):
			names[seat] = who.Name
		}
	}
	shell.Set(p.app, &p.app.Settings.Names)(names)
}

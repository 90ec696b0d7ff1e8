package profile

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// namesakes offers to merge those whose names look alike. It is nil if there are none.
func (l *rosterPage) namesakes() fyne.CanvasObject {
	a := l.app
	var rows []fyne.CanvasObject
	for _, offer := range a.People().Namesakes() {
		first, other := offer[0], offer[1]
		faces := kit.Row(-kit.Gap, emblem.Picture(roster.FaceOf(first), 32), emblem.Picture(roster.FaceOf(other), 32))
		names := a.List([]string{roster.Name(a, first), roster.Name(a, other)})
		rows = append(rows, a.Item(faces, names, a.T("people.alike-detail"), func() { l.askOneOrTwo(first, other) }))
	}
	if rows == nil {
		return nil
	}
	return a.Field(a.T("people.alike"), kit.Column(kit.Gap-2, rows...))
}

// askOneOrTwo shows what each has played, since their names do not tell them apart.
func (l *rosterPage) askOneOrTwo(first, other people.Person) {
	a := l.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("people.alike"))}
		for _, p := range []people.Person{first, other} {
			said := kit.Column(0, a.Heading(roster.Name(a, p)), a.Caption(l.detail(p)))
			parts = append(parts, kit.Row(kit.Gap, emblem.Picture(roster.FaceOf(p), 44), kit.Fill(said)))
		}
		one := a.Button(a.T("people.alike-one"), nil, kit.Plain, s.Then(func() { confirmMerge(a, other, first) }))
		two := a.Button(a.T("people.alike-two"), nil, kit.Plain, s.Then(func() {
			roster.Change(a, func(r *people.Roster) error { return r.KeepApart(first.ID, other.ID) }, a.Rebuild)
		}))
		return append(parts, kit.Grid(110*a.TextScale, kit.Gap, one, two), a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

// askMerge lists everyone else, namesakes first.
func askMerge(a *shell.App, who people.Person) {
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var alike, rest []fyne.CanvasObject
		for _, other := range a.People().All() {
			tile := roster.Tile(a, other, kit.Raised, s.Then(func() { confirmMerge(a, who, other) }))
			switch {
			case other.ID == who.ID:
			case people.Key(other.Name) == people.Key(who.Name):
				alike = append(alike, tile)
			default:
				rest = append(rest, tile)
			}
		}
		return []fyne.CanvasObject{
			a.Title(a.T("people.merge")), a.Body(a.T("people.merge-ask", "Name", roster.Name(a, who))), roster.Tiles(a, slices.Concat(alike, rest)),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

func confirmMerge(a *shell.App, who, into people.Person) {
	text := a.T("people.merge-detail", "Name", roster.Name(a, who), "Other", roster.Name(a, into))
	a.Sheets.Confirm(a.T("people.merge-title"), text, a.T("people.merge"), func() {
		roster.Change(a, func(r *people.Roster) error { return r.Merge(who.ID, into.ID) }, a.Pages.Reload)
	})
}

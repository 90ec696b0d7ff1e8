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
	for _, group := range a.People().Namesakes() {
		for _, other := range group[1:] {
			first := group[0]
			faces := kit.Row(-kit.Gap, emblem.Picture(roster.FaceOf(first), 32), emblem.Picture(roster.FaceOf(other), 32))
			names := a.List([]string{roster.Name(a, first), roster.Name(a, other)})
			rows = append(rows, a.Item(faces, names, a.T("people.alike-detail"), func() { confirmMerge(a, other, first) }))
		}
	}
	if rows == nil {
		return nil
	}
	return a.Field(a.T("people.alike"), kit.Column(kit.Gap-2, rows...))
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

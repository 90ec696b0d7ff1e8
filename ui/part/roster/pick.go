package roster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
)

// Ask says whom a picker is asking for.
type Ask struct {
	Title  string
	Taken  []string // the ids of those who have another seat, and cannot be picked
	Nobody string   // if set, the words of a button that gives the zero Person
}

// Pick shows everyone. One tap picks, and someone new can be added.
func Pick(a *shell.App, ask Ask, picked func(people.Person)) {
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		pick := func(p people.Person) func() { return s.Then(func() { picked(p) }) }
		var tiles []fyne.CanvasObject
		for _, p := range a.People().All() {
			tapped := pick(p)
			if isTaken(a, p, ask.Taken) {
				tapped = nil
			}
			tiles = append(tiles, Tile(a, p, kit.Raised, tapped))
		}
		var nobody, nameMe fyne.CanvasObject
		if ask.Nobody != "" {
			nobody = a.Button(ask.Nobody, nil, kit.Plain, pick(people.Person{}))
		}
		if me := a.People().Me(); me.Name == "" {
			nameMe = a.Button(a.T("people.name-me"), theme.DocumentCreateIcon(), kit.Plain, func() { Rename(a, a.T("people.name-me"), me, a.Rebuild) })
		}
		add := a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() { AskNew(a, ask.Taken, func(p people.Person) { pick(p)() }) })
		return []fyne.CanvasObject{
			a.Title(ask.Title), kit.Grid(130*a.TextScale, kit.Gap, add, nameMe, nobody), Tiles(a, tiles),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

// Switch asks who is playing at this device.
func Switch(a *shell.App, done func()) {
	Pick(a, Ask{Title: a.T("people.who-plays")}, func(p people.Person) {
		Change(a, func(r *people.Roster) error { return r.Become(p.ID) }, done)
	})
}

// Tile is a person's face and name as a button. With a nil function it is disabled.
func Tile(a *shell.App, p people.Person, style kit.Style, tapped func()) fyne.CanvasObject {
	ink, _ := a.InkOn(style, tapped != nil)
	content := kit.Row(kit.Gap, emblem.Picture(FaceOf(p), 36), kit.Fill(a.Body(Name(a, p)).In(ink)))
	return a.Tappable(Name(a, p), style, kit.Inset(kit.Gap, kit.Gap-2, content), tapped).Chosen(style == kit.Selected)
}

// Tiles lays tiles out.
func Tiles(a *shell.App, tiles []fyne.CanvasObject) fyne.CanvasObject {
	if len(tiles) == 0 {
		return nil
	}
	return kit.Grid(140*a.TextScale, kit.Gap-2, tiles...)
}

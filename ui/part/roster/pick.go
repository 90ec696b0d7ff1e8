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

// Ask says whom a picker is asking for.
type Ask struct {
	Title   string
	Taken   []string // the names of those who have another seat, and cannot be picked
	Owner   bool     // a new name is the owner's own, if they have none yet, and so keeps their games
	Unnamed bool     // offer no name at all, which gives the zero Person
}

// Pick shows everyone who has a name. One tap picks, and someone new can be added.
func Pick(a *shell.App, ask Ask, picked func(people.Person)) {
	Load(a, func(r *people.Roster) {
		all := named(r)
		if len(all) == 0 {
			AskNew(a, ask.Owner, func(_ *people.Roster, p people.Person) { picked(p) })
			return
		}
		a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			var tiles []fyne.CanvasObject
			for _, p := range all {
				tapped := s.Then(func() { picked(p) })
				if slices.ContainsFunc(ask.Taken, func(name string) bool { return people.Key(name) == people.Key(p.Name) }) {
					tapped = nil
				}
				tiles = append(tiles, Tile(a, p, kit.Raised, tapped))
			}
			var unnamed fyne.CanvasObject
			if ask.Unnamed {
				unnamed = a.Button(a.T("people.unnamed"), nil, kit.Plain, s.Then(func() { picked(people.Person{}) }))
			}
			add := newButton(a, ask.Owner, func(_ *people.Roster, p people.Person) { s.Then(func() { picked(p) })() })
			return []fyne.CanvasObject{
				a.Title(ask.Title), Tiles(a, tiles), kit.Grid(130*a.TextScale, kit.Gap, add, unnamed),
				a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
			}
		})
	})
}

// PickMany lets any number be ticked, starting from some ids. done gets them in the order they were ticked.
func PickMany(a *shell.App, title string, chosen []string, done func([]people.Person)) {
	chosen = slices.Clone(chosen)
	Load(a, func(r *people.Roster) {
		a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			var tiles []fyne.CanvasObject
			for _, p := range named(r) {
				style, next := kit.Raised, append(slices.Clip(chosen), p.ID)
				if i := slices.Index(chosen, p.ID); i >= 0 {
					style, next = kit.Selected, slices.Concat(chosen[:i], chosen[i+1:])
				}
				tiles = append(tiles, Tile(a, p, style, func() { chosen = next; s.Rebuild() }))
			}
			add := newButton(a, false, func(changed *people.Roster, p people.Person) {
				if r = changed; !slices.Contains(chosen, p.ID) {
					chosen = append(chosen, p.ID)
				}
				s.Rebuild()
			})
			finish := s.Then(func() {
				var all []people.Person
				for _, id := range chosen {
					if p, ok := r.ByID(id); ok {
						all = append(all, p)
					}
				}
				done(all)
			})
			return []fyne.CanvasObject{
				kit.Column(0, a.Title(title), a.Caption(a.T("people.chosen", "N", a.Number(len(chosen))))), Tiles(a, tiles), add,
				kit.Grid(110, kit.Gap, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(a.T("common.ok"), nil, kit.Primary, finish)),
			}
		})
	})
}

func named(r *people.Roster) []people.Person {
	return slices.DeleteFunc(r.All(), func(p people.Person) bool { return p.Name == "" })
}

func newButton(a *shell.App, owner bool, added func(*people.Roster, people.Person)) fyne.CanvasObject {
	return a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() { AskNew(a, owner, added) })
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

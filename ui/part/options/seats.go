package options

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Seats shows who will play, in a row of faces. On one device, a tap gives a seat to someone else or to a bot.
func Seats(a *shell.App) fyne.CanvasObject {
	s := &a.Settings
	players, seating := s.Lineup(a.People())
	seated := roster.Seated(a, seating)
	faces := roster.Faces(players, seated)
	names := make([]string, len(players))
	for seat, p := range players {
		switch {
		case seated[seat].ID != "":
			names[seat] = roster.Name(a, seated[seat])
		case s.Mode.Distant():
			names[seat] = a.T("mode.friend")
		case p.IsBot():
			names[seat] = a.T("setting.bot")
		default:
			names[seat] = a.T("who.player", "N", a.Number(seat+1))
		}
	}
	var tiles []fyne.CanvasObject
	for seat, name := range names {
		face := emblem.Picture(faces[seat], 32)
		if s.Mode.Distant() && seat > 0 {
			face = picture.Show(picture.Phone, 32)
		}
		tile := fyne.CanvasObject(kit.Inset(2, kit.Tight, kit.Column(0, face, a.Text(name, 13).Centred().Lines(1).Unlike(names))))
		if s.Mode == settings.OnOneDevice {
			tile = a.Tappable(name, kit.Raised, tile, func() { askSitter(a, seat) })
		} else if seat == 0 {
			tile = a.Tappable(name, kit.Raised, tile, func() { askWhoIsHere(a) })
		}
		tiles = append(tiles, kit.Fill(tile))
	}
	return kit.Row(kit.Tight, tiles...)
}

func askSitter(a *shell.App, seat int) {
	s := &a.Settings
	_, taken := s.Lineup(a.People())
	taken[seat] = ""
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		give := func(id string) {
			for other, sitter := range s.Seats { // a seat that is out of play may have had them
				if a.People().ByID(sitter).ID == id {
					s.Seats[other] = ""
				}
			}
			sheet.Close()
			s.Bots[seat] = false
			shell.Set(a, &s.Seats[seat])(id)
		}
		var tiles []fyne.CanvasObject
		for _, p := range a.People().All() {
			tiles = append(tiles, roster.Tile(a, p, kit.Raised, kit.When(taken.Seat(p.ID) == people.Nobody, func() { give(p.ID) })))
		}
		var nameMe fyne.CanvasObject
		if me := a.People().Me(); me.Name == "" {
			nameMe = a.Button(a.T("people.name-me"), nil, kit.Plain, func() { roster.Rename(a, a.T("people.name-me"), me, a.Rebuild) })
		}
		return []fyne.CanvasObject{
			a.Title(a.T("setting.who-sits", "Kind", words.Edge(a.Catalog, match.EdgeOf(s.Rules.Players, seat)))),
			kit.Grid(130*a.TextScale, kit.Gap-2,
				a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() { roster.AskNew(a, taken[:], func(p people.Person) { give(p.ID) }) }), nameMe,
				a.Button(a.T("people.guest"), nil, kit.Plain, func() { give(settings.Guest) }),
				a.Button(a.T("mode.bot"), nil, kit.Plain, sheet.Then(func() { shell.Set(a, &s.Bots[seat])(true) })),
			),
			roster.Tiles(a, tiles), a.Button(a.T("common.cancel"), nil, kit.Quiet, sheet.Close),
		}
	})
}

// askWhoIsHere asks someone who is alone and has no name for one, and otherwise who is playing.
func askWhoIsHere(a *shell.App) {
	if me := a.People().Me(); me.Name == "" && len(a.People().All()) == 1 {
		roster.Rename(a, a.T("setting.name"), me, a.Rebuild)
	} else {
		roster.Switch(a, a.Rebuild)
	}
}

// Name shows who is at the device, and lets them give a name or hand it to someone else. It stands
// for a box to type in, which would catch a finger that meant to scroll, and raise a phone's keyboard.
func Name(a *shell.App) fyne.CanvasObject {
	var face fyne.CanvasObject
	label := a.Body(a.T("setting.name-add")).In(a.Muted)
	if me := a.People().Me(); me.Name != "" {
		label, face = a.Body(me.Name), emblem.Picture(roster.FaceOf(me), 30)
	}
	content := kit.Row(kit.Gap, face, kit.Fill(label.Lines(1)), a.Glyph(theme.DocumentCreateIcon(), theme.ColorNameDisabled, 20))
	return a.Field(a.T("setting.name"), a.Tappable(label.AccessibilityLabel(), kit.Raised, kit.Inset(kit.Gap, kit.Tight, content), func() { askWhoIsHere(a) }))
}

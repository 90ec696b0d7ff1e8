package options

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Seats chooses who plays and, on one device, which seats are bots'.
func Seats(a *shell.App) fyne.CanvasObject {
	s := &a.Settings
	if s.Mode != settings.OnOneDevice {
		return Name(a)
	}
	rows := make([]fyne.CanvasObject, s.Rules.Players)
	for seat := range rows {
		edge := match.EdgeOf(s.Rules.Players, seat)
		who := personButton(a, s.Sitter(a.People(), seat), a.T("who.player", "N", a.Number(seat+1)), func() { askSitter(a, seat) })
		if s.Bots[seat] {
			who = kit.Inset(kit.Gap, 0, a.Body(a.T("who.bot", "Kind", words.Edge(a.Catalog, edge))).Lines(1))
		}
		rows[seat] = kit.Row(kit.Gap, a.Seat(int(edge), false), kit.Fill(who),
			a.Toggle(a.T("setting.bot"), s.Bots[seat], shell.Set(a, &s.Bots[seat])))
	}
	return a.Field(a.T("setting.seats"), rows...)
}

func askSitter(a *shell.App, seat int) {
	s := &a.Settings
	_, seating := s.Lineup(a.People())
	seating[seat] = ""
	roster.Pick(a, roster.Ask{Title: a.T("setting.who-sits"), Taken: seating[:], Nobody: a.T("people.guest")}, func(p people.Person) {
		for other, id := range s.Seats { // a seat that is out of play may have had them
			if p.ID != "" && a.People().ByID(id).ID == p.ID {
				s.Seats[other] = ""
			}
		}
		shell.Set(a, &s.Seats[seat])(cmp.Or(p.ID, settings.Guest))
	})
}

// Name shows who is at the device, and lets them give a name or hand it to someone else.
func Name(a *shell.App) fyne.CanvasObject {
	me := a.People().Me()
	tapped := func() { roster.Switch(a, a.Rebuild) }
	if me.Name == "" && len(a.People().All()) == 1 {
		tapped = func() { roster.Rename(a, a.T("setting.name"), me, a.Rebuild) }
	}
	var named people.Person
	if me.Name != "" {
		named = me
	}
	return a.Field(a.T("setting.name"), personButton(a, named, a.T("setting.name-add"), tapped))
}

// personButton stands for a box to type in, which would catch a finger that meant to scroll, and raise a phone's keyboard.
func personButton(a *shell.App, p people.Person, nobody string, tapped func()) fyne.CanvasObject {
	var face fyne.CanvasObject
	label := a.Body(nobody).In(a.Muted)
	if p.ID != "" {
		label, face = a.Body(roster.Name(a, p)), emblem.Picture(roster.FaceOf(p), 30)
	}
	content := kit.Row(kit.Gap, face, kit.Fill(label.Lines(1)), a.Glyph(theme.DocumentCreateIcon(), theme.ColorNameDisabled, 20))
	return a.Tappable(label.AccessibilityLabel(), kit.Raised, kit.Inset(kit.Gap, kit.Tight, content), tapped)
}

package options

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Seats takes the players' names and, on one device, which seats are bots'.
func Seats(a *shell.App) fyne.CanvasObject { return SeatsOf(a, nil, func() {}) }

// SeatsOf is Seats with the faces of a roster, which may be nil. It calls picked when that may have changed.
func SeatsOf(a *shell.App, r *people.Roster, picked func()) fyne.CanvasObject {
	s := &a.Settings
	if s.Mode != shell.OnOneDevice {
		return a.Field(a.T("setting.name"), seatButton(a, r, 0, a.T("setting.name-add"), picked))
	}
	rows := make([]fyne.CanvasObject, s.Rules.Players)
	for seat := range rows {
		edge := match.EdgeOf(s.Rules.Players, seat)
		who := seatButton(a, r, seat, a.T("who.player", "N", a.Number(seat+1)), picked)
		if s.Bots[seat] {
			who = kit.Inset(kit.Gap, 0, a.Body(a.T("who.bot", "Kind", words.Edge(a.Catalog, edge))).Lines(1))
		}
		rows[seat] = kit.Row(kit.Gap, a.Seat(int(edge), false), kit.Fill(who),
			a.Toggle(a.T("setting.bot"), s.Bots[seat], shell.Set(a, &s.Bots[seat])))
	}
	return a.Field(a.T("setting.seats"), rows...)
}

// Name takes the name of the device's owner.
func Name(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.name"), seatButton(a, nil, 0, a.T("setting.name-add"), func() {}))
}

// seatButton opens the roster. A box to type in on the page itself would catch a
// finger that meant to scroll, and raise a phone's keyboard.
func seatButton(a *shell.App, r *people.Roster, seat int, unnamed string, picked func()) fyne.CanvasObject {
	s := &a.Settings
	var face fyne.CanvasObject
	label := a.Body(unnamed).In(a.Muted)
	if name := match.CleanName(s.Names[seat]); name != "" {
		if label = a.Body(name); r != nil {
			face = emblem.Picture(roster.Face(r, match.Player{Name: name}, seat), 30)
		}
	}
	content := kit.Row(kit.Gap, face, kit.Fill(label.Lines(1)), a.Glyph(theme.DocumentCreateIcon(), theme.ColorNameDisabled, 20))
	return a.Tappable(label.AccessibilityLabel(), kit.Raised, kit.Inset(kit.Gap, kit.Tight, content), func() {
		ask := roster.Ask{Title: a.T("setting.who-sits"), Owner: seat == 0, Unnamed: true}
		for other, player := range s.Players() {
			if other != seat && player.Name != "" {
				ask.Taken = append(ask.Taken, player.Name)
			}
		}
		roster.Pick(a, ask, func(p people.Person) {
			shell.Set(a, &s.Names[seat])(p.Name)
			picked()
		})
	})
}

package options

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Seats takes the players' names and, on one device, which seats are bots'.
func Seats(a *shell.App) fyne.CanvasObject {
	s := &a.Settings
	if s.Mode != shell.OnOneDevice {
		return Name(a)
	}
	rows := make([]fyne.CanvasObject, s.Rules.Players)
	for seat := range rows {
		edge := match.EdgeOf(s.Rules.Players, seat)
		var who fyne.CanvasObject = nameBox(a, seat, a.T("who.player", "N", a.Number(seat+1)))
		if s.Bots[seat] {
			who = kit.Inset(kit.Margin-1, 0, a.Body(a.T("who.bot", "Kind", words.Edge(a.Catalog, edge))).Lines(1))
		}
		rows[seat] = kit.Row(kit.Gap, a.Seat(int(edge), false), kit.Fill(who),
			a.Toggle(a.T("setting.bot"), s.Bots[seat], shell.Set(a, &s.Bots[seat])))
	}
	return a.Field(a.T("setting.seats"), rows...)
}

// Name takes the name of the device's owner.
func Name(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.name"), nameBox(a, 0, a.T("setting.name-limit", "N", a.Number(match.MaxName))))
}

func nameBox(a *shell.App, seat int, placeholder string) *kit.Entry {
	box := a.Entry(a.Settings.Names[seat], placeholder, nil)
	box.OnChanged = func(text string) {
		name := match.CleanName(text)
		if len([]rune(text)) > match.MaxName {
			box.SetText(name)
		}
		a.Settings.Names[seat] = name
		a.SaveSettings()
	}
	return box
}

package options

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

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
		who := nameButton(a, seat, a.T("who.player", "N", a.Number(seat+1)))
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
	return a.Field(a.T("setting.name"), nameButton(a, 0, a.T("setting.name-add")))
}

// nameButton opens a box to type in. A box on the page itself would catch a
// finger that meant to scroll, and raise a phone's keyboard.
func nameButton(a *shell.App, seat int, unnamed string) fyne.CanvasObject {
	label := a.Body(a.Settings.Names[seat])
	if a.Settings.Names[seat] == "" {
		label = a.Body(unnamed).In(a.Muted)
	}
	content := kit.Row(kit.Gap, kit.Fill(label.Lines(1)), a.Glyph(theme.DocumentCreateIcon(), theme.ColorNameDisabled, 20))
	return a.Tappable(label.AccessibilityLabel(), kit.Raised, kit.Inset(kit.Margin-1, kit.Tight, content), func() { askName(a, seat) })
}

func askName(a *shell.App, seat int) {
	typed := a.Settings.Names[seat]
	var box *kit.Entry
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		accept := s.Then(func() { shell.Set(a, &a.Settings.Names[seat])(match.CleanName(typed)) })
		box = a.Entry(typed, a.T("setting.name-limit", "N", a.Number(match.MaxName)), func(text string) {
			if typed = text; len([]rune(text)) > match.MaxName {
				box.SetText(match.CleanName(text))
			}
		})
		box.CursorColumn, box.OnSubmitted = len([]rune(typed)), func(string) { accept() }
		return []fyne.CanvasObject{a.Title(a.T("dialog.name")), box, kit.Grid(110, kit.Gap,
			a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(a.T("common.ok"), nil, kit.Primary, accept),
		)}
	})
	a.Window.Canvas().Focus(box)
}

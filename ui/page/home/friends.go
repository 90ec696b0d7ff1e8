package home

import (
	"image/color"

	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/part/saved"
	"carrom/ui/shell/route"
)

// friends is the ways to play someone at another device.
type friends struct{ home *home }

// Reload implements shell.Reloader.
func (p friends) Reload() { p.home.readUnfinished(func() {}) }

// Build implements shell.Page.
func (p friends) Build() fyne.CanvasObject {
	h, a := p.home, p.home.app
	// A door that begins a game has a side door to its rules.
	door := func(d picture.Drawing, key, detail string, colour uint32, tapped func()) fyne.CanvasObject {
		texts := kit.Column(-2, a.Text(a.T(key), 19).Bold().In(color.White), a.Text(detail, 13).In(color.White))
		return a.Tappable(a.T(key), kit.Plain, kit.Inset(edge, edge, kit.Row(edge, picture.Show(d, 60), kit.Fill(texts))), tapped).Painted(look.RGB(colour))
	}
	rulesOf := func(way settings.Mode) fyne.CanvasObject {
		text := kit.Row(kit.Gap, kit.Fill(a.Caption(options.Summary(a, a.Settings.As(way).GameRules()))), a.Text(a.T("start.change"), 14).Bold().In(a.Alert).Lines(1))
		return a.Tappable(a.T("start.change"), kit.Quiet, kit.Inset(kit.Gap, 0, text), func() {
			a.Settings.Use(way)
			a.Pages.Push(setup{h})
		})
	}
	return a.Document(a.Bar(a.T("start.friends")),
		kit.Column(0, door(picture.Board, "start.host", a.T("start.host-detail"), 0xB01E2E, h.open(settings.WithFriends, route.Host{})), rulesOf(settings.WithFriends)),
		door(picture.Phones, "join.title", a.T("start.join-detail"), 0x226CB3, h.open(settings.WithFriends, route.Join{})),
		options.Internet(a), saved.List(a, h.tables),
	)
}

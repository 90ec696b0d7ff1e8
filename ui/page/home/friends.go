package home

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/letters"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/part/saved"
	"carrom/ui/shell/route"
)

// friends is the ways to play someone at another device.
type friends struct{ home *home }

// Reload implements shell.Reloader.
func (p friends) Reload() {
	p.home.app.Settings.Use(settings.WithFriends) // for an invitation that is pasted here
	p.home.readUnfinished(func() {})
}

// Build implements shell.Page.
func (p friends) Build() fyne.CanvasObject {
	h, a := p.home, p.home.app
	// A door that begins a game has a side door to its rules.
	door := func(d picture.Drawing, key, detail string, colour uint32, tapped func()) fyne.CanvasObject {
		texts := kit.Column(-2, a.Text(a.T(key), 19).Bold().In(color.White), a.Text(detail, 13).In(color.White))
		return a.Tappable(a.T(key), kit.Plain, kit.Inset(edge, kit.Gap+2, kit.Row(edge, picture.Show(d, 56), kit.Fill(texts))), tapped).Painted(look.RGB(colour))
	}
	rulesOf := func(way settings.Mode) fyne.CanvasObject {
		text := kit.Row(kit.Gap, kit.Fill(a.Caption(options.Summary(a, a.Settings.As(way).GameRules()))), a.Text(a.T("start.change"), 14).Bold().In(a.Alert).Lines(1))
		return a.Tappable(a.T("start.change"), kit.Quiet, kit.Inset(kit.Gap, 0, text), func() {
			a.Settings.Use(way)
			a.Pages.Push(setup{h})
		})
	}
	live := kit.Column(kit.Gap,
		kit.Column(0, door(picture.Board, "start.host", a.T("start.host-detail"), 0xB01E2E, h.open(settings.WithFriends, route.Host{})), rulesOf(settings.WithFriends)),
		door(picture.Phones, "join.title", a.T("start.join-detail"), 0x226CB3, h.open(settings.WithFriends, route.Join{})),
	)
	begin := route.ByMessage{Rules: a.Settings.As(settings.ByMessage).GameRules()}
	byMessage := []fyne.CanvasObject{
		kit.Column(0, door(picture.Letter, "mode.message", a.T("start.message-detail"), 0x1E7A52, h.open(settings.ByMessage, begin)), rulesOf(settings.ByMessage)),
		a.Button(a.T("letter.paste"), theme.ContentPasteIcon(), kit.Plain, func() { a.Go(route.Shared{Text: a.Fyne.Clipboard().Content()}) }),
	}
	for _, x := range h.letters {
		byMessage = append(byMessage, letters.Row(a, x))
	}
	return a.Document(a.Bar(a.T("start.friends")), live, kit.Column(kit.Gap, byMessage...), saved.List(a, h.tables), options.Internet(a))
}

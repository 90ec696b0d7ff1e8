package home

import (
	"image/color"

	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
)

// way is how a way to play is shown.
type way struct {
	mode   settings.Mode
	name   string
	colour color.NRGBA
	art    picture.Drawing
}

func waysOf(a *shell.App) []way {
	here := "mode.computer"
	if a.Handheld() {
		here = "mode.phone"
	}
	return []way{
		{settings.AgainstBots, a.T("mode.bot"), look.RGB(0x7449AE), picture.Robot},
		{settings.OnOneDevice, a.T(here), look.RGB(0xBC5A10), picture.Together},
		{settings.WithFriends, a.T("mode.friend"), look.RGB(0x226CB3), picture.Phones},
	}
}

func (w way) content(k *kit.Kit, ink color.Color) fyne.CanvasObject {
	const wide = 1.45
	drawn := w.art.Object()
	art := kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		height := min(size.Height, size.Width/wide)
		kit.Place(drawn, (size.Width-wide*height)/2, (size.Height-height)/2, wide*height, height)
	}}, drawn)
	return kit.Inset(3, kit.Tight, kit.Column(0, kit.Fill(kit.Inset(0, 2, art)), k.Text(w.name, 14.5).Bold().In(ink).Centred().Lines(1)))
}

// ways are the three pictures under Play.
func (h *home) ways() fyne.CanvasObject {
	a := h.app
	var tiles []fyne.CanvasObject
	for _, w := range waysOf(a) {
		tiles = append(tiles, a.Tappable(w.name, kit.Plain, w.content(a.Kit, color.White), func() {
			a.Settings.Use(w.mode)
			if w.mode == settings.WithFriends {
				a.Pages.Push(friends{h})
			} else {
				a.Pages.Push(setup{h})
			}
		}).Painted(w.colour))
	}
	return abreast(tiles)
}

// abreast shares all of its place equally among some tiles.
func abreast(tiles []fyne.CanvasObject) fyne.CanvasObject {
	return kit.Box(kit.Plan{
		Height: func(width float32) float32 { return kit.HeightOf(tiles[0], width) },
		Arrange: func(size fyne.Size) {
			pitch := (size.Width + kit.Gap) / float32(len(tiles))
			for i, tile := range tiles {
				kit.Place(tile, float32(int(float32(i)*pitch)), 0, float32(int(pitch-kit.Gap)), size.Height)
			}
		},
	}, tiles...)
}

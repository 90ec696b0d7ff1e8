package home

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// way is how a way to play is shown.
type way struct {
	mode   settings.Mode
	name   string
	colour color.NRGBA
	art    fyne.CanvasObject
}

func waysOf(a *shell.App) []way {
	here := "mode.computer"
	if a.Handheld() {
		here = "mode.phone"
	}
	bot := canvas.NewImageFromResource(roster.BotFace(a.Settings.As(settings.AgainstBots).Level))
	return []way{
		{settings.AgainstBots, a.T("mode.bot"), look.RGB(0x7449AE), flanked(bot)},
		{settings.OnOneDevice, a.T(here), look.RGB(0xBC5A10), flanked(picture.Drawing(picture.Phone).Object(), emblem.Face(0, 1), emblem.Face(2, 2))},
		{settings.WithFriends, a.T("mode.friend"), look.RGB(0x226CB3), flanked(picture.Drawing(picture.Phones).Object())},
	}
}

// flanked shows a square picture as large as it has room for, with any two faces at its sides.
func flanked(middle fyne.CanvasObject, faces ...fyne.Resource) fyne.CanvasObject {
	objects := []fyne.CanvasObject{middle}
	for _, face := range faces {
		objects = append(objects, canvas.NewImageFromResource(face))
	}
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		side := float32(int(min(size.Height, size.Width/1.45)))
		x, y, small := float32(int((size.Width-side)/2)), float32(int((size.Height-side)/2)), 0.5*side
		kit.Place(middle, x, y, side, side)
		for i, face := range objects[1:] {
			kit.Place(face, x+side/2-small/2+float32(2*i-1)*0.48*side, y+float32(1-i)*(side-small), small, small)
		}
	}}, objects...)
}

func (w way) content(k *kit.Kit, ink color.Color) fyne.CanvasObject {
	return kit.Inset(3, kit.Tight, kit.Column(0, kit.Fill(kit.Inset(0, 2, w.art)), k.Text(w.name, 14.5).Bold().In(ink).Centred().Lines(1)))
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

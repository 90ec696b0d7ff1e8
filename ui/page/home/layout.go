package home

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/options"
	"carrom/ui/shell"
)

// layOut lays the start page out. The board stands large beside the column
// where the window is wide enough, and otherwise in the column's banner.
func layOut(a *shell.App, view *board.View, body fyne.CanvasObject) fyne.CanvasObject {
	const columnWidth, small = 430, 150
	place, large := kit.Stack(), kit.Stack()
	name := kit.Column(-6, a.Text(a.T("app.name"), 36).Bold().In(look.RGB(0xFFE9B0)).Lines(1), a.Caption(a.T("app.tagline")).In(look.RGB(0xEBCFB4)))
	title := kit.Column(kit.Gap, name, kit.Row(0, options.OtherLanguage(a)))
	banner := kit.Stack(
		&canvas.Rectangle{FillColor: look.RGB(0x4A1A1C), CornerRadius: 16},
		kit.Inset(kit.Gap+2, kit.Gap+2, kit.Column(kit.Gap, kit.Row(kit.Margin, place, kit.Fill(kit.Inset(2, 0, title))), dhaka())),
	)
	column := kit.NewScroll(kit.Limit(560, kit.Inset(kit.Margin, kit.Margin, kit.Column(kit.Margin, banner, body))))
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		side := min(size.Height-4*kit.Margin, size.Width-columnWidth-3*kit.Margin)
		wide := side >= 260
		place.Hidden, large.Hidden = wide, !wide
		if !wide {
			side = min(small, 0.4*size.Width)
			inner := kit.Fixed(side, side, view)
			place.Layout, place.Objects, large.Objects = inner.Layout, inner.Objects, nil
			kit.Place(column, 0, 0, size.Width, size.Height)
			return
		}
		place.Objects, large.Objects = nil, []fyne.CanvasObject{view}
		left := (size.Width - side - columnWidth) / 2
		kit.Place(large, left, (size.Height-side)/2, side, side)
		kit.Place(column, left+side+kit.Margin, 0, columnWidth, size.Height)
	}}, large, column)
}

// dhaka is a band of diamonds, as on the cloth of a topi.
func dhaka() fyne.CanvasObject {
	const height = 10
	band := &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
	return kit.Box(kit.Plan{Height: func(float32) float32 { return height }, Arrange: func(size fyne.Size) {
		diamonds := int(size.Width / (1.4 * height))
		if name := fmt.Sprintf("dhaka-%d.svg", diamonds); band.Resource == nil || band.Resource.Name() != name {
			svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d 10">`, 14*diamonds)
			// One path a colour, since each costs a pass over the whole band.
			for first, ink := range []string{"#E9A93C", "#D9534F", "#F3E3C3", "#3F9C7A"} {
				var outline string
				for i := first; i < diamonds; i += 4 {
					outline += fmt.Sprintf("M%d 5l7-5l7 5l-7 5zM%d 5l3 2l3-2l-3-2z", 14*i, 14*i+4)
				}
				svg += `<path d="` + outline + `" fill="` + ink + `"/>`
			}
			band.Resource = fyne.NewStaticResource(name, []byte(svg+"</svg>"))
		}
		band.Resize(size)
	}}, band)
}

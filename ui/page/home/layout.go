package home

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
)

const (
	edge        = 12
	columnWidth = 440 // the widest that the controls grow
	titleHeight = 62
)

// layOut sets the controls on the cloth, under the valley or, in a wide window, beside the board in it. They
// keep their places whatever there is to continue, which takes its room from the picture.
func (h *home) layOut(bar, waiting, controls fyne.CanvasObject) fyne.CanvasObject {
	a, valley, table := h.app, h.valley, h.table
	ground := canvas.NewRectangle(look.Cloth(a.Dark).Page)
	name := func(ink color.Color) fyne.CanvasObject {
		return a.Text(a.T("app.name"), 44/a.TextScale).Bold().In(ink).Centred().Lines(1)
	}
	shade, letters := name(color.NRGBA{R: 6, G: 30, B: 80, A: 150}), name(look.RGB(0xFFF6E3))
	title := kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		kit.Place(shade, 0, 3, size.Width, size.Height)
		kit.Place(letters, 0, 0, size.Width, size.Height)
	}}, shade, letters)
	// centrepiece puts the title and the board in the room that is left for them.
	centrepiece := func(room kit.Area) {
		title.Hide()
		if room.Height >= 3*titleHeight {
			title.Show()
			kit.Place(title, room.X, room.Y, room.Width, titleHeight)
			room.Y, room.Height = room.Y+titleHeight, room.Height-titleHeight
		}
		width := float32(int(min(room.Width, room.Height/picture.TableShape, 760)))
		if width < 120 {
			width = 0
		}
		height := float32(int(width * picture.TableShape))
		kit.Place(table, float32(int(room.X+(room.Width-width)/2)), float32(int(room.Y+room.Height-height)), width, height)
	}
	// scenery lets the valley down to a height.
	scenery := func(size fyne.Size, horizon float32) {
		horizon = float32(int(horizon))
		kit.Place(valley, 0, 0, size.Width, horizon)
		kit.Place(ground, 0, horizon-1, size.Width, size.Height-horizon+1)
	}
	// above puts what is waiting over a place, and returns its top.
	above := func(x, y, width float32) float32 {
		height := kit.HeightOf(waiting, width)
		kit.Place(waiting, x, y-kit.Gap-height, width, height)
		return y - kit.Gap - height
	}
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		const top = kit.Gap + look.Touch
		w, tall := size.Width, size.Height
		upright := w < 1.15*tall
		column := min(columnWidth, w-2*edge)
		if !upright {
			column = min(columnWidth, 0.55*w)
		}
		// The ways to play grow with the screen.
		height := min(kit.HeightOf(controls, column)+min(max(48+0.14*(tall-600), 48), 84), tall-2*kit.Gap)
		barWidth := w - 2*edge
		switch {
		case upright:
			x, y := (w-column)/2, tall-edge-height
			kit.Place(controls, x, y, column, height)
			scenery(size, y)
			centrepiece(kit.Area{X: 0.12 * w, Y: top, Width: 0.76 * w, Height: above(x, y, column) - top - kit.Tight})
		case tall >= height+top+150*a.TextScale:
			margin := max(edge, (w-1240)/2, 0.035*w)
			x, y := w-margin-column, tall-height-max(edge, 0.3*(tall-height-top-130*a.TextScale))
			kit.Place(controls, x, y, column, height)
			above(x, y, column)
			scenery(size, 0.62*tall)
			centrepiece(kit.Area{X: margin, Y: 0.12 * tall, Width: x - 2*margin, Height: y + height - 0.12*tall})
		default:
			barWidth = w - column - 3*edge
			kit.Place(controls, w-edge-column, (tall-height)/2, column, height)
			scenery(size, 0.7*tall)
			centrepiece(kit.Area{X: edge, Y: top, Width: barWidth, Height: above(edge, tall, barWidth) - top - kit.Tight})
		}
		kit.Place(bar, edge, kit.Gap, barWidth, look.Touch)
	}}, ground, valley, table, title, bar, waiting, controls)
}

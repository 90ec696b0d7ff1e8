package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"carrom/ui/kit"
)

// tipDelay lets a pointer pass over a button without calling up its name.
const tipDelay = 500 * time.Millisecond

// Tip implements kit.Tipper.
func (w *Layers) Tip(over fyne.CanvasObject, text string) {
	if w.dropTip != nil {
		w.dropTip()
		w.dropTip = nil
	}
	if over != nil {
		w.dropTip = w.app.Loop.After(tipDelay, func() { w.showTip(over, text) })
	}
}

// showTip puts a text under an object, or over it at the bottom of the window. It takes no input.
func (w *Layers) showTip(over fyne.CanvasObject, text string) {
	a, holder := w.app, w.root
	if n := len(w.sheets); n > 0 {
		holder = w.sheets[n-1].overlay
	}
	tip := kit.Panel(a.Ink, a.Ink, kit.Inset(kit.Gap+2, kit.Tight, a.Text(text, 13).In(a.Page).Centred()))
	driver, room := a.Fyne.Driver(), holder.Size()
	at := driver.AbsolutePositionForObject(over).Subtract(driver.AbsolutePositionForObject(holder))
	width := min(kit.WidthOf(tip), room.Width-2*kit.Tight)
	height, y := kit.HeightOf(tip, width), at.Y+over.Size().Height+kit.Tight
	if y+height > room.Height {
		y = at.Y - kit.Tight - height
	}
	kit.Place(tip, min(max(at.X+(over.Size().Width-width)/2, kit.Tight), room.Width-kit.Tight-width), y, width, height)
	sheet := container.NewWithoutLayout(tip)
	holder.Objects = append(holder.Objects, sheet)
	w.window.Canvas().Refresh(holder)
	w.dropTip = func() {
		holder.Objects = slices.DeleteFunc(holder.Objects, func(o fyne.CanvasObject) bool { return o == sheet })
		w.window.Canvas().Refresh(holder)
	}
}

package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// apron hands the pad any press that nothing above it takes.
type apron struct {
	blank
	pad *Pad
}

// Apron returns something to lay under the whole page, so that a pull may start in the empty space round the board.
func (p *Pad) Apron() fyne.CanvasObject {
	a := &apron{pad: p}
	a.ExtendBaseWidget(a)
	return a
}

func (a *apron) onPad(e fyne.PointEvent) fyne.PointEvent {
	driver := fyne.CurrentApp().Driver()
	e.Position = e.Position.Add(driver.AbsolutePositionForObject(a)).Subtract(driver.AbsolutePositionForObject(a.pad))
	return e
}

func (a *apron) MouseDown(e *desktop.MouseEvent) {
	a.pad.MouseDown(&desktop.MouseEvent{PointEvent: a.onPad(e.PointEvent), Button: e.Button})
}

func (a *apron) TouchDown(e *mobile.TouchEvent) {
	a.pad.TouchDown(&mobile.TouchEvent{PointEvent: a.onPad(e.PointEvent), ID: e.ID})
}

func (*apron) MouseUp(*desktop.MouseEvent)    {}
func (*apron) TouchUp(*mobile.TouchEvent)     {}
func (*apron) TouchCancel(*mobile.TouchEvent) {}

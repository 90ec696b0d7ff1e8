package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// grip is something that covers the window for the length of one gesture, so
// that a pull may stray over buttons and another press is noticed anywhere.
type grip interface {
	end(cancelled bool)
}

// blank is a widget that draws nothing.
type blank struct{ widget.BaseWidget }

func (*blank) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// mouseGrip follows the mouse's main button.
type mouseGrip struct {
	blank
	pad    *Pad
	drag   *Drag
	origin fyne.Position // of the pad in the window
}

func (p *Pad) gripMouse(drag *Drag, origin fyne.Position) {
	g := &mouseGrip{pad: p, drag: drag, origin: origin}
	g.ExtendBaseWidget(g)
	p.grip = g
	c := p.View.canvas
	c.Unfocus()
	c.Overlays().Add(g)
	c.Focus(g)
}

func (g *mouseGrip) end(cancelled bool) {
	if g.pad.grip == g {
		g.pad.grip = nil
		g.pad.View.canvas.Overlays().Remove(g)
		g.drag.End(cancelled)
	}
}

func (g *mouseGrip) Dragged(e *fyne.DragEvent) {
	if g.pad.grip == g {
		g.drag.Move(g.pad.View.PointAt(e.AbsolutePosition.Subtract(g.origin)))
	}
}

func (g *mouseGrip) DragEnd()                      { g.end(false) }
func (g *mouseGrip) MouseDown(*desktop.MouseEvent) { g.end(true) }
func (g *mouseGrip) MouseUp(e *desktop.MouseEvent) { g.end(e.Button != desktop.MouseButtonPrimary) }

// FocusLost is the only sign of a button changing outside the window. If that
// was the release, DragEnd follows at once; anything else cancels.
func (g *mouseGrip) FocusLost() { g.pad.View.loop.Post(func() { g.end(true) }) }

func (*mouseGrip) FocusGained()   {}
func (*mouseGrip) TypedRune(rune) {}

func (g *mouseGrip) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape {
		g.end(true)
	}
}

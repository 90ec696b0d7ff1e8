package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// grip covers the window for the length of one gesture. So a pull may stray
// over buttons, a second finger or a right click is noticed anywhere, and the
// fling that Fyne invents after one gesture cannot leak into the next.
type grip struct {
	widget.BaseWidget
	pad    *Pad
	drag   *Drag
	origin fyne.Position // of the pad in the window
	at     fyne.Position // of the pointer in the pad
	touch  bool
}

func newGrip(p *Pad, drag *Drag, origin, at fyne.Position, touch bool) *grip {
	g := &grip{pad: p, drag: drag, origin: origin, at: at, touch: touch}
	g.ExtendBaseWidget(g)
	c := p.View.canvas
	c.Unfocus()
	c.Overlays().Add(g)
	if !touch { // on a phone, focus would raise the keyboard
		c.Focus(g)
	}
	return g
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (g *grip) end(cancelled bool) {
	if g.pad.grip != g {
		return
	}
	g.pad.grip = nil
	g.pad.View.canvas.Overlays().Remove(g)
	g.drag.End(cancelled)
}

func (g *grip) Dragged(e *fyne.DragEvent) {
	switch {
	case g.pad.grip != g:
		return
	case !g.touch:
		g.at = e.AbsolutePosition.Subtract(g.origin)
	case e.AbsolutePosition.IsZero():
		// The touch driver's positions are off by the first step; its steps are right.
		g.at = g.at.Add(e.Dragged)
	default:
		// Only the fling has an absolute position, and it starts as the finger lifts.
		g.end(false)
		return
	}
	g.drag.Move(g.pad.View.PointAt(g.at))
}

func (g *grip) DragEnd() { g.end(false) }

func (g *grip) MouseDown(*desktop.MouseEvent) { g.end(true) }

func (g *grip) MouseUp(e *desktop.MouseEvent) { g.end(e.Button != desktop.MouseButtonPrimary) }

// TouchDown is a second finger or, if it is the first again, a sign that the
// system took the last gesture for itself and never reported its end.
func (g *grip) TouchDown(e *mobile.TouchEvent) {
	g.end(true)
	again := *e
	again.Position = e.AbsolutePosition.Subtract(g.origin)
	g.pad.TouchDown(&again)
}

func (g *grip) TouchUp(e *mobile.TouchEvent) { g.end(e.ID != 0) }

func (*grip) TouchCancel(*mobile.TouchEvent) {}

// FocusLost is the only sign of a button changing outside the window. If that
// was the release, DragEnd follows at once; anything else cancels.
func (g *grip) FocusLost() { g.pad.View.loop.Post(func() { g.end(true) }) }

func (*grip) FocusGained()   {}
func (*grip) TypedRune(rune) {}

func (g *grip) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape {
		g.end(true)
	}
}

package shell

import (
	"math"

	"fyne.io/fyne/v2"
)

// area is where a control lies in the window.
type area struct{ from, to fyne.Position }

// moveFocus goes to the nearest control that lies a way from the focused one, and reports whether there is one.
func (k *Keys) moveFocus(way fyne.Delta) bool {
	c := k.layers.window.Canvas()
	focused := c.Focused()
	if focused == nil {
		if way.DX != 0 {
			c.FocusNext()
		}
		return way.DX != 0
	}
	areaOf := func(f fyne.Focusable) area {
		o, ok := f.(fyne.CanvasObject)
		if !ok {
			return area{}
		}
		at := k.stack.driver.AbsolutePositionForObject(o)
		return area{at, at.Add(o.Size())}
	}
	var best fyne.Focusable
	here, least := areaOf(focused), math.Inf(1)
	for _, f := range k.layers.front().focusable() {
		if cost := here.costTo(areaOf(f), way); f != focused && cost < least {
			best, least = f, cost
		}
	}
	if best != nil {
		c.Focus(best)
	}
	return best != nil
}

// costTo is least for the control that the eye would take as next in a
// direction. Left and right keep to a row; up and down visit every row.
func (a area) costTo(b area, way fyne.Delta) float64 {
	if way.DY == 0 {
		if b.to.Y <= a.from.Y || b.from.Y >= a.to.Y {
			return math.Inf(1)
		}
		a, b, way = a.transposed(), b.transposed(), fyne.Delta{DY: way.DX}
	}
	gap := b.from.Y - a.to.Y
	if way.DY < 0 {
		gap = a.from.Y - b.to.Y
	}
	if gap < -1 {
		return math.Inf(1)
	}
	aside := math.Abs(float64(a.from.X+a.to.X-b.from.X-b.to.X)) / 2
	return float64(gap) + aside/20
}

func (a area) transposed() area {
	return area{fyne.NewPos(a.from.Y, a.from.X), fyne.NewPos(a.to.Y, a.to.X)}
}

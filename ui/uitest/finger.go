package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/sim"
)

// Hold presses the board at one point and moves through the others, as the touch
// driver reports it. It returns what lifts the finger.
func (r *Rig) Hold(from sim.Vec, through ...sim.Vec) (lift func()) {
	pad := r.Pad()
	at := pad.View.PositionOf(from)
	pad.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: r.Fyne.Driver().AbsolutePositionForObject(pad).Add(at)}})
	grip, taken := r.Window.Canvas().Overlays().Top().(fyne.Draggable)
	if !taken {
		return func() {}
	}
	for _, point := range through {
		next := pad.View.PositionOf(point)
		grip.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(next.X-at.X, next.Y-at.Y)})
		at = next
	}
	return func() {
		grip.DragEnd()
		r.Clock.Finish()
	}
}

// Swipe is Hold and the lift.
func (r *Rig) Swipe(from sim.Vec, through ...sim.Vec) { r.Hold(from, through...)() }

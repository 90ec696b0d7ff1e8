package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/sim"
)

// Hold presses the board at one point and moves through the others, as the touch
// driver reports it. It returns what lifts the finger.
func (r *Rig) Hold(from sim.Vec, through ...sim.Vec) (lift func()) {
	pad, overlays := r.Pad(), r.Window.Canvas().Overlays()
	origin, covering := r.Fyne.Driver().AbsolutePositionForObject(pad), overlays.Top()
	touch := func(at sim.Vec, within fyne.Position) *mobile.TouchEvent {
		absolute := origin.Add(pad.View.PositionOf(at))
		return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: absolute.Subtract(within), AbsolutePosition: absolute}}
	}
	pad.TouchDown(touch(from, origin))
	overlay, taken := overlays.Top().(*fyne.Container)
	if !taken || overlay == covering {
		return func() {}
	}
	grip := overlay.Objects[0].(interface {
		fyne.CanvasObject
		mobile.Touchable
		mobile.Movable
	})
	corner := overlay.Position().Add(grip.Position())
	for _, from = range through {
		grip.TouchMoved(touch(from, corner))
	}
	return func() {
		grip.TouchUp(touch(from, corner))
		r.Clock.Finish()
	}
}

// Swipe is Hold and the lift.
func (r *Rig) Swipe(from sim.Vec, through ...sim.Vec) { r.Hold(from, through...)() }

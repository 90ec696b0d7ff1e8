package board

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/ui/board/gesture"
	"carrom/ui/kit"
)

const (
	// beyond is how far the grip reaches past the safe area, so that a pull may end under the system's bars.
	beyond = 400
	// backZone is the widest strip, at either side of the screen, from which Android starts its swipe for Back.
	backZone = 48
	// A thumb that holds the phone creeps so far, given so long.
	creep, creepTime = 36, time.Second
	tapTime          = 400 * time.Millisecond
)

// fingers is the grip of a touch screen. It follows the finger that works the
// striker, and takes any that lie still for the hand that holds the phone.
//
// It must not be Draggable: Fyne drags with the first finger only, and ends that drag when any finger lifts.
type fingers struct {
	blank
	pad     *Pad
	overlay fyne.CanvasObject
	origin  fyne.Position // of the pad in the window

	down   map[int]touch
	leader int // the finger that drag follows
	drag   *Drag
	moved  bool    // the leader has gone far enough to aim or to slide
	reach  float32 // how far it is now from where it came down
}

// touch is where in the window and when a finger came down.
type touch struct {
	at   fyne.Position
	when time.Time
}

func (p *Pad) gripFinger(drag *Drag, origin fyne.Position, e *mobile.TouchEvent) {
	f := &fingers{pad: p, origin: origin, leader: e.ID, drag: drag, down: map[int]touch{e.ID: {e.AbsolutePosition, p.View.loop.Now()}}}
	f.ExtendBaseWidget(f)
	c := p.View.canvas
	kit.Place(f, -beyond, -beyond, c.Size().Width+2*beyond, c.Size().Height+2*beyond)
	p.grip, f.overlay = f, container.NewWithoutLayout(f)
	c.Unfocus()
	c.Overlays().Add(f.overlay)
}

func (f *fingers) end(cancelled bool) {
	if f.pad.grip == f {
		f.pad.grip = nil
		f.pad.View.canvas.Overlays().Remove(f.overlay)
		f.drag.End(cancelled)
	}
}

// disown ends a gesture that was not meant for the board.
func (f *fingers) disown() {
	if f.pad.hand != nil {
		f.pad.hand.Disown()
	}
	f.end(true)
}

func (f *fingers) fromTheEdge() bool {
	x := f.down[f.leader].at.X
	return x <= backZone || x >= f.pad.View.canvas.Size().Width-backZone
}

// pulling reports whether the leader is at work, as neither a resting thumb nor the system's own swipe is.
func (f *fingers) pulling() bool { return f.moved && !f.fromTheEdge() }

// resting reports whether the leader should give way to a finger that came down at some time.
func (f *fingers) resting(when time.Time) bool {
	return !f.moved || f.fromTheEdge() && f.reach < creep && when.Sub(f.down[f.leader].when) > creepTime
}

// lead gives the gesture to a finger, as if it had been the first to press.
func (f *fingers) lead(id int) bool {
	at := f.pad.View.PointAt(f.down[id].at.Subtract(f.origin))
	if hand := f.pad.hand; hand != nil && !hand.Takes(at) {
		return false
	} else if hand != nil {
		hand.Disown()
	}
	f.drag.End(true)
	drag := f.pad.take(at, f.origin, true)
	if drag == nil {
		f.end(true)
		return false
	}
	f.leader, f.drag, f.moved = id, drag, false
	return true
}

// TouchDown of a finger that is down already is the only sign that the system
// took its last gesture, whose end Android reports to Fyne as a mere move.
func (f *fingers) TouchDown(e *mobile.TouchEvent) {
	if _, lost := f.down[e.ID]; !lost {
		f.down[e.ID] = touch{e.AbsolutePosition, f.pad.View.loop.Now()}
		return
	}
	f.disown()
	if f.buttonAt(e.AbsolutePosition) == nil {
		again := *e
		again.Position = e.AbsolutePosition.Subtract(f.origin)
		f.pad.TouchDown(&again)
	}
}

// TouchMoved implements mobile.Movable, whose events have no place in the window.
func (f *fingers) TouchMoved(e *mobile.TouchEvent) {
	start, known := f.down[e.ID]
	if !known || f.pad.grip != f {
		return
	}
	at := e.Position.Add(f.Position()).Add(f.overlay.Position())
	far := distance(at, start.at) > gesture.Slack
	if e.ID != f.leader && (!f.resting(start.when) || !far || f.buttonAt(start.at) != nil || !f.lead(e.ID)) {
		return
	}
	f.moved, f.reach = f.moved || far, distance(at, start.at)
	f.drag.Move(f.pad.View.PointAt(at.Subtract(f.origin)))
}

func (f *fingers) TouchUp(e *mobile.TouchEvent) {
	start, known := f.down[e.ID]
	if e.ID == f.leader {
		f.end(false)
		return
	}
	delete(f.down, e.ID)
	if !known || distance(e.AbsolutePosition, start.at) > gesture.Slack || f.pad.View.loop.Now().Sub(start.when) > tapTime {
		return
	}
	// Another finger has tapped. That drops a pull, and beside a resting thumb it is a tap like any other.
	switch button := f.buttonAt(start.at); {
	case !f.resting(start.when):
		f.end(true)
	case button != nil:
		f.disown()
		button.Tapped(&e.PointEvent)
	default:
		f.down[e.ID] = start
		if f.lead(e.ID) {
			f.end(false)
		}
		delete(f.down, e.ID)
	}
}

func (*fingers) TouchCancel(*mobile.TouchEvent) {}

// buttonAt returns the button of the page that lies under a point of the window, or nil.
func (f *fingers) buttonAt(at fyne.Position) (found *kit.Button) {
	v := f.pad.View
	at = at.Subtract(f.origin)
	kit.Walk(v.canvas.Content(), func(o fyne.CanvasObject) {
		if b, ok := o.(*kit.Button); ok && v.boxOf(b).distance(at) == 0 {
			found = b
		}
	})
	return found
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// box is a rectangle in a view's own units.
type box struct{ min, max fyne.Position }

// boxOf returns where anything in the window lies. Only a difference of the
// driver's positions is used, since one driver takes the insets off them and the other has none.
func (v *View) boxOf(o fyne.CanvasObject) box {
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(o).Subtract(driver.AbsolutePositionForObject(v))
	return box{corner, corner.Add(o.Size())}
}

// distance is 0 inside the box.
func (b box) distance(p fyne.Position) float32 {
	return distance(p, fyne.NewPos(min(max(p.X, b.min.X), b.max.X), min(max(p.Y, b.min.Y), b.max.Y)))
}

package board

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"carrom/sim"
	"carrom/ui/board/gesture"
)

// A second tap of Space on the button that began a turn must not shoot.
const spaceGuard = 300 * time.Millisecond

// Drag is a press that something other than the striker has taken.
type Drag struct {
	Move func(to sim.Vec)
	End  func(cancelled bool)
}

// Pad is a View that takes a stroke by touch, mouse and keys.
type Pad struct {
	widget.BaseWidget
	View *View

	// Grab, if set, is offered each press first. It returns nil to leave it to the striker.
	Grab func(at sim.Vec) *Drag
	// OnPose, if set, is told each time the player moves or aims the striker.
	OnPose func(gesture.Pose)
	// OnKeys, if set, is told whether the striker is being worked by keys or by hand.
	OnKeys func(keys bool)

	hand   *gesture.Hand
	edge   sim.Edge
	shoot  func(sim.Stroke)
	since  time.Time
	places [4]float64 // where each edge last stood the striker
	grip   grip
	people [4]bool
}

// NewPad wraps a view. It takes no stroke until Ask is called.
func NewPad(v *View) *Pad {
	p := &Pad{View: v}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.View) }

// Resize drops a pull, whose ends would no longer lie under the finger.
func (p *Pad) Resize(size fyne.Size) {
	if size != p.Size() && p.grip != nil {
		p.Cancel()
	}
	p.BaseWidget.Resize(size)
}

// Share says at which edges people sit who share this screen. A touch at the
// side of one who is waiting does nothing. With facing, words are turned to the shooter.
func (p *Pad) Share(people [4]bool, facing bool) { p.people, p.View.gauge.facing = people, facing }

// Ask gives the striker to the player at an edge, for one stroke within some limits.
// Barred lists the stretches of the line that they rule out, in millimetres.
func (p *Pad) Ask(edge sim.Edge, limits gesture.Limits, barred [][2]float64, shoot func(sim.Stroke)) {
	hand := gesture.New(limits, edge, p.places[edge])
	p.Withdraw()
	p.hand, p.edge, p.shoot, p.since = hand, edge, shoot, p.View.loop.Now()
	p.View.aim.mine, p.View.aim.bars = true, barred
	p.draw()
}

// Pressed reports whether a finger or a button is down.
func (p *Pad) Pressed() bool { return p.grip != nil }

// Asking reports whether the pad is waiting for a stroke.
func (p *Pad) Asking() bool { return p.hand != nil }

// Withdraw stops waiting for a stroke.
func (p *Pad) Withdraw() {
	p.Cancel()
	p.hand, p.View.aim.mine, p.View.aim.band, p.View.aim.advised = nil, false, nil, 0
	p.View.aim.barred, p.View.aim.fartherIn = false, nil
	p.View.drawAim()
}

// Suggest sets the striker up for a stroke, ready for Space. For a player who
// pulls instead, its power stays marked on the ring.
func (p *Pad) Suggest(s sim.Stroke) {
	if p.hand != nil {
		p.Cancel()
		p.hand.Set(s)
		p.View.aim.advised = s.Fraction()
		p.draw()
	}
}

// Cancel drops any gesture and aim without shooting, and reports whether there was one.
func (p *Pad) Cancel() bool {
	if p.grip != nil {
		p.grip.end(true)
		return true
	}
	if p.hand == nil || !p.hand.Cancel() {
		return false
	}
	p.draw()
	return true
}

// Back is Cancel for the Back key. It reports false after a swipe in from the
// screen's edge, which began as a touch here but was meant for the page.
func (p *Pad) Back() bool {
	if f, ok := p.grip.(*fingers); ok && !f.pulling() {
		f.disown()
		return false
	}
	return p.Cancel()
}

func (p *Pad) draw() {
	if p.hand == nil {
		return
	}
	p.View.aim.band, p.View.aim.fartherIn, p.View.aim.barred = nil, nil, p.hand.Barred()
	if start, cramped := p.hand.Cramped(); cramped {
		p.View.aim.fartherIn = &start
	}
	if from, to, ok := p.hand.Band(); ok {
		p.View.aim.band = &[2]sim.Vec{from, to}
	}
	pose := p.hand.Pose()
	p.places[p.edge] = pose.Place
	p.View.Stand(p.edge, pose)
	if p.OnPose != nil {
		p.OnPose(pose)
	}
}

func (p *Pad) letGo(s sim.Stroke) {
	shoot := p.shoot
	p.hand = nil
	p.Withdraw()
	shoot(s)
}

// MouseDown implements desktop.Mouseable.
func (p *Pad) MouseDown(e *desktop.MouseEvent) {
	if e.Button != desktop.MouseButtonPrimary || p.grip != nil {
		return
	}
	origin := e.AbsolutePosition.Subtract(e.Position)
	if drag := p.take(p.View.PointAt(e.Position), origin, false); drag != nil {
		p.gripMouse(drag, origin)
		p.draw()
	}
}

// MouseUp implements desktop.Mouseable. The grip gets the release.
func (*Pad) MouseUp(*desktop.MouseEvent) {}

// TouchDown implements mobile.Touchable.
func (p *Pad) TouchDown(e *mobile.TouchEvent) {
	if p.grip != nil {
		return
	}
	origin := e.AbsolutePosition.Subtract(e.Position)
	if drag := p.take(p.View.PointAt(e.Position), origin, true); drag != nil {
		p.gripFinger(drag, origin, e)
		p.draw()
	}
}

// TouchUp implements mobile.Touchable. The grip gets the release.
func (*Pad) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements mobile.Touchable. It only means that the grip has taken over.
func (*Pad) TouchCancel(*mobile.TouchEvent) {}

// take starts a gesture, or returns nil if a press there does nothing. origin is where the pad is in the window.
func (p *Pad) take(at sim.Vec, origin fyne.Position, touch bool) *Drag {
	if p.Grab != nil {
		if drag := p.Grab(at); drag != nil {
			return drag
		}
	}
	if p.hand == nil {
		return nil
	}
	v := p.View
	corner, size := v.canvas.InteractiveArea()
	a, b := v.PointAt(corner.Subtract(origin)), v.PointAt(corner.Add(size).Subtract(origin))
	p.hand.Screen = gesture.Screen{
		Unit: 1 / float64(v.scale), Bottom: v.bottom, Mouse: !touch, People: p.people,
		Min: sim.Vec{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Max: sim.Vec{X: max(a.X, b.X), Y: max(a.Y, b.Y)},
	}
	if !p.hand.Takes(at) {
		return nil
	}
	if p.OnKeys != nil {
		p.OnKeys(false)
	}
	p.hand.Press(at, v.loop.Now())
	return &Drag{
		Move: func(to sim.Vec) {
			p.hand.Move(to, v.loop.Now())
			p.draw()
		},
		End: func(cancelled bool) {
			if cancelled {
				p.hand.Cancel()
			}
			if s, shoots := p.hand.Release(); shoots {
				p.letGo(s)
			} else {
				p.draw()
			}
		},
	}
}

package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/board/gesture"
	"carrom/ui/kit/look"
)

// AimLine says how much of a stroke's future is drawn.
type AimLine string

// The aim lines. With none, a short pointer still shows the direction.
const (
	ToContact AimLine = "contact"
	WithPath  AimLine = "path"
	NoLine    AimLine = "none"
)

// Inks that show well on the board in either theme.
var (
	Blue  = look.RGB(0x14589F)
	Green = look.RGB(0x12753F)
	Red   = look.RGB(0xC01828)
	Brown = look.RGB(0x3A2616)
	Cream = look.RGB(0xFFF8E8)
	brass = look.RGB(0xF0C060)

	missInk          = look.Fade(Brown, 0.62)
	litGreen, litRed = look.RGB(0x3DF07E), look.RGB(0xFF4040)
)

const pointerLength = 55.0 // millimetres beyond the striker

// aim is the standing striker and all that is drawn around it.
type aim struct {
	mode      AimLine
	edge      sim.Edge
	pose      gesture.Pose
	standing  bool
	mine      bool // the strip and the slider are there to be touched
	band      *[2]sim.Vec
	barred    bool         // the game does not allow this aim
	fartherIn *sim.Vec     // where a pull that ran out of screen should start
	bars      [][2]float64 // stretches of the line where the striker may not stand
	advised   float64      // the power to mark on the ring, or 0
	forecast  forecast

	strip, knob         *canvas.Rectangle
	chevrons            [4]*canvas.Line
	cord, notch         *canvas.Line
	barMarks            [2]*canvas.Rectangle
	ghost, track, slack *canvas.Circle
	pockets             [2]*canvas.Circle // lit for the coin, and for the striker
	power               *canvas.Arc
	ways                *fyne.Container // of the first few lines
	lines               []*canvas.Line
	below, above        []fyne.CanvasObject // the discs
}

func (a *aim) build() {
	a.mode = ToContact
	a.strip = canvas.NewRectangle(look.Fade(Cream, 0.38))
	a.knob = &canvas.Rectangle{FillColor: brass, StrokeColor: look.Fade(Brown, 0.8), StrokeWidth: 1}
	a.cord, a.ways = canvas.NewLine(look.Fade(Brown, 0.4)), container.NewWithoutLayout()
	a.ghost = &canvas.Circle{FillColor: look.Fade(Cream, 0.3)}
	a.track = &canvas.Circle{StrokeColor: look.Fade(Brown, 0.8)}
	a.slack = &canvas.Circle{StrokeColor: look.Fade(Brown, 0.5), FillColor: look.Fade(Cream, 0.25), StrokeWidth: 1.5}
	a.power, a.notch, a.pockets = &canvas.Arc{}, canvas.NewLine(Brown), [2]*canvas.Circle{{}, {}}
	a.below = []fyne.CanvasObject{a.strip, a.knob, a.cord, a.slack, a.pockets[0], a.pockets[1], a.ways}
	for i := range a.barMarks {
		a.barMarks[i] = canvas.NewRectangle(look.Fade(Red, 0.45))
		a.below = append(a.below, a.barMarks[i])
	}
	for i := range a.chevrons {
		a.chevrons[i] = canvas.NewLine(look.Fade(Brown, 0.7))
		a.below = append(a.below, a.chevrons[i])
	}
	a.above = []fyne.CanvasObject{a.ghost, a.track, a.power, a.notch}
	hide(a.below...)
	hide(a.above...)
}

func hide(objects ...fyne.CanvasObject) {
	for _, o := range objects {
		if o.Visible() {
			o.Hide()
		}
	}
}

// show makes an object visible, and has its latest shape and colour drawn. It
// tells the canvas itself, which an object that was never drawn cannot find.
func (v *View) show(o fyne.CanvasObject) {
	o.Show()
	v.canvas.Refresh(o)
}

// SetAimLine chooses how much of a stroke is drawn while it is aimed.
func (v *View) SetAimLine(mode AimLine) {
	v.aim.mode = mode
	v.drawAim()
}

// Stand shows the striker on a player's base line, with the aim if the pose has one.
func (v *View) Stand(edge sim.Edge, pose gesture.Pose) {
	v.aim.edge, v.aim.pose, v.aim.standing = edge, pose, true
	v.setDisc(sim.Striker, discState{at: pose.Stroke().Start(edge), shown: true})
	v.drawAim()
}

// Demonstrate stands the striker ready for a stroke, with all the aim line that its shooter would see.
func (v *View) Demonstrate(edge sim.Edge, s sim.Stroke) {
	v.aim.mine = true
	v.Stand(edge, gesture.PoseOf(s))
}

// Pose returns the pose that is shown, if the striker is standing.
func (v *View) Pose() (gesture.Pose, bool) { return v.aim.pose, v.aim.standing }

// HideStriker takes the striker and the aim off the board.
func (v *View) HideStriker() {
	v.clearAim()
	v.setDisc(sim.Striker, discState{})
}

func (v *View) clearAim() {
	if v.aim.standing {
		v.aim.standing = false
		v.drawAim()
	}
}

// Follow moves the striker smoothly to a pose, for poses that come only now and then.
func (v *View) Follow(edge sim.Edge, to gesture.Pose) {
	const between = 0.07 // seconds
	from := v.aim.pose
	if !v.aim.standing || v.aim.edge != edge {
		from = to
	}
	if !from.Aiming {
		from.Angle, from.Power = to.Angle, to.Power
	}
	seconds := between * v.Time.Speed
	v.Time.Run(seconds, func(t float64) {
		k := t / seconds
		v.Stand(edge, gesture.Pose{
			Place: from.Place + (to.Place-from.Place)*k, Angle: from.Angle + math.Remainder(to.Angle-from.Angle, 360)*k,
			Power: from.Power + (to.Power-from.Power)*k, Aiming: to.Aiming,
		})
	}, nil)
}

// Perform acts a stroke out as a player would: place, aim, pull back. It calls
// posed, if given, with each pose on the way.
func (v *View) Perform(edge sim.Edge, s sim.Stroke, posed func(gesture.Pose), done func()) {
	start := 0.0
	if v.aim.standing && v.aim.edge == edge {
		start = v.aim.pose.Place
	}
	v.Time.Run(gesture.ActTime, func(t float64) {
		pose := gesture.Act(start, s, t)
		v.Stand(edge, pose)
		if posed != nil {
			posed(pose)
		}
	}, done)
}

func (v *View) drawAim() {
	a := &v.aim
	a.forecast, a.ways.Objects = forecast{}, a.ways.Objects[:0]
	hide(a.below...)
	hide(a.above...)
	hide(v.loupe.all, v.gauge.all)
	v.loupe.settled = v.loupe.settled && a.standing && a.pose.Aiming
	if !a.standing || v.painting == nil {
		return
	}
	if a.mine {
		v.drawSlider()
	}
	if a.band != nil {
		v.drawLine(a.cord, a.band[0], a.band[1], 2)
		centre(a.slack, v.PositionOf(a.band[0]), gesture.Slack)
		v.show(a.slack)
	}
	if a.pose.Aiming {
		v.drawPower()
		v.drawSight()
		v.show(a.ways)
	}
	v.drawGauge()
}

func (v *View) drawSlider() {
	a := &v.aim
	const rail, end = -(sim.HalfSurface + art.Frame/2), sim.MaxPlace + sim.CoinRadius
	if !a.pose.Aiming && a.band == nil {
		v.drawBox(a.strip, sim.Vec{X: -end, Y: -sim.BaseLine + sim.CoinRadius - 1}, sim.Vec{X: end, Y: -sim.OuterBaseLine + 2}, sim.CoinRadius-1)
		for i, line := range a.chevrons {
			side, arm := float64(i&2-1), float64(i&1*2-1)
			if tip := (sim.Vec{X: a.pose.Place + side*(sim.StrikerRadius+20), Y: -sim.BaseLine}); math.Abs(tip.X) < sim.MaxPlace-sim.CoinRadius {
				v.drawLine(line, a.edge.ToBoard(tip), a.edge.ToBoard(tip.Add(sim.Vec{X: -8 * side, Y: 8 * arm})), 1.2*v.lineWidth())
			}
		}
	}
	for i, bar := range a.bars[:min(len(a.bars), len(a.barMarks))] {
		v.drawBox(a.barMarks[i], sim.Vec{X: bar[0], Y: -sim.OuterBaseLine - 16}, sim.Vec{X: bar[1], Y: -sim.OuterBaseLine - 4}, 3)
	}
	v.drawBox(a.knob, sim.Vec{X: a.pose.Place - 30, Y: rail - 12}, sim.Vec{X: a.pose.Place + 30, Y: rail + 12}, 12)
}

// drawBox spans two corners given as the shooter sees them.
func (v *View) drawBox(box *canvas.Rectangle, a, b sim.Vec, rounding float32) {
	p, q := v.PositionOf(v.aim.edge.ToBoard(a)), v.PositionOf(v.aim.edge.ToBoard(b))
	corner := fyne.NewPos(min(p.X, q.X), min(p.Y, q.Y))
	box.CornerRadius = rounding * v.scale
	box.Move(corner)
	box.Resize(fyne.NewSize(max(p.X, q.X)-corner.X, max(p.Y, q.Y)-corner.Y))
	v.show(box)
}

func (v *View) drawLine(line *canvas.Line, from, to sim.Vec, width float32) {
	line.Position1, line.Position2, line.StrokeWidth = v.PositionOf(from), v.PositionOf(to), width
	v.show(line)
}

// lineWidth is thin enough to aim by, and grows a little with the board.
func (v *View) lineWidth() float32 { return max(1.4, 1.8*v.scale) }

func (v *View) drawPower() {
	a := &v.aim
	width := max(4, 6*v.scale)
	reach := sim.StrikerRadius*v.scale + 2.2*width
	at := v.PositionOf(a.pose.Stroke().Start(a.edge))
	a.track.StrokeWidth = width + 2
	centre(a.track, at, reach+1)
	v.show(a.track)
	k := a.pose.Power
	a.power.FillColor = color.NRGBA{R: uint8(70 + 185*min(1, 2*k)), G: uint8(225 - 160*k*k), B: 60, A: 255} // green, yellow, red
	a.power.EndAngle, a.power.CutoutRatio = float32(360*k), 1-width/reach
	centre(a.power, at, reach)
	v.show(a.power)
	if a.advised > 0 {
		sin, cos := math.Sincos(2 * math.Pi * a.advised)
		out := func(r float32) fyne.Position { return at.AddXY(r*float32(sin), -r*float32(cos)) }
		a.notch.Position1, a.notch.Position2, a.notch.StrokeWidth = out(reach-1.5*width), out(reach+1.5*width), 2.5
		v.show(a.notch)
	}
}

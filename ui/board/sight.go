package board

import (
	"image/color"

	"fyne.io/fyne/v2/canvas"

	"carrom/sim"
	"carrom/ui/kit/look"
)

// mostRuns is how many straight runs are drawn of a way that ends in no pocket. More would only be clutter.
const mostRuns = 4

// forecast is what the aim line says of the stroke in hand.
type forecast struct{ short, coinFalls, strikerFalls bool }

// drawSight draws the aim line. The part that a stroke is too soft for is a faint red.
func (v *View) drawSight() {
	a := &v.aim
	s := a.pose.Stroke()
	start, direction := s.Start(a.edge), s.Direction(a.edge)
	if a.mode == NoLine || a.barred {
		ink := Blue
		if a.barred {
			ink = Red
		}
		v.drawWay(ink, 1, start, start.Add(direction.Scale(sim.StrikerRadius+pointerLength)))
		return
	}
	// A pose on its way past a coin is no stroke yet.
	if v.layout.CheckStroke(a.edge, s) != nil {
		return
	}
	sight := v.board.Look(&v.layout, a.edge, s)
	run := sight.Contact.Sub(start).Len()
	reach := run
	if a.mine { // another's power is still on its way up
		reach = min(run, v.board.Reach(&v.layout, a.edge, s).Striker)
	}
	a.forecast.short = reach < run
	stop := start.Add(direction.Scale(reach))
	switch {
	case a.forecast.short:
		v.drawWay(Blue, 1, start, stop)
		v.drawWay(look.Fade(Red, 0.4), 1, stop, sight.Contact)
		v.drawGhost(stop, Red)
	case a.mode == WithPath && a.mine:
		v.drawTrace(v.board.Trace(&v.layout, a.edge, s))
	default:
		v.drawWay(Blue, 1, start, start.Add(direction.Scale(max(0, run-sim.StrikerRadius))))
		v.drawGhost(stop, Blue)
		if a.mode == WithPath && sight.Piece >= 0 {
			v.drawWay(missInk, 1, v.layout.At[sight.Piece].Vec(), sight.Path)
		}
	}
	if a.mine && sight.Piece >= 0 {
		v.drawLoupe(sight, direction)
	}
}

// drawTrace draws where the striker and its first piece will go. Only a piece that will fall has a green line.
func (v *View) drawTrace(t sim.Trace) {
	a, corners := &v.aim, t.Striker.Corners
	a.forecast.coinFalls, a.forecast.strikerFalls = t.Struck.Fell, t.Striker.Fell
	contact := max(t.Contact, 1)
	v.drawWay(Blue, 1, corners[:contact+1]...)
	v.drawGhost(corners[contact], Blue)
	switch onward := corners[contact:]; {
	case t.Striker.Fell:
		v.drawWay(Red, 1, onward...)
	case t.Piece < 0:
		v.drawWay(look.Fade(Blue, 0.6), 1, onward...)
	default:
		v.drawWay(look.Fade(Blue, 0.3), 1, onward[:min(len(onward), 3)]...)
	}
	if way := t.Struck.Corners; t.Struck.Fell {
		v.drawWay(Green, 1.5, way...)
		v.lightPocket(a.pockets[0], t.Struck.Pocket(), litGreen, 1.35)
	} else {
		v.drawWay(missInk, 1, way[:min(len(way), mostRuns+1)]...)
	}
	if t.Striker.Fell {
		v.lightPocket(a.pockets[1], t.Striker.Pocket(), litRed, 1.05)
	}
}

func (v *View) drawGhost(at sim.Vec, ink color.NRGBA) {
	ghost := v.aim.ghost
	ghost.StrokeWidth, ghost.StrokeColor = v.lineWidth(), ink
	centre(ghost, v.PositionOf(at), sim.StrikerRadius*v.scale)
	v.show(ghost)
}

func (v *View) lightPocket(light *canvas.Circle, pocket sim.Vec, ink color.NRGBA, radii float32) {
	light.FillColor, light.StrokeColor, light.StrokeWidth = look.Fade(ink, 0.5), ink, 1.6*v.lineWidth()
	centre(light, v.PositionOf(pocket), radii*sim.PocketRadius*v.scale+light.StrokeWidth/2)
	v.show(light)
}

// drawWay adds a line through some points to the aim, so many times the usual width.
func (v *View) drawWay(ink color.NRGBA, weight float32, corners ...sim.Vec) {
	a := &v.aim
	for i := 1; i < len(corners); i++ {
		n := len(a.ways.Objects)
		if n == len(a.lines) {
			a.lines = append(a.lines, &canvas.Line{})
		}
		line := a.lines[n]
		line.Position1, line.Position2 = v.PositionOf(corners[i-1]), v.PositionOf(corners[i])
		line.StrokeColor, line.StrokeWidth = ink, weight*v.lineWidth()
		a.ways.Objects = append(a.ways.Objects, line)
	}
}

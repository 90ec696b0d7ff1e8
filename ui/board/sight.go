package board

import (
	"fyne.io/fyne/v2/canvas"

	"carrom/sim"
)

// drawSight draws the aim line. The part that a stroke is too soft for is a faint red.
func (v *View) drawSight() {
	a, width := &v.aim, v.lineWidth()
	s := a.pose.Stroke()
	start, direction := s.Start(a.edge), s.Direction(a.edge)
	if a.mode == NoLine || a.barred {
		pointer := a.line
		if a.barred {
			pointer = a.short
		}
		v.drawLine(pointer, start, start.Add(direction.Scale(sim.StrikerRadius+pointerLength)), width)
		return
	}
	// A pose on its way past a coin is no stroke yet.
	if v.layout.CheckStroke(a.edge, s) != nil {
		return
	}
	sight := v.board.Look(&v.layout, a.edge, s)
	run := sight.Contact.Sub(start).Len()
	reach := sim.Reach{Striker: run, Piece: 4 * sim.HalfSurface}
	if a.mine { // another's power is still on its way up
		reach = v.board.Reach(&v.layout, a.edge, s)
	}
	stop := start.Add(direction.Scale(min(run, reach.Striker)))
	v.drawLine(a.line, start, start.Add(direction.Scale(max(0, min(run, reach.Striker)-sim.StrikerRadius))), width)
	a.ghost.StrokeWidth, a.ghost.StrokeColor = width, Blue
	if reach.Striker < run {
		a.ghost.StrokeColor = Red
		v.drawLine(a.short, stop, sight.Contact, width)
	}
	centre(a.ghost, v.PositionOf(stop), sim.StrikerRadius*v.scale)
	v.show(a.ghost)
	if a.mode == WithPath {
		if sight.Piece >= 0 {
			v.drawRun(a.path, a.unreached, v.layout.At[sight.Piece].Vec(), sight.Path, reach.Piece)
		}
		if sight.Onward != (sim.Vec{}) && reach.Striker >= run {
			rim := sight.Contact.Add(sight.Onward.Scale(sim.StrikerRadius))
			v.drawLine(a.onward, rim, rim.Add(sight.Onward.Scale(pointerLength)), width)
		}
	}
	if a.mine && sight.Piece >= 0 {
		v.drawLoupe(sight, direction)
	}
}

// drawRun draws one line as far as a disc will slide, and another for the rest of its way.
func (v *View) drawRun(reached, rest *canvas.Line, from, to sim.Vec, reach float64) {
	stop := to
	if way := to.Sub(from); reach < way.Len() {
		stop = from.Add(way.Unit().Scale(reach))
		v.drawLine(rest, stop, to, v.lineWidth())
	}
	v.drawLine(reached, from, stop, v.lineWidth())
}

package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit/look"
)

const (
	loupeField = 46.0 // millimetres from the point of contact to the rim: room for both discs
	loupeZoom  = 2.6
	loupeReach = 52.0 // units, where there is room
	leastReach = 30.0
	// On a board larger than this, in units to a millimetre, the contact is plain to see.
	loupeLimit = 0.72
)

// loupe is a magnified view of the striker meeting its first piece.
type loupe struct {
	all          *fyne.Container
	glass, ghost *canvas.Circle
	spot         *canvas.Circle
	line, path   *canvas.Line
	piece        *canvas.Image
	kind         art.Kind
	pixels       int
	settled      bool // its place has been chosen for this aim
	middle       fyne.Position
	reach        float32 // units; 0 if there is no room
}

func (l *loupe) build() {
	l.glass = &canvas.Circle{FillColor: look.RGB(0xEBCB98), StrokeColor: Brown, StrokeWidth: 3}
	l.ghost = &canvas.Circle{FillColor: look.Fade(Cream, 0.55), StrokeColor: Blue, StrokeWidth: 2}
	l.spot = canvas.NewCircle(Red)
	l.line = &canvas.Line{StrokeColor: Blue, StrokeWidth: 2}
	l.path = &canvas.Line{StrokeColor: Green, StrokeWidth: 2}
	l.piece = &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
	l.all = container.NewWithoutLayout(l.glass, l.piece, l.ghost, l.line, l.path, l.spot)
	l.all.Hide()
}

func (v *View) drawLoupe(sight sim.Sight, direction sim.Vec) {
	if v.scale > loupeLimit {
		return
	}
	l := &v.loupe
	if !l.settled {
		l.settled = true
		l.middle, l.reach = v.loupeSpot()
	}
	middle, reach := l.middle, l.reach
	if reach == 0 {
		return
	}
	zoom := reach / loupeField
	piece := v.layout.At[sight.Piece].Vec()
	normal := piece.Sub(sight.Contact).Unit()
	at := func(offset sim.Vec) fyne.Position {
		offset = v.bottom.ToPlayer(offset)
		return middle.AddXY(float32(offset.X)*zoom, -float32(offset.Y)*zoom)
	}

	pieceReach := sim.CoinRadius * art.Reach * zoom
	pixels, _ := v.canvas.PixelCoordinateForPosition(fyne.NewSquareOffsetPos(2 * pieceReach))
	if kind := art.KindOf(sight.Piece); kind != l.kind || pixels != l.pixels {
		l.kind, l.pixels, l.piece.Image = kind, pixels, art.Disc(kind, pixels)
		l.piece.Refresh()
	}
	striker := normal.Scale(-sim.StrikerRadius)
	centre(l.glass, middle, reach)
	centre(l.piece, at(normal.Scale(sim.CoinRadius)), pieceReach)
	centre(l.ghost, at(striker), sim.StrikerRadius*zoom)
	centre(l.spot, middle, 2.5)
	l.line.Position1, l.line.Position2 = at(striker.Sub(direction.Scale(sim.StrikerRadius+2))), at(striker)
	l.path.Position1, l.path.Position2 = at(normal.Scale(sim.CoinRadius)), at(normal.Scale(sim.CoinRadius).Add(sight.Path.Sub(piece).Unit().Scale(loupeField-sim.CoinRadius-2)))
	l.path.Hidden = v.aim.mode != WithPath
	v.show(l.all)
}

// loupeSpot finds room in the window beside the playing surface, which the
// loupe never covers. The best side is the one farthest from the shooter's hand.
func (v *View) loupeSpot() (middle fyne.Position, reach float32) {
	const gap = 3
	corner, size := v.canvas.InteractiveArea()
	corner = corner.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	half, wanted := sim.HalfSurface*v.scale+gap, max(loupeReach, min(loupeField*loupeZoom*v.scale, 90))
	room := [4]float32{ // by edge of the screen
		sim.South: corner.Y + size.Height - v.middle.Y, sim.East: corner.X + size.Width - v.middle.X,
		sim.North: v.middle.Y - corner.Y, sim.West: v.middle.X - corner.X,
	}
	hand := v.aim.edge - v.bottom
	for _, turns := range []sim.Edge{2, 1, 3, 0} {
		side := (hand + turns) & 3
		if fits := min(wanted, (room[side]-half-gap)/2); fits >= leastReach && fits > reach*1.2 {
			out := side.ToBoard(sim.Vec{Y: -float64(half + fits)})
			middle, reach = v.middle.AddXY(float32(out.X), -float32(out.Y)), fits
		}
	}
	return middle, reach
}

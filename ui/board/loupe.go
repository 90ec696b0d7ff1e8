package board

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/look"
)

const (
	loupeField = 46.0 // millimetres from the point of contact to the rim: room for both discs
	loupeZoom  = 2.6
	loupeReach = 52.0 // units, at the least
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
	headroom     float32 // free units above the board
	settled      bool    // its place has been chosen for this aim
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
	reach := max(loupeReach, min(loupeField*loupeZoom*v.scale, 90))
	zoom := reach / loupeField
	piece := v.layout.At[sight.Piece].Vec()
	normal := piece.Sub(sight.Contact).Unit()
	middle := v.loupeSpot(sight, reach)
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
	l.path.Position1, l.path.Position2 = middle, at(normal.Scale(loupeField-2))
	l.path.Hidden = v.aim.mode != WithPath
	v.show(l.all)
}

// loupeSpot picks a place for the loupe that hides no pocket, and as little
// else as it can. It stays there for as long as that is clear of the stroke, so
// that it does not jump about.
func (v *View) loupeSpot(sight sim.Sight, reach float32) fyne.Position {
	const clear = 2 * sim.StrikerRadius
	radius := float64(reach / v.scale)
	if now := v.loupe.glass.Position().AddXY(reach, reach); v.loupe.settled && v.clearance(v.PointAt(now), sight)-radius > 0 {
		return now
	}
	v.loupe.settled = true

	edge, aside := art.Half-radius-4, sim.PocketOffset-sim.PocketRadius-radius
	top := edge + min(float64(v.loupe.headroom/v.scale), 2*radius)
	var (
		best      fyne.Position
		bestMerit = math.Inf(-1)
	)
	for _, spot := range []sim.Vec{{Y: top}, {X: -aside, Y: top}, {X: aside, Y: top}, {X: -edge}, {X: edge}, {Y: -edge}} {
		spot = v.bottom.ToBoard(spot)
		merit := min(v.clearance(spot, sight)-radius, clear)
		for id := range v.layout.On.All() {
			if v.layout.At[id].Vec().Sub(spot).Len() < radius {
				merit -= 3
			}
		}
		if merit > bestMerit {
			best, bestMerit = v.PositionOf(spot), merit
		}
	}
	return best
}

// clearance returns how far a point is from the stroke and from the finger.
func (v *View) clearance(from sim.Vec, sight sim.Sight) float64 {
	runs := [][2]sim.Vec{{v.aim.pose.Stroke().Start(v.aim.edge), sight.Contact}, {sight.Contact, sight.Path}}
	if v.aim.band != nil {
		runs = append(runs, *v.aim.band)
	}
	nearest := math.Inf(1)
	for _, run := range runs {
		along := run[1].Sub(run[0])
		k := min(max(from.Sub(run[0]).Dot(along)/max(along.Dot(along), 1), 0), 1)
		nearest = min(nearest, between(run[0], run[1], k).Sub(from).Len())
	}
	return nearest
}

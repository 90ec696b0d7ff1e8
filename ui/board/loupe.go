package board

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

const (
	loupeField = 52.0 // millimetres from the point of contact to the rim: both discs, and their neighbours
	loupeReach = 54.0 // units, where there is room
	leastReach = 30.0
	// On a board larger than this, in units to a millimetre, the contact is plain to see.
	loupeLimit = 0.72
)

// loupe is a magnified view of the striker meeting its first piece. Fyne cannot
// clip to a circle, so the pieces are put together in one picture.
type loupe struct {
	all        *fyne.Container
	glass      *canvas.Image
	rim, ghost *canvas.Circle
	path       *canvas.Line

	picture *image.RGBA
	discs   [art.Kinds]*image.RGBA // at the picture's scale
	pocket  *image.RGBA
	settled bool // its place has been chosen for this aim
	middle  fyne.Position
	reach   float32 // units; 0 if there is no room
}

func (l *loupe) build() {
	l.glass = &canvas.Image{ScaleMode: canvas.ImageScalePixels}
	l.rim = &canvas.Circle{StrokeColor: brass, StrokeWidth: 3}
	l.ghost = &canvas.Circle{FillColor: look.Fade(Cream, 0.4), StrokeColor: Blue, StrokeWidth: 2}
	l.path = &canvas.Line{StrokeWidth: 2}
	l.all = container.NewWithoutLayout(l.glass, l.ghost, l.path, l.rim)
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
	if l.reach == 0 {
		return
	}
	piece := v.layout.At[sight.Piece].Vec()
	contact := sight.Contact.Add(piece.Sub(sight.Contact).Unit().Scale(sim.StrikerRadius))
	zoom := l.reach / loupeField
	at := func(point sim.Vec) fyne.Position {
		offset := v.bottom.ToPlayer(point.Sub(contact))
		return l.middle.AddXY(float32(offset.X)*zoom, -float32(offset.Y)*zoom)
	}
	v.magnify(contact)
	centre(l.glass, l.middle, l.reach)
	centre(l.rim, l.middle, l.reach+1.5)
	centre(l.ghost, at(sight.Contact), sim.StrikerRadius*zoom)

	from, way, ink := sight.Contact, direction.Scale(-1.4*sim.StrikerRadius), Blue
	if v.aim.mode == WithPath {
		from, way, ink = piece, sight.Path.Sub(piece).Unit().Scale(loupeField-sim.CoinRadius-2), missInk
	}
	if v.aim.forecast.coinFalls {
		ink = Green
	}
	l.path.Position1, l.path.Position2, l.path.StrokeColor = at(from), at(from.Add(way)), ink
	l.all.Show()
	v.canvas.Refresh(l.glass)
}

// magnify paints all that lies within the loupe's field of a point.
func (v *View) magnify(middle sim.Vec) {
	l := &v.loupe
	side, _ := v.canvas.PixelCoordinateForPosition(fyne.NewSquareOffsetPos(2 * l.reach))
	zoom := float64(side) / (2 * loupeField)
	if l.picture == nil || l.picture.Rect.Dx() != side {
		l.picture = image.NewRGBA(image.Rect(0, 0, side, side))
		l.glass.Image, l.pocket = l.picture, art.Pocket(int(2*sim.PocketRadius*zoom))
		for kind := range art.Striker {
			l.discs[kind] = art.Disc(kind, int(2*sim.CoinRadius*art.Reach*zoom))
		}
	}
	pixel := func(point sim.Vec) image.Point {
		offset := v.bottom.ToPlayer(point.Sub(middle))
		return image.Pt(int(math.Round((loupeField+offset.X)*zoom)), int(math.Round((loupeField-offset.Y)*zoom)))
	}
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(l.picture, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	put := func(sprite *image.RGBA, at sim.Vec) {
		draw.Draw(l.picture, sprite.Rect.Add(pixel(at).Sub(sprite.Rect.Max.Div(2))), sprite, image.Point{}, draw.Over)
	}
	surface, frame := art.Tones(v.board)
	corner := sim.Vec{X: sim.HalfSurface, Y: sim.HalfSurface}
	fill(l.picture.Rect, frame)
	fill(image.Rectangle{pixel(corner), pixel(corner.Scale(-1))}.Canon(), surface)
	for _, pocket := range sim.Pockets() {
		put(l.pocket, pocket)
	}
	for id := range v.layout.On.All() {
		put(l.discs[art.KindOf(id)], v.layout.At[id].Vec())
	}
	for y, radius := 0, float64(side)/2; y < side; y++ {
		row, rise := l.picture.Pix[y*l.picture.Stride:][:4*side], float64(y)+0.5-radius
		outside := 4 * int(radius-math.Sqrt(radius*radius-rise*rise)+0.5)
		clear(row[:outside])
		clear(row[len(row)-outside:])
	}
}

// loupeSpot finds room in the page that has no play, no text and no button.
// Of spots that are large enough, it takes one near the board and far from the shooter's hand.
func (v *View) loupeSpot() (middle fyne.Position, reach float32) {
	const gap, step = 2, 4
	half := sim.HalfSurface * v.scale
	taken := []box{{v.middle.SubtractXY(half, half), v.middle.AddXY(half, half)}}
	inside := map[fyne.CanvasObject]bool{} // of something taken already, and perhaps only a picture of it
	kit.Walk(v.canvas.Content(), func(o fyne.CanvasObject) {
		switch o.(type) {
		case *kit.Label, *kit.Button, *kit.Turned:
			if !inside[o] {
				taken = append(taken, v.boxOf(o))
				kit.Walk(o, func(part fyne.CanvasObject) { inside[part] = true })
			}
		}
	})
	page, hand := v.boxOf(v.canvas.Content()), v.PositionOf(v.aim.edge.ToBoard(sim.Vec{Y: -sim.HalfSurface}))
	var best float32 = -math.MaxFloat32
	first := func(low, middle float32) float32 { return middle - step*float32(int((middle-low)/step)) }
	for x := first(page.min.X, v.middle.X); x < page.max.X; x += step {
		for y := first(page.min.Y, v.middle.Y); y < page.max.Y; y += step {
			at := fyne.NewPos(x, y)
			fits := min(loupeReach+gap, x-page.min.X, page.max.X-x, y-page.min.Y, page.max.Y-y)
			for i := 0; i < len(taken) && fits >= leastReach+gap; i++ {
				fits = min(fits, taken[i].distance(at))
			}
			if score := fits + 0.1*distance(at, hand) - 0.2*distance(at, v.middle); fits >= leastReach+gap && score > best {
				best, middle, reach = score, at, fits-gap
			}
		}
	}
	return middle, reach
}

// Package board is the widget that shows a board, plays strokes back and takes
// a player's aim. It knows no rules, and decides nothing about a game.
package board

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/loop"
)

// repaintDelay lets a window finish being resized before the board is painted again.
const repaintDelay = 120 * time.Millisecond

// View shows the board in the largest square that fits it. It only shows: wrap
// it in a Pad to take input.
//
// The board is painted once for each size, and a frame only moves sprites.
// Refreshing a sprite or a parent would upload every picture again.
type View struct {
	widget.BaseWidget

	// Time runs the view's animations. Its Speed and pausing are the caller's to set.
	Time *loop.Timeline

	loop   loop.Loop
	studio *Studio
	canvas fyne.Canvas

	words  Words
	board  sim.Surface
	bottom sim.Edge
	layout sim.Layout
	design art.Design
	film   *sim.Film // the last that was shown
	discs  [sim.Discs]disc
	aim    aim
	gauge  gauge
	loupe  loupe
	marks  []Mark

	middle     fyne.Position
	scale      float32 // units to a millimetre
	pixels     int
	ordered    order
	painting   *painting
	stopPaint  func()
	surface    *canvas.Image
	markLayer  *fyne.Container
	noteLayer  *fyne.Container
	everything *fyne.Container
}

// New returns an empty board that will be shown on c.
func New(l loop.Loop, studio *Studio, c fyne.Canvas) *View {
	v := &View{
		Time: loop.NewTimeline(l), loop: l, studio: studio, canvas: c, board: sim.Classic, stopPaint: func() {},
		surface: newSprite(), markLayer: container.NewWithoutLayout(), noteLayer: container.NewWithoutLayout(),
	}
	v.ExtendBaseWidget(v)
	v.aim.build()
	v.gauge.build()
	v.loupe.build()
	objects := append([]fyne.CanvasObject{v.surface, v.markLayer}, v.aim.below...)
	for id := range v.discs {
		v.discs[id].sprite = newSprite()
		objects = append(objects, v.discs[id].sprite)
	}
	objects = append(append(objects, v.aim.above...), v.noteLayer, v.gauge.all, v.loupe.all)
	v.everything = container.NewWithoutLayout(objects...)
	return v
}

func newSprite() *canvas.Image {
	sprite := &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
	sprite.Hidden = true
	return sprite
}

// SetSurface chooses the wood, and how the aim line is thrown.
func (v *View) SetSurface(s sim.Surface) {
	s = s.Named()
	if s != v.board {
		v.board = s
		v.fit(v.Size())
	}
}

// SetStriker chooses how the striker looks.
func (v *View) SetStriker(d art.Design) {
	v.design = d
	v.turnDisc(sim.Striker)
}

// SetBottom turns the board so that an edge is at the bottom of the screen.
func (v *View) SetBottom(e sim.Edge) {
	v.bottom = e
	v.redraw()
}

// Bottom returns the edge that is at the bottom of the screen.
func (v *View) Bottom() sim.Edge { return v.bottom }

// PositionOf returns where a point of the board is in the widget.
func (v *View) PositionOf(at sim.Vec) fyne.Position {
	at = v.bottom.ToPlayer(at)
	return v.middle.AddXY(float32(at.X)*v.scale, -float32(at.Y)*v.scale)
}

// PointAt undoes PositionOf.
func (v *View) PointAt(p fyne.Position) sim.Vec {
	return v.bottom.ToBoard(sim.Vec{X: float64((p.X - v.middle.X) / v.scale), Y: float64((v.middle.Y - p.Y) / v.scale)})
}

// centre puts a square object around a point, reaching so many units from it.
func centre(o fyne.CanvasObject, at fyne.Position, reach float32) {
	o.Resize(fyne.NewSquareSize(2 * reach))
	o.Move(at.SubtractXY(reach, reach))
}

func (v *View) fit(size fyne.Size) {
	side := min(size.Width, size.Height)
	if side < 1 {
		return
	}
	v.loupe.settled = false
	v.middle, v.scale = fyne.NewPos(size.Width/2, size.Height/2), side/(2*art.Half)
	centre(v.surface, v.middle, side/2)
	v.repaint(side)
	v.chooseFilter()
	v.redraw()
}

func (v *View) repaint(side float32) {
	pixels, _ := v.canvas.PixelCoordinateForPosition(fyne.NewPos(side, side))
	pixels = min(max(pixels, 1), maxPixels)
	o := order{pixels, v.board}
	changed := o != v.ordered
	v.pixels, v.ordered = pixels, o
	if p := v.studio.nearest(o); p != nil && (p.order == o || v.painting == nil) {
		v.hang(p)
	}
	if !changed {
		return
	}
	paint := func() {
		v.studio.paint(o, func(p *painting) {
			if p.order == v.ordered && p != v.painting {
				v.hang(p)
				v.redraw()
			}
		})
	}
	v.stopPaint()
	switch {
	case v.studio.unused():
		paint() // while the system is still opening the window
	case v.painting == nil || v.painting.surface != o.surface:
		v.stopPaint = v.loop.After(0, paint)
	case v.painting.pixels != pixels:
		v.stopPaint = v.loop.After(repaintDelay, paint)
	}
}

func (v *View) hang(p *painting) {
	if p == v.painting {
		return
	}
	v.painting = p
	v.surface.Image = p.board
	v.chooseFilter()
	v.show(v.surface)
	for id := range v.discs {
		v.turnDisc(id)
	}
}

// chooseFilter smooths the board only while it is stretched. Without a graphics
// chip, smoothing so many pixels costs frames.
func (v *View) chooseFilter() {
	mode := canvas.ImageScaleFastest
	if v.painting != nil && v.painting.pixels == v.pixels && v.pixels < maxPixels {
		mode = canvas.ImageScalePixels
	}
	if mode != v.surface.ScaleMode {
		v.surface.ScaleMode = mode
		v.canvas.Refresh(v.surface)
	}
}

func (v *View) redraw() {
	for id := range v.discs {
		v.drawDisc(id)
	}
	v.drawAim()
	v.drawMarks()
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{view: v, objects: []fyne.CanvasObject{v.everything}}
}

type renderer struct {
	view    *View
	objects []fyne.CanvasObject
}

func (r *renderer) Layout(size fyne.Size)        { r.view.fit(size) }
func (r *renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}

// Refresh only looks for a new pixel density, as when the window changes screens.
func (r *renderer) Refresh() { r.view.fit(r.view.Size()) }

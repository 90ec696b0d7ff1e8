// Package picture is the drawings on the pages round the game: the valley, and one for each
// thing that there is to do. They are painted from shapes at the screen's own resolution. It knows no page.
package picture

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/fogleman/gg"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

// Drawing paints in a square 100 across.
type Drawing func(Pen)

// Show puts a drawing on a page.
func Show(d Drawing, side float32) fyne.CanvasObject { return kit.Fixed(side, side, d.Object()) }

// Object returns the drawing as an object, which must be kept square.
func (d Drawing) Object() fyne.CanvasObject {
	return Raster(func(p Pen, width, _ float64) {
		p.Scale(width/100, width/100)
		d(p)
	})
}

// Raster returns an object that is painted once for each size, which it is given in pixels.
func Raster(paint func(p Pen, width, height float64)) *canvas.Raster {
	var painted image.Image
	r := canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Pt(max(1, width), max(1, height)); painted == nil || painted.Bounds().Size() != size {
			p := Pen{gg.NewContext(size.X, size.Y)}
			paint(p, float64(size.X), float64(size.Y))
			painted = p.Image()
		}
		return painted
	})
	r.ScaleMode = canvas.ImageScalePixels
	return r
}

// Pen fills shapes, each in one colour. Points are given as x and y by turns.
type Pen struct{ *gg.Context }

// ink is 0xRRGGBB, with any transparency in the byte above.
type ink uint32

func (i ink) colour() color.NRGBA {
	c := look.RGB(uint32(i))
	c.A -= uint8(i >> 24)
	return c
}

func (p Pen) fill(i ink) {
	p.SetColor(i.colour())
	p.Fill()
}

func (p Pen) trace(points []float64) {
	for point := range slices.Chunk(points, 2) {
		p.LineTo(point[0], point[1])
	}
}

func (p Pen) shape(i ink, points ...float64) {
	p.trace(points)
	p.fill(i)
}

// curve starts at a point, and goes on by a control point and an end at a time.
func (p Pen) curve(i ink, points ...float64) {
	p.MoveTo(points[0], points[1])
	for bend := range slices.Chunk(points[2:], 4) {
		p.QuadraticTo(bend[0], bend[1], bend[2], bend[3])
	}
	p.fill(i)
}

func (p Pen) dot(i ink, x, y, radius float64) { p.oval(i, x, y, radius, radius) }

func (p Pen) oval(i ink, x, y, across, down float64) {
	p.DrawEllipse(x, y, across, down)
	p.fill(i)
}

func (p Pen) box(i ink, x, y, width, height, radius float64) {
	p.DrawRoundedRectangle(x, y, width, height, radius)
	p.fill(i)
}

func (p Pen) line(i ink, width float64, points ...float64) {
	p.trace(points)
	p.stroke(i, width)
}

func (p Pen) arc(i ink, width, x, y, radius, fromDegrees, toDegrees float64) {
	p.DrawArc(x, y, radius, gg.Radians(fromDegrees), gg.Radians(toDegrees))
	p.stroke(i, width)
}

// stroke scales its width with the drawing, which gg does not.
func (p Pen) stroke(i ink, width float64) {
	x0, y0 := p.TransformPoint(0, 0)
	x1, y1 := p.TransformPoint(width, 0)
	p.SetLineWidth(math.Hypot(x1-x0, y1-y0))
	p.SetColor(i.colour())
	p.Stroke()
}

// inset paints a drawing smaller and turned, round a point.
func (p Pen) inset(d Drawing, x, y, side, degrees float64) {
	p.Push()
	defer p.Pop()
	p.Translate(x, y)
	p.Rotate(gg.Radians(degrees))
	p.Scale(side/100, side/100)
	p.Translate(-50, -50)
	d(p)
}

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
	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

// Drawing paints in a square 100 across.
type Drawing func(Pen)

// Show puts a drawing on a page.
func Show(d Drawing, side float32) fyne.CanvasObject { return kit.Fixed(side, side, d.Object()) }

// Object returns the drawing as an object. In a wide one it is centred, and may reach beyond its square.
func (d Drawing) Object() fyne.CanvasObject {
	return Raster(func(p Pen, width, height float64) { p.inset(d, width/2, height/2, height, 0) })
}

// Raster returns an object that is painted once for each size, which it is given in pixels.
func Raster(paint func(p Pen, width, height float64)) *canvas.Raster {
	var painted image.Image
	r := canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Pt(max(1, width), max(1, height)); painted == nil || painted.Bounds().Size() != size {
			pixels := image.NewRGBA(image.Rectangle{Max: size})
			p := Pen{gg.NewContextForRGBA(pixels), pixels, raster.NewRasterizer(size.X, size.Y)}
			paint(p, float64(size.X), float64(size.Y))
			painted = pixels
		}
		return painted
	})
	r.ScaleMode = canvas.ImageScalePixels
	return r
}

// Forget frees the pixels of a Raster that will not be shown again. Fyne would keep them for a minute.
func Forget(r *canvas.Raster) {
	r.Generator = func(int, int) image.Image { return image.NewRGBA(image.Rect(0, 0, 1, 1)) }
	r.Refresh()
}

// Pen fills shapes, each in one colour. Points are given as x and y by turns.
type Pen struct {
	*gg.Context
	pixels  *image.RGBA
	outline *raster.Rasterizer
}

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

// shape fills a polygon. Hills and boards are large, and gg would blend every pixel of them.
func (p Pen) shape(i ink, points ...float64) {
	at := func(point []float64) fixed.Point26_6 {
		x, y := p.TransformPoint(point[0], point[1])
		return fixed.Point26_6{X: fixed.Int26_6(64 * x), Y: fixed.Int26_6(64 * y)}
	}
	p.outline.Clear()
	p.outline.Start(at(points[len(points)-2:]))
	for point := range slices.Chunk(points, 2) {
		p.outline.Add1(at(point))
	}
	blend, c := raster.NewRGBAPainter(p.pixels), i.colour()
	blend.SetColor(c)
	p.outline.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for n, s := range spans {
			if s.Alpha == 0xFFFF && c.A == 255 {
				p.run(s.X0, s.X1, s.Y, c)
			} else {
				blend.Paint(spans[n:n+1], false)
			}
		}
	}))
}

// run sets part of a row to an opaque colour.
func (p Pen) run(from, to, y int, c color.NRGBA) {
	row := p.pixels.Pix[p.pixels.PixOffset(from, y):p.pixels.PixOffset(to, y)]
	for done := copy(row, []uint8{c.R, c.G, c.B, c.A}); done < len(row); {
		done += copy(row[done:], row[:done])
	}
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
	for point := range slices.Chunk(points, 2) {
		p.LineTo(point[0], point[1])
	}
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

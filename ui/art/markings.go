package art

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"carrom/sim"
)

// Markings from the Laws, in millimetres.
const (
	innerBaseLine = sim.BaseLine - sim.CoinRadius
	outerCircle   = 85.0
	arrowStart    = sim.PocketOffset*math.Sqrt2 - sim.PocketRadius - 50 // from the middle
	arrowLength   = 267.0
	arrowArc      = 63.5 / 2
)

// Nothing is printed in red or filled in whole, so that only the queen looks like the queen.
var (
	blackInk = color.NRGBA{R: 38, G: 24, B: 18, A: 235}
	brownInk = color.NRGBA{R: 104, G: 58, B: 24, A: 190}
	paleWash = color.NRGBA{R: 140, G: 78, B: 26, A: 52}
	darkWash = color.NRGBA{R: 60, G: 34, B: 20, A: 70}
)

// pen draws in millimetres from the middle of the board.
type pen struct {
	*gg.Context
	scale float64 // pixels to a millimetre
}

func (p pen) stroke(width float64, c color.Color) {
	p.SetColor(c)
	p.SetLineWidth(max(width*p.scale, 0.75))
	p.Stroke()
}

func (p pen) fill(c color.Color) {
	p.SetColor(c)
	p.Fill()
}

// around repeats a drawing at equal steps about the middle.
func (p pen) around(times int, draw func()) {
	for i := range times {
		p.Push()
		p.Rotate(2 * math.Pi * float64(i) / float64(times))
		draw()
		p.Pop()
	}
}

func drawMarkings(img *image.RGBA) {
	side := float64(img.Rect.Dx())
	p := pen{gg.NewContextForRGBA(img), side / (2 * Half)}
	p.Translate(side/2, side/2)
	p.Scale(p.scale, p.scale)
	p.around(4, func() {
		p.baseLines()
		p.Rotate(math.Pi / 4)
		p.arrow()
	})
	p.centre()
}

func (p pen) baseLines() {
	p.DrawLine(-sim.MaxPlace, sim.OuterBaseLine, sim.MaxPlace, sim.OuterBaseLine)
	p.stroke(3.4, blackInk)
	p.DrawLine(-sim.MaxPlace, innerBaseLine, sim.MaxPlace, innerBaseLine)
	p.stroke(1.4, blackInk)
	for _, x := range []float64{-sim.MaxPlace, sim.MaxPlace} {
		p.DrawCircle(x, sim.BaseLine, sim.CoinRadius)
		p.stroke(1.4, blackInk)
		p.rosette(x, sim.BaseLine)
	}
}

// rosette is the open flower inside each small circle.
func (p pen) rosette(x, y float64) {
	p.Push()
	p.Translate(x, y)
	p.around(4, func() {
		p.MoveTo(2, 0)
		p.QuadraticTo(7, 5, 12, 0)
		p.QuadraticTo(7, -5, 2, 0)
		p.fill(brownInk)
	})
	p.Pop()
}

// arrow runs along x, from near a pocket towards the middle.
func (p pen) arrow() {
	const hub, gap = arrowStart - arrowLength + arrowArc, 0.62
	p.DrawLine(arrowStart-4, 0, hub-arrowArc, 0)
	p.stroke(1.1, blackInk)
	p.head(arrowStart, 0, 0, 13)
	p.DrawArc(hub, 0, arrowArc, gap, 2*math.Pi-gap)
	p.stroke(1.1, blackInk)
	for _, side := range []float64{-1, 1} {
		sin, cos := math.Sincos(side * (gap - 0.2))
		p.head(hub+arrowArc*cos, arrowArc*sin, side*(gap-0.06-math.Pi/2), 9)
	}
	p.DrawCircle(hub, 0, 3.2)
	p.fill(brownInk)
}

func (p pen) head(x, y, angle, size float64) {
	p.Push()
	p.Translate(x, y)
	p.Rotate(angle)
	p.MoveTo(0, 0)
	p.LineTo(-size, size*0.3)
	p.LineTo(-size*0.75, 0)
	p.LineTo(-size, -size*0.3)
	p.fill(blackInk)
	p.Pop()
}

// centre is the two circles of the Laws with a lotus between them, pale enough
// for coins to stand out against it.
func (p pen) centre() {
	const rim = outerCircle - 8
	p.around(8, func() {
		p.petal(rim-2, 21)
		p.fill(paleWash)
		p.petal(rim-2, 21)
		p.stroke(0.7, brownInk)
		p.Rotate(math.Pi / 8)
		p.MoveTo(rim-3, 0)
		p.LineTo(rim-15, 4.5)
		p.LineTo(rim-24, 0)
		p.LineTo(rim-15, -4.5)
		p.fill(darkWash)
	})
	p.around(48, func() {
		p.DrawCircle(rim+4, 0, 1.1)
		p.fill(brownInk)
	})
	p.DrawCircle(0, 0, outerCircle)
	p.stroke(1.8, blackInk)
	p.DrawCircle(0, 0, rim)
	p.stroke(0.8, blackInk)
	p.rosette(0, 0)
	p.DrawCircle(0, 0, sim.CoinRadius)
	p.stroke(1.2, blackInk)
}

func (p pen) petal(tip, width float64) {
	const root = sim.CoinRadius + 3
	p.MoveTo(root, 0)
	p.CubicTo(tip*0.62, width, tip*0.8, width*0.45, tip, 0)
	p.CubicTo(tip*0.8, -width*0.45, tip*0.62, -width, root, 0)
}

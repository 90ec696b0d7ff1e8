package coach

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"carrom/coach"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const chartHeight = 132

// sideInk differs from side to side in lightness as well as in hue.
func sideInk(side int) color.NRGBA {
	return look.RGB([]uint32{0xE9B44C, 0x2F6296, 0x9CCDB0, 0x8A3347}[side])
}

// chart shows each side's chance of winning as a band, the first at the bottom.
// A tap picks the stroke under it.
type chart struct {
	widget.BaseWidget
	kit     *kit.Kit
	summary *coach.Summary
	content *fyne.Container
	painted *image.RGBA
	cursor  *canvas.Rectangle
	at      float32 // where the cursor is, from 0 to 1
	picked  func(index int)
}

func newChart(a *shell.App, s *coach.Summary, moments []coach.Moment, picked func(index int)) *chart {
	c := &chart{kit: a.Kit, summary: s, picked: picked}
	c.ExtendBaseWidget(c)
	bands := canvas.NewRaster(c.paint)
	var pins []fyne.CanvasObject
	for i := range moments {
		pins = append(pins, pin(a, i+1))
	}
	c.cursor = &canvas.Rectangle{FillColor: a.Accent, StrokeColor: a.OnAccent, StrokeWidth: 1}
	c.cursor.Hide()
	c.content = kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		bands.Resize(size)
		kit.Place(c.cursor, c.at*size.Width-2, -3, 4, size.Height+6)
		for i, p := range pins {
			g := moments[i].Game
			n := numberOf(g)
			x, y := float32(n)/float32(len(s.Lead)-1), 1-float32(c.edgeOf(n, g.Prev().Position().Shooter()))
			within := func(at, room float32) float32 { return min(max(at*room-pinSize/2, 0), room-pinSize) }
			kit.Place(p, within(x, size.Width), within(y, size.Height), pinSize, pinSize)
			stepAside(p, pins[:i], size.Height)
		}
	}}, append([]fyne.CanvasObject{bands, c.cursor}, pins...)...)
	return c
}

// stepAside moves a pin towards the roomier half of the chart until it covers no other.
func stepAside(pin fyne.CanvasObject, others []fyne.CanvasObject, height float32) {
	step := float32(2)
	if pin.Position().Y > height/2 {
		step = -step
	}
	for slices.ContainsFunc(others, func(other fyne.CanvasObject) bool {
		gap := other.Position().Subtract(pin.Position())
		return gap.X*gap.X+gap.Y*gap.Y < pinSize*pinSize
	}) {
		pin.Move(pin.Position().AddXY(0, step))
	}
}

// point puts a cursor after so many strokes.
func (c *chart) point(strokes int) {
	c.at, c.cursor.Hidden = float32(strokes)/float32(len(c.summary.Lead)-1), false
	c.content.Layout.Layout(nil, c.Size())
}

// leadChart is a chart with its heading and legend.
func leadChart(a *shell.App, cast words.Cast, c *chart) fyne.CanvasObject {
	var legend []fyne.CanvasObject
	for side := range cast.Rules.Sides() {
		legend = append(legend, kit.Row(kit.Tight+2, swatch(side), kit.Fill(a.Text(cast.SideName(side), 13))))
	}
	return a.Card(kit.Column(kit.Gap, a.Heading(a.T("review.lead")), c, kit.Grid(90, kit.Tight, legend...), a.Caption(a.T("review.lead-about"))))
}

func swatch(side int) fyne.CanvasObject {
	return kit.Fixed(12, 12, &canvas.Rectangle{FillColor: sideInk(side), CornerRadius: 3})
}

// edgeOf returns the height, from 0 to 1, of a side's border with the next, or for the last with the one before.
func (c *chart) edgeOf(strokes, side int) float64 {
	shares := c.summary.Lead[strokes]
	height := 0.0
	for _, share := range shares[:min(side+1, len(shares)-1)] {
		height += share
	}
	return height
}

const pinSize = 22

func pin(a *shell.App, number int) fyne.CanvasObject {
	label := a.Text(a.Number(number), 13/a.TextScale).Bold().In(a.OnAccent).Centred().Lines(1)
	return kit.Fixed(pinSize, pinSize, kit.Stack(&canvas.Circle{FillColor: a.Accent, StrokeColor: a.OnAccent, StrokeWidth: 1.5}, label))
}

func (c *chart) paint(width, height int) image.Image {
	all := image.Rect(0, 0, width, height)
	if c.painted != nil && c.painted.Rect == all {
		return c.painted
	}
	c.painted = image.NewRGBA(all)
	const strips = 4 // of each column of pixels, to smooth steep borders
	lead := c.summary.Lead
	strokes, sides := float64(len(lead)-1), len(lead[0])
	for x := range width {
		column := make([][3]float64, height)
		for i := range strips {
			whole, part := math.Modf((float64(x) + (float64(i)+0.5)/strips) / float64(width) * strokes)
			low := 0.0
			for side := range sides {
				high, ink := low+float64(height)*(lead[int(whole)][side]*(1-part)+lead[int(whole)+1][side]*part), sideInk(side)
				for y := int(low); y < height && float64(y) < high; y++ {
					cover := (min(high, float64(y+1)) - max(low, float64(y))) / strips
					column[y] = [3]float64{column[y][0] + cover*float64(ink.R), column[y][1] + cover*float64(ink.G), column[y][2] + cover*float64(ink.B)}
				}
				low = high
			}
		}
		for y, sum := range column {
			c.painted.SetRGBA(x, height-1-y, color.RGBA{uint8(sum[0]), uint8(sum[1]), uint8(sum[2]), 255})
		}
	}
	c.rule(sides)
	return c.painted
}

// rule draws a line at the start of each board, and dashes where the borders lie in an even game.
func (c *chart) rule(sides int) {
	size := c.painted.Rect.Size()
	thick := max(1, size.Y/chartHeight)
	lighten := func(box image.Rectangle) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				p := c.painted.RGBAAt(x, y)
				c.painted.SetRGBA(x, y, color.RGBA{p.R/3 + 170, p.G/3 + 170, p.B/3 + 170, 255})
			}
		}
	}
	for _, start := range c.summary.Boards {
		x := start * size.X / (len(c.summary.Lead) - 1)
		lighten(image.Rect(x, 0, x+thick, size.Y))
	}
	for side := 1; side < sides; side++ {
		for x, y := 0, side*size.Y/sides; x < size.X; x += 8 * thick {
			lighten(image.Rect(x, y, x+4*thick, y+thick))
		}
	}
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (*chart) HeightFor(float32) float32 { return chartHeight }
func (*chart) NaturalWidth() float32     { return chartHeight }

func (c *chart) Tapped(e *fyne.PointEvent) {
	c.picked(int(e.Position.X / c.Size().Width * float32(len(c.summary.Lead)-1)))
}

func (c *chart) TappedSecondary(e *fyne.PointEvent) { c.kit.SlowTap(e, c.Tapped) }

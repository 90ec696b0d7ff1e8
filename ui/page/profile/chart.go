package profile

import (
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/fogleman/gg"

	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

const (
	chartHeight = 128
	chartInset  = 7   // leaves room for a dot at the edge
	mostDrawn   = 240 // points, which is about one for each unit of a phone's width
	mostDotted  = 30
)

// point is one game on a chart. The true value lies within spread of it.
type point struct {
	progress.Moment
	value, spread float64
}

// chart is a line through a person's games. A tap opens the game under it.
type chart struct {
	widget.BaseWidget
	app       *shell.App
	name      string
	points    []point
	low, high float64
	painted   image.Image
}

// newChart returns a chart with its scale, which ends on multiples of step, its dates and a caption.
func newChart(a *shell.App, name, caption string, points []point, write func(float64) string, step float64) fyne.CanvasObject {
	if len(points) == 1 {
		return a.Body(a.T("progress.one-game")).In(a.Muted)
	}
	c := &chart{app: a, name: name, points: points, low: math.Inf(1), high: math.Inf(-1)}
	c.ExtendBaseWidget(c)
	// The first games' wide bands would flatten the line, so the scale allows only for the last.
	last := points[len(points)-1]
	for _, p := range points {
		c.low, c.high = min(c.low, p.value-last.spread), max(c.high, p.value+last.spread)
	}
	c.low, c.high = math.Floor(c.low/step)*step, math.Ceil(c.high/step)*step
	if c.high == c.low {
		c.low = max(0, c.low-step)
		c.high = c.low + step
	}
	label := func(text string) fyne.CanvasObject { return a.Text(text, 11).In(a.Muted).Lines(1) }
	scale := kit.Fixed(34*a.TextScale, chartHeight, kit.Column(0, label(write(c.high)), kit.Fill(kit.Stack()), label(write(c.low))))
	dates := kit.Row(kit.Gap, kit.Fixed(34*a.TextScale-kit.Tight, 1, kit.Stack()), kit.Fill(label(a.Day(points[0].Started.Local()))), label(a.Day(last.Started.Local())))
	return kit.Column(2, kit.Row(kit.Tight, scale, kit.Fill(c)), dates, kit.Inset(0, kit.Tight, a.Caption(caption)))
}

func (c *chart) paint(width, height int) image.Image {
	if c.painted != nil && c.painted.Bounds().Size() == image.Pt(width, height) {
		return c.painted
	}
	a, unit := c.app, float64(height)/chartHeight
	w, h, inset := float64(width), float64(height), chartInset*unit
	at := func(i int, spreads float64) (x, y float64) {
		up := (c.points[i].value + spreads*c.points[i].spread - c.low) / (c.high - c.low)
		return inset + float64(i)/float64(len(c.points)-1)*(w-2*inset), h - inset - min(max(up, 0), 1)*(h-2*inset)
	}
	drawn := make([]int, min(len(c.points), mostDrawn))
	for n := 1; n < len(drawn); n++ {
		drawn[n] = n * (len(c.points) - 1) / (len(drawn) - 1)
	}
	pen := gg.NewContext(width, height)
	pen.SetColor(a.Line)
	pen.SetLineWidth(unit)
	for _, y := range []float64{inset, h / 2, h - inset} {
		pen.DrawLine(0, y, w, y)
	}
	pen.Stroke()
	for _, i := range drawn {
		pen.LineTo(at(i, 1))
	}
	for n := range drawn {
		pen.LineTo(at(drawn[len(drawn)-1-n], -1))
	}
	pen.SetColor(look.Fade(a.Gold, 0.18))
	pen.Fill()
	for _, i := range drawn {
		pen.LineTo(at(i, 0))
	}
	pen.SetColor(a.Alert)
	pen.SetLineWidth(2 * unit)
	pen.Stroke()
	for _, i := range drawn {
		if x, y := at(i, 0); i == len(c.points)-1 {
			pen.DrawCircle(x, y, 4.5*unit)
		} else if len(drawn) <= mostDotted {
			pen.DrawCircle(x, y, 2.8*unit)
		}
	}
	pen.Fill()
	c.painted = pen.Image()
	return c.painted
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(c.paint))
}

func (*chart) HeightFor(float32) float32 { return chartHeight }

func (*chart) NaturalWidth() float32 { return chartHeight }

func (c *chart) AccessibilityLabel() string { return c.name }

func (*chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (c *chart) Tapped(e *fyne.PointEvent) {
	across := float64((e.Position.X - chartInset) / (c.Size().Width - 2*chartInset))
	if id := c.points[int(math.Round(min(max(across, 0), 1)*float64(len(c.points)-1)))].Game; !strings.HasPrefix(id, progress.TypedPrefix) {
		c.app.Go(route.Record{ID: id})
	}
}

// TappedSecondary is what the touch driver makes of a slow tap.
func (c *chart) TappedSecondary(e *fyne.PointEvent) { c.app.SlowTap(e, c.Tapped) }

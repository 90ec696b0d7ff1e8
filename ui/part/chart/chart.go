// Package chart paints values that run from left to right, as bands and a line. It knows nothing of what they mean.
package chart

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit"
	"carrom/ui/part/picture"
)

// Height is that of every chart.
const Height = 128

const (
	mostDrawn  = 240 // points, which is about one for each unit of a phone's width
	mostDotted = 30
)

// Values gives the height of each point, from 0 at the bottom to 1 at the top.
type Values func(point int) float64

// Band is the area between two runs of values.
type Band struct {
	Low, High Values
	Ink       color.Color
}

// Plot is what a chart shows, from back to front.
type Plot struct {
	Name   string // for a screen reader
	Points int    // at least two
	Inset  float32
	Bands  []Band
	// Levels are ruled across the chart, and Starts, which are points, down it.
	Levels  []float64
	Starts  []int
	RuleInk color.Color
	Line    Values // may be nil
	LineInk color.Color
	// Picked is told where a tap fell, in points.
	Picked func(at float64)
}

// Chart is a plot that can be tapped.
type Chart struct {
	widget.BaseWidget
	kit  *kit.Kit
	plot Plot
}

// New makes a chart.
func New(k *kit.Kit, p Plot) *Chart {
	c := &Chart{kit: k, plot: p}
	c.ExtendBaseWidget(c)
	return c
}

func (p *Plot) paint(pen picture.Pen, width, height float64) {
	unit := height / Height
	inset := float64(p.Inset) * unit
	at := func(point int, value float64) (x, y float64) {
		return inset + float64(point)/float64(p.Points-1)*(width-2*inset), height - inset - min(max(value, 0), 1)*(height-2*inset)
	}
	drawn := make([]int, min(p.Points, mostDrawn))
	for n := range drawn {
		drawn[n] = n * (p.Points - 1) / (len(drawn) - 1)
	}
	for _, band := range p.Bands {
		for _, point := range drawn {
			pen.LineTo(at(point, band.High(point)))
		}
		for _, point := range slices.Backward(drawn) {
			pen.LineTo(at(point, band.Low(point)))
		}
		pen.SetColor(band.Ink)
		pen.Fill()
	}
	for _, level := range p.Levels {
		_, y := at(0, level)
		pen.DrawLine(0, y, width, y)
	}
	for _, point := range p.Starts {
		x, _ := at(point, 0)
		pen.DrawLine(x, 0, x, height)
	}
	pen.SetColor(p.RuleInk)
	pen.SetLineWidth(unit)
	pen.Stroke()
	if p.Line == nil {
		return
	}
	for _, point := range drawn {
		pen.LineTo(at(point, p.Line(point)))
	}
	pen.SetColor(p.LineInk)
	pen.SetLineWidth(2 * unit)
	pen.Stroke()
	for _, point := range drawn {
		if x, y := at(point, p.Line(point)); point == p.Points-1 {
			pen.DrawCircle(x, y, 4.5*unit)
		} else if len(drawn) <= mostDotted {
			pen.DrawCircle(x, y, 2.8*unit)
		}
	}
	pen.Fill()
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(picture.Raster(c.plot.paint))
}

// HeightFor implements kit.Flow.
func (*Chart) HeightFor(float32) float32 { return Height }

// NaturalWidth implements kit.Flow.
func (*Chart) NaturalWidth() float32 { return Height }

// AccessibilityLabel implements fyne.Accessible.
func (c *Chart) AccessibilityLabel() string { return c.plot.Name }

// AccessibilityRole implements fyne.Accessible.
func (*Chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Tapped implements fyne.Tappable.
func (c *Chart) Tapped(e *fyne.PointEvent) {
	p := &c.plot
	across := (e.Position.X - p.Inset) / (c.Size().Width - 2*p.Inset)
	p.Picked(float64(min(max(across, 0), 1)) * float64(p.Points-1))
}

// TappedSecondary is what the touch driver makes of a slow tap.
func (c *Chart) TappedSecondary(e *fyne.PointEvent) { c.kit.SlowTap(e, c.Tapped) }

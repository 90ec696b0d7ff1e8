package review

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/coach"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/chart"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// lead is a card that shows each side's chance of winning as a band, the first at the bottom.
type lead struct {
	card, layers *fyne.Container
	strokes      int
	cursor       *canvas.Rectangle
	at           int // the strokes before the cursor
}

// newLead puts a pin on each moment. A tap picks the stroke under it.
func newLead(a *shell.App, cast words.Cast, s *coach.Summary, moments []coach.Moment, picked func(index int)) *lead {
	l := &lead{strokes: len(s.Lead) - 1, cursor: &canvas.Rectangle{FillColor: a.Accent, StrokeColor: a.OnAccent, StrokeWidth: 1}}
	l.cursor.Hide()
	under := func(side int) chart.Values {
		return func(strokes int) (height float64) {
			for _, share := range s.Lead[strokes][:side] {
				height += share
			}
			return height
		}
	}
	plot := chart.Plot{
		Name: a.T("review.lead"), Points: len(s.Lead), Starts: s.Boards, RuleInk: look.Fade(a.OnAccent, 0.7),
		Picked: func(at float64) { picked(int(at)) },
	}
	sides := cast.Rules.Sides()
	var legend, pins []fyne.CanvasObject
	for side := range sides {
		// Each band reaches the top, under the next, so that no seam shows between them.
		plot.Bands = append(plot.Bands, chart.Band{Low: under(side), High: under(sides), Ink: sideInk(side)})
		if side > 0 {
			plot.Levels = append(plot.Levels, float64(side)/float64(sides))
		}
		legend = append(legend, kit.Row(kit.Tight+2, swatch(side), kit.Fill(a.Text(cast.SideName(side), 13))))
	}
	for i := range moments {
		pins = append(pins, pin(a, i+1))
	}
	bands := chart.New(a.Kit, plot)
	l.layers = kit.Box(kit.Plan{Height: bands.HeightFor, Arrange: func(size fyne.Size) {
		bands.Resize(size)
		kit.Place(l.cursor, float32(l.at)/float32(l.strokes)*size.Width-2, -3, 4, size.Height+6)
		within := func(at, room float32) float32 { return min(max(at*room-pinSize/2, 0), room-pinSize) }
		for i, p := range pins {
			g := moments[i].Game
			n, border := numberOf(g), under(min(g.Prev().Position().Shooter()+1, sides-1))
			kit.Place(p, within(float32(n)/float32(l.strokes), size.Width), within(1-float32(border(n)), size.Height), pinSize, pinSize)
			stepAside(p, pins[:i], size.Height)
		}
	}}, append([]fyne.CanvasObject{bands, l.cursor}, pins...)...)
	l.card = a.Card(kit.Column(kit.Gap, a.Heading(plot.Name), l.layers, kit.Grid(90, kit.Tight, legend...), a.Caption(a.T("review.lead-about"))))
	return l
}

// point puts the cursor after so many strokes.
func (l *lead) point(strokes int) {
	l.at, l.cursor.Hidden = strokes, false
	l.layers.Layout.Layout(nil, l.layers.Size())
}

// sideInk differs from side to side in lightness as well as in hue.
func sideInk(side int) color.NRGBA {
	return look.RGB([]uint32{0xE9B44C, 0x2F6296, 0x9CCDB0, 0x8A3347}[side])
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

func swatch(side int) fyne.CanvasObject {
	return kit.Fixed(12, 12, &canvas.Rectangle{FillColor: sideInk(side), CornerRadius: 3})
}

const pinSize = 22

func pin(a *shell.App, number int) fyne.CanvasObject {
	label := a.Text(a.Number(number), 13/a.TextScale).Bold().In(a.OnAccent).Centred().Lines(1)
	return kit.Fixed(pinSize, pinSize, kit.Stack(&canvas.Circle{FillColor: a.Accent, StrokeColor: a.OnAccent, StrokeWidth: 1.5}, label))
}

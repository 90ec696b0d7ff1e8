package review

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
)

// slider picks a value from 0 to 1 by touch or mouse. It takes no focus: its page has keys for it.
type slider struct {
	widget.BaseWidget
	kit     *kit.Kit
	name    string
	meter   *kit.Meter
	knob    *canvas.Circle
	content *fyne.Container
	picked  func(float64)
	touched bool
	finger  float32
}

const knobRadius = 10

// newSlider makes a slider with a notch at each of some values.
func newSlider(a *shell.App, name string, ink color.Color, notches []float64, picked func(float64)) *slider {
	s := &slider{kit: a.Kit, name: name, meter: a.Meter(ink, 0), knob: &canvas.Circle{FillColor: ink, StrokeColor: a.Page, StrokeWidth: 2}, picked: picked}
	s.ExtendBaseWidget(s)
	var marks []fyne.CanvasObject
	for range notches {
		marks = append(marks, canvas.NewRectangle(a.Muted))
	}
	s.content = kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		length := size.Width - 2*knobRadius
		kit.Place(s.meter.Container, knobRadius, (size.Height-kit.MeterHeight)/2, length, kit.MeterHeight)
		for i, mark := range marks {
			kit.Place(mark, knobRadius+length*float32(notches[i])-1, size.Height/2-7, 2, 14)
		}
		s.set(s.meter.Value())
	}}, append(marks, s.meter.Container, s.knob)...)
	return s
}

func (s *slider) set(value float64) {
	s.meter.Set(value)
	kit.Place(s.knob, s.meter.Size().Width*float32(value), s.Size().Height/2-knobRadius, 2*knobRadius, 2*knobRadius)
}

func (s *slider) pick(x float32) {
	s.picked(float64(min(max((x-knobRadius)/s.meter.Size().Width, 0), 1)))
}

func (s *slider) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.content) }

func (*slider) HeightFor(float32) float32 { return look.Touch }
func (*slider) NaturalWidth() float32     { return look.Touch }

func (s *slider) Tapped(e *fyne.PointEvent) { s.pick(e.Position.X) }

func (s *slider) TappedSecondary(e *fyne.PointEvent) { s.kit.SlowTap(e, s.Tapped) }

func (s *slider) TouchDown(e *mobile.TouchEvent) { s.touched, s.finger = true, e.Position.X }
func (*slider) TouchUp(*mobile.TouchEvent)       {}
func (*slider) TouchCancel(*mobile.TouchEvent)   {}

// Dragged adds up a finger's steps, since the touch driver's positions are off
// by the first, and ignores the fling that it invents, which alone has an absolute position.
func (s *slider) Dragged(e *fyne.DragEvent) {
	switch {
	case !s.touched:
		s.pick(e.Position.X)
	case e.AbsolutePosition.IsZero():
		s.finger += e.Dragged.DX
		s.pick(s.finger)
	}
}

func (*slider) DragEnd() {}

func (s *slider) AccessibilityLabel() string           { return s.name }
func (*slider) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

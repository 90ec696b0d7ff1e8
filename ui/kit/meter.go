package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// MeterHeight is how thick a Meter is.
const MeterHeight = 6

// Meter is a bar that is filled from the left.
type Meter struct {
	*fyne.Container
	value float64
	fill  *canvas.Rectangle
}

// Meter makes a bar that is filled to a value from 0 to 1. Put its Container in the page.
func (k *Kit) Meter(ink color.Color, value float64) *Meter {
	track := &canvas.Rectangle{FillColor: k.Line, CornerRadius: MeterHeight / 2}
	m := &Meter{fill: &canvas.Rectangle{FillColor: ink, CornerRadius: MeterHeight / 2}, value: value}
	m.Container = Box(Plan{
		Arrange: func(size fyne.Size) {
			track.Resize(size)
			m.Set(m.value)
		},
		Height: func(float32) float32 { return MeterHeight },
	}, track, m.fill)
	return m
}

// Value returns how full the bar is.
func (m *Meter) Value() float64 { return m.value }

// Set fills the bar to a value.
func (m *Meter) Set(value float64) {
	m.value = value
	m.fill.Resize(fyne.NewSize(m.Size().Width*float32(value), MeterHeight))
}

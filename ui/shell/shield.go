package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/loop"
)

// Settling is how long whatever has just appeared takes no tap. It outlasts a double tap,
// and is less than it takes to see a new button and reach it.
const Settling = 400 * time.Millisecond

// shield lies over a page or a sheet, and takes its taps while it settles. It draws
// nothing and needs no timer: Fyne asks whether it is visible at each tap.
type shield struct {
	widget.BaseWidget
	loop  loop.Loop
	until *time.Time
}

func (w *Layers) newShield() *shield {
	s := &shield{loop: w.app.Loop, until: &w.settled}
	s.ExtendBaseWidget(s)
	return s
}

// Settle makes what is in front take no tap for a moment, since it has just changed under the finger.
func (w *Layers) Settle() { w.settled = w.app.Loop.Now().Add(Settling) }

func (s *shield) Visible() bool {
	left := s.until.Sub(s.loop.Now())
	return left > 0 && left <= Settling // a clock that was set back must not hold the app
}

func (*shield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (*shield) Tapped(*fyne.PointEvent)          {}
func (*shield) TappedSecondary(*fyne.PointEvent) {}

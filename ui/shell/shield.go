package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit"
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

// tap is one that a button took.
type tap struct {
	button string
	at     fyne.Position
	when   time.Time
}

// Meant implements kit.Host. It refuses the second half of a double tap whose first half put another button under the finger.
func (w *Layers) Meant(b *kit.Button, e *fyne.PointEvent) bool {
	last, now := w.lastTap, w.app.Loop.Now()
	before := last.at.Subtract(e.AbsolutePosition).Add(e.Position)
	covers := before.X >= 0 && before.Y >= 0 && before.X < b.Size().Width && before.Y < b.Size().Height
	if covers && last.button != b.Name() && now.Sub(last.when).Abs() < Settling {
		return false
	}
	w.lastTap = tap{b.Name(), e.AbsolutePosition, now}
	return true
}

func (s *shield) Visible() bool {
	left := s.until.Sub(s.loop.Now())
	return left > 0 && left <= Settling // a clock that was set back must not hold the app
}

func (*shield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (*shield) Tapped(*fyne.PointEvent)          {}
func (*shield) TappedSecondary(*fyne.PointEvent) {}

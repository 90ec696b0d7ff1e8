package club

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// roundClock shows the time that the games have left. It rings while any page is over the event's.
type roundClock struct {
	figure *kit.Label
	left   time.Duration // at the last tick
	minute int64         // that the games' times were written in
	stop   func()
}

func (p *page) timeLeft() (left time.Duration, running bool) {
	ends, running := p.event.ClockEnds()
	return max(0, ends.Sub(p.app.Loop.Now()).Round(time.Second)), running
}

func (p *page) stopTicking() {
	if p.clock.stop != nil {
		p.clock.stop()
	}
}

func (p *page) tick() {
	a, c := p.app, &p.clock
	p.stopTicking()
	left, running := p.timeLeft()
	if !running && len(p.event.UnderWay()) == 0 {
		c.left = 0
		return
	}
	rings := running && (c.left > club.Warning && left <= club.Warning || c.left > 0 && left == 0)
	minute := a.Loop.Now().Unix() / 60
	if rings {
		a.Sound.Cheer(sound.Knock)
	}
	if rings || minute != c.minute {
		p.show()
	} else if c.figure != nil && running {
		c.figure.SetText(p.clockFace(left))
	}
	c.left, c.minute, c.stop = left, minute, a.Loop.After(time.Second, p.tick)
}

func (p *page) clockFace(left time.Duration) string {
	return p.app.Digits(fmt.Sprintf("%d:%02d", left/time.Minute, left%time.Minute/time.Second))
}

func (p *page) startClock() {
	now := p.app.Loop.Now()
	p.change(func(e *club.Event) error { return e.StartClock(now) }, nil)
}

func (p *page) canStartClock() bool {
	return p.event.Minutes > 0 && len(p.event.Next())+len(p.event.UnderWay()) > 0
}

// clockCard offers the clock only where the evening was planned. The menu always has it.
func (d display) clockCard() fyne.CanvasObject {
	p := d.page
	start := d.T("club.start-clock", "N", d.Number(d.event.Minutes))
	left, running := p.timeLeft()
	switch {
	case !running && p.canStartClock() && (d.event.Hours > 0 || len(d.event.Byes) > 0):
		return d.Button(start, theme.HistoryIcon(), kit.Plain, p.startClock)
	case !running:
		return nil
	}
	figure, caption := d.Text(p.clockFace(left), 40).Bold().Centred().Lines(1), d.T("club.time-left")
	if left <= club.Warning {
		figure.In(d.Alert)
		caption = d.T("club.last-minutes")
	}
	if left == 0 {
		caption = d.T("club.time-up")
	}
	p.clock.figure = figure
	return d.Tappable(d.T("club.clock"), kit.Raised, kit.Inset(kit.Gap, kit.Gap, kit.Column(0, figure, d.Body(caption).Centred())), p.showClock)
}

func (p *page) showClock() {
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			d.Title(d.T("club.clock")),
			d.Button(d.T("club.start-clock", "N", d.Number(d.event.Minutes)), theme.HistoryIcon(), kit.Plain, s.Then(p.startClock)),
			d.Button(d.T("club.stop-clock"), nil, kit.Plain, s.Then(func() {
				p.change(func(e *club.Event) error {
					e.StopClock()
					return nil
				}, nil)
			})),
		}
	})
}

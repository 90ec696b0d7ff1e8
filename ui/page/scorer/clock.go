package scorer

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

const warning = 5 // the seconds that are ticked

// shotClock counts the seconds of one stroke. It only tells: the players pay the due themselves.
type shotClock struct {
	match.Clock
	shown  bool
	stop   func()
	figure *figure
}

func (c *shotClock) halt() {
	if c.stop != nil {
		c.stop()
	}
	c.Clock, c.stop = c.Reset(), nil
}

func (p *page) toggleClock() {
	p.clock.halt()
	p.clock.shown = !p.clock.shown
	p.show()
}

func (p *page) limit() int { return cmp.Or(p.game.Header().Rules.Clock, rules.Laws.Defaults(2).Clock) }

func (p *page) secondsLeft() int {
	if !p.clock.Wound() {
		return p.limit()
	}
	return p.clock.Seconds(p.app.Loop.Now())
}

func (p *page) clockPanel() fyne.CanvasObject {
	a := p.app
	p.clock.figure = newFigure(a.Kit, a.Number(p.secondsLeft()))
	p.clock.figure.alarm = p.secondsLeft() <= warning
	content := kit.Column(0, a.Heading(a.T("scorer.seconds")).Centred(), kit.Fill(kit.Inset(kit.Margin, kit.Gap, p.clock.figure.Container)),
		a.Caption(a.T("scorer.clock-tap")).Centred())
	return a.Tappable(a.T("scorer.clock-tap"), kit.Plain, kit.Inset(kit.Gap, kit.Gap, content), p.restartClock)
}

func (p *page) restartClock() {
	p.clock.halt()
	p.clock.Clock = p.clock.Wind(time.Duration(p.limit())*time.Second, p.app.Loop.Now())
	p.tick()
}

func (p *page) tick() {
	a, left := p.app, p.secondsLeft()
	p.clock.figure.set(a.Number(left), left <= warning)
	switch {
	case left == 0:
		a.Sound.Cheer(sound.Knock)
		return
	case left <= warning:
		a.Sound.Cheer(sound.Tick)
	}
	p.clock.stop = a.Loop.After(p.clock.Left(a.Loop.Now())-time.Duration(left-1)*time.Second, p.tick)
}

// Key implements shell.Keyer.
func (p *page) Key(k shell.Key) bool {
	if k.Ctrl && k.Name == fyne.KeyZ && p.game.CanTakeBack() {
		p.advance(p.game.TakeBack())
		return true
	}
	restarts := k.Name == fyne.KeySpace && p.clock.shown && !p.game.Over() && p.app.Window.Canvas().Focused() == nil
	if restarts {
		p.restartClock()
	}
	return restarts
}

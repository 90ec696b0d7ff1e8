package play

import (
	"time"

	"carrom/ui/loop"
	"carrom/ui/sound"
)

// stopwatch times one stroke on this device.
type stopwatch struct {
	loop    loop.Loop
	expired func()

	wound, held bool
	left        time.Duration // when it last started or stopped
	started     time.Time
	stop        func() // set while it runs
}

// wind starts the time for a stroke, unless that has begun already or there is no limit.
func (w *stopwatch) wind(limit time.Duration) {
	if !w.wound && limit > 0 {
		w.wound, w.left = true, limit
		w.hold(w.held)
	}
}

func (w *stopwatch) reset() {
	w.wound = false
	w.hold(w.held)
}

func (w *stopwatch) hold(held bool) {
	w.held = held
	switch run := w.wound && !held; {
	case run && w.stop == nil:
		w.started, w.stop = w.loop.Now(), w.loop.After(w.left, w.expired)
	case !run && w.stop != nil:
		w.left, _ = w.read()
		w.stop()
		w.stop = nil
	}
}

func (w *stopwatch) read() (left time.Duration, running bool) {
	if w.stop == nil {
		return w.left, false
	}
	return max(0, w.left-w.loop.Now().Sub(w.started)), true
}

const (
	clockStep = 100 * time.Millisecond
	hurry     = 4 * time.Second // the ring turns red, and each second ticks
)

// drawClock draws the ring at the shooter's place, and goes on doing so while the time runs.
func (p *Page) drawClock() {
	p.stopClock()
	position := p.shown.Position()
	table, timed := p.table.(clocked)
	timed = timed && position.Rules.Clock > 0 && p.inView && p.phase <= asking && p.caughtUp() && !position.Over()
	var (
		left    time.Duration
		running bool
	)
	if timed {
		left, running = table.Clock()
	}
	for seat, place := range p.places {
		share := 0.0
		if seat == position.Turn && (running || timed && p.phase == asking) {
			share = left.Seconds() / float64(position.Rules.Clock)
		}
		place.setRing(share, left <= hurry)
	}
	if second := left.Truncate(time.Second); running && p.phase == asking && left < hurry && second != p.ticked {
		p.ticked = second
		p.app.Sound.Cheer(sound.Tick)
	}
	if running {
		p.stopClock = p.app.Loop.After(clockStep, p.drawClock)
	}
}

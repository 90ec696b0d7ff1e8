package loop

import "time"

// Timeline runs one animation at a time by elapsed time, so a slow device
// drops frames but keeps the pace. It asks for no frames while idle or paused.
type Timeline struct {
	Speed float64 // seconds of animation to a second of real time

	loop       Loop
	at, length float64
	step       func(at float64)
	done       func()
	last       time.Time
	stopFrames func()
	running    bool
	paused     bool
}

// NewTimeline returns an idle timeline at normal speed.
func NewTimeline(l Loop) *Timeline { return &Timeline{Speed: 1, loop: l} }

// Run replaces the current animation. It calls step at once and on every
// frame with the seconds gone by, last with all of them, and then calls done.
// Either function may be nil.
func (t *Timeline) Run(seconds float64, step func(at float64), done func()) {
	t.at, t.length, t.step, t.done, t.running = 0, seconds, step, done, true
	t.last = t.loop.Now()
	if step != nil {
		step(0)
	}
	t.update()
}

// Wait calls done after a while.
func (t *Timeline) Wait(seconds float64, done func()) { t.Run(seconds, nil, done) }

// At returns how far the current animation has run, in seconds.
func (t *Timeline) At() float64 { return t.at }

// Running reports whether an animation is under way, paused or not.
func (t *Timeline) Running() bool { return t.running }

// Paused reports whether time stands still.
func (t *Timeline) Paused() bool { return t.paused }

// Stop drops the current animation without calling its done.
func (t *Timeline) Stop() {
	t.running = false
	t.update()
}

// SetPaused holds or releases this animation and any that follow.
func (t *Timeline) SetPaused(paused bool) {
	if paused != t.paused {
		t.paused, t.last = paused, t.loop.Now()
		t.update()
	}
}

func (t *Timeline) update() {
	switch wanted := t.running && !t.paused; {
	case wanted && t.stopFrames == nil:
		t.stopFrames = t.loop.Frames(t.tick)
	case !wanted && t.stopFrames != nil:
		t.stopFrames()
		t.stopFrames = nil
	}
}

func (t *Timeline) tick() {
	now := t.loop.Now()
	t.at, t.last = min(t.length, t.at+now.Sub(t.last).Seconds()*t.Speed), now
	if t.step != nil {
		t.step(t.at)
	}
	if t.running && t.at >= t.length {
		t.running = false
		if t.done != nil {
			t.done()
		}
		t.update()
	}
}

// Ease maps a fraction of the time to a fraction of the way, starting and
// ending gently. Fractions outside 0 to 1 stay at the ends.
func Ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

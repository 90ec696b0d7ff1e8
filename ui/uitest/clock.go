package uitest

import (
	"slices"
	"sync"
	"time"
)

// Clock is a loop whose time passes only when a test says so. The test's
// goroutine is the main thread.
type Clock struct {
	now    time.Time
	timers []*timer
	work   sync.WaitGroup

	mu     sync.Mutex
	posted []func()
}

// timer is a call that waits for its time or, with no time, one for every frame.
type timer struct {
	at      time.Time
	f       func()
	stopped bool
}

// Now implements loop.Loop.
func (c *Clock) Now() time.Time { return c.now }

// Post implements loop.Loop.
func (c *Clock) Post(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.posted = append(c.posted, f)
}

// Go implements loop.Loop.
func (c *Clock) Go(work func() func()) { c.work.Go(func() { c.Post(work()) }) }

// After implements loop.Loop.
func (c *Clock) After(d time.Duration, f func()) func() { return c.add(&timer{at: c.now.Add(d), f: f}) }

// Frames implements loop.Loop.
func (c *Clock) Frames(tick func()) func() { return c.add(&timer{f: tick}) }

func (c *Clock) add(t *timer) func() {
	c.timers = append(c.timers, t)
	return func() { t.stopped = true }
}

// Animating reports whether anything is asking for frames.
func (c *Clock) Animating() bool {
	return slices.ContainsFunc(c.timers, func(t *timer) bool { return t.at.IsZero() && !t.stopped })
}

// Drain runs what has been posted so far, and reports whether there was anything.
func (c *Clock) Drain() bool {
	c.mu.Lock()
	posted := c.posted
	c.posted = nil
	c.mu.Unlock()
	for _, f := range posted {
		f()
	}
	return len(posted) > 0
}

// Finish waits for all background work and runs what follows from it. No time passes.
func (c *Clock) Finish() {
	for c.work.Wait(); c.Drain(); c.work.Wait() {
	}
}

// Step lets time pass, as one frame.
func (c *Clock) Step(d time.Duration) {
	c.Finish()
	c.now = c.now.Add(d)
	for _, t := range slices.Clone(c.timers) {
		if !t.stopped && !t.at.After(c.now) {
			t.stopped = !t.at.IsZero()
			t.f()
		}
	}
	c.timers = slices.DeleteFunc(c.timers, func(t *timer) bool { return t.stopped })
	c.Finish()
}

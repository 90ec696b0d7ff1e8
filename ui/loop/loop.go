// Package loop is the interface's sense of time, and the one place where work
// crosses to the main thread. It knows nothing of what is being shown.
package loop

import (
	"time"

	"fyne.io/fyne/v2"
)

// ThinkingTime is how long a player waits for a search, which then gives its
// best so far. Only a slow phone needs it all.
const ThinkingTime = 2500 * time.Millisecond

// Loop runs functions on the main thread. Only Post may be called from elsewhere.
type Loop interface {
	Now() time.Time
	// Post runs f soon.
	Post(f func())
	// Go runs work on another goroutine, and then posts the function it returns.
	Go(work func() (then func()))
	// After runs f once, unless stop is called first.
	After(d time.Duration, f func()) (stop func())
	// Frames runs tick before each frame until stop is called.
	Frames(tick func()) (stop func())
}

// Fyne is the loop of the running app.
type Fyne struct{}

// Now implements Loop.
func (Fyne) Now() time.Time { return time.Now() }

// Post implements Loop.
func (Fyne) Post(f func()) { fyne.Do(f) }

// Go implements Loop.
func (l Fyne) Go(work func() func()) { go func() { l.Post(work()) }() }

// After implements Loop.
func (l Fyne) After(d time.Duration, f func()) func() { return after(l.Post, d, f) }

func after(post func(func()), d time.Duration, f func()) (stop func()) {
	stopped := false // the timer may already have posted f when it is stopped
	timer := time.AfterFunc(d, func() {
		post(func() {
			if !stopped {
				f()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}

// Frames implements Loop.
func (Fyne) Frames(tick func()) func() {
	a := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { tick() }}
	a.Start()
	return a.Stop
}

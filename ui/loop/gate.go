package loop

import (
	"sync"
	"time"
)

// Gate is the loop of an app that may not be running yet. Until then Fyne would
// run a posted function at once, on whichever goroutine posted it, so a Gate
// keeps them. The zero value is shut.
type Gate struct {
	Fyne
	mu   sync.Mutex
	open bool
	kept []func()
}

// Open runs what was kept and lets the rest through. Call it on the main thread, once the app has started.
func (g *Gate) Open() {
	g.mu.Lock()
	kept := g.kept
	g.open, g.kept = true, nil
	g.mu.Unlock()
	for _, f := range kept {
		f()
	}
}

// Post implements Loop.
func (g *Gate) Post(f func()) {
	g.mu.Lock()
	open := g.open
	if !open {
		g.kept = append(g.kept, f)
	}
	g.mu.Unlock()
	if open {
		g.Fyne.Post(f)
	}
}

// Go implements Loop.
func (g *Gate) Go(work func() func()) { go func() { g.Post(work()) }() }

// After implements Loop.
func (g *Gate) After(d time.Duration, f func()) func() { return after(g.Post, d, f) }

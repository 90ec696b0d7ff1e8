package ui

import (
	"runtime/debug"
	"sync"
	"time"

	"carrom/ui/loop"
)

// restAfter is how long nothing has moved when the app is taken to be waiting for the player.
const restAfter = 3 * time.Second

// thrifty is a loop that gives memory back to the system at rest. A stroke and a bot's
// search leave megabytes behind, which Go would keep for minutes.
type thrifty struct {
	loop.Loop
	moving int
	cancel func()
}

func newThrifty(l loop.Loop) *thrifty { return &thrifty{Loop: l, cancel: func() {}} }

// Frames implements loop.Loop.
func (t *thrifty) Frames(tick func()) func() {
	t.cancel()
	t.moving++
	stop := t.Loop.Frames(tick)
	return sync.OnceFunc(func() {
		stop()
		t.moving--
		t.Rest()
	})
}

// Rest gives memory back in a while, unless something moves.
func (t *thrifty) Rest() {
	t.cancel()
	if t.moving == 0 {
		t.cancel = t.After(restAfter, func() { go debug.FreeOSMemory() })
	}
}

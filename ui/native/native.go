// Package native is what the app needs from a system and Fyne does not offer.
// Every function may be called on any system, and does nothing where it has no
// meaning. It knows no page.
package native

import "sync"

var (
	multicast = counted{set: setMulticast}
	arrivals  inbox
)

// Haptic gives a light tick on Android. It does not wait for it.
func Haptic() { haptic() }

// HoldMulticast lets Android receive multicast until every holder has released it.
func HoldMulticast() (release func()) { return multicast.hold() }

// Watch calls open, on any goroutine, with each invitation link, path or
// content URI that reaches the app other than as an argument.
func Watch(open func(argument string)) { arrivals.watch(open) }

// Poll must be called whenever the app enters the foreground, the first time
// too. Android announces no link or file, so this is when it is asked.
func Poll() { poll() }

// counted keeps something on while anyone holds it.
type counted struct {
	set func(on bool)

	mu      sync.Mutex
	holders int
}

func (c *counted) hold() (release func()) {
	c.add(1)
	return sync.OnceFunc(func() { c.add(-1) })
}

func (c *counted) add(n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	was := c.holders > 0
	if c.holders += n; was != (c.holders > 0) {
		c.set(!was)
	}
}

// inbox keeps what arrives before anyone is watching.
type inbox struct {
	mu      sync.Mutex
	open    func(string)
	waiting []string
}

func (b *inbox) watch(open func(string)) {
	b.mu.Lock()
	waiting := b.waiting
	b.open, b.waiting = open, nil
	b.mu.Unlock()
	for _, argument := range waiting {
		open(argument)
	}
}

func (b *inbox) deliver(argument string) {
	b.mu.Lock()
	open := b.open
	if open == nil {
		b.waiting = append(b.waiting, argument)
	}
	b.mu.Unlock()
	if open != nil {
		open(argument)
	}
}

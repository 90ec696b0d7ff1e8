// Package native is what the app needs from a system and Fyne does not offer.
// Every function may be called on any system, and does nothing where it has no
// meaning. It knows no page.
package native

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"syscall"
)

var (
	multicast = counted{set: setMulticast}
	arrivals  inbox
	texts     inbox
	awake     atomic.Bool
)

// Haptic gives a light tick on Android. It does not wait for it.
func Haptic() { haptic() }

// HoldMulticast lets Android receive multicast until every holder has released it.
func HoldMulticast() (release func()) { return multicast.hold() }

// KeepAwake stops the screen from sleeping, or lets it again. Call it on the main thread.
func KeepAwake(on bool) {
	awake.Store(on)
	setAwake(on)
}

// BindToWiFi is a Control function for a net.Dialer. Android sends a socket over
// mobile data when Wi-Fi has no internet, so one that dials a neighbour on Wi-Fi
// is tied to that network. Any other socket, and one that cannot be tied, is left as it is.
func BindToWiFi(_, address string, socket syscall.RawConn) error {
	if peer, err := netip.ParseAddrPort(address); err == nil && !peer.Addr().IsLoopback() {
		return socket.Control(func(fd uintptr) { bindToWiFi(fd, peer.Addr()) })
	}
	return nil
}

// Watch calls open, on any goroutine, with each invitation link, path or
// content URI that reaches the app other than as an argument.
func Watch(open func(argument string)) { arrivals.watch(open) }

// WatchText calls read, on any goroutine, with each text that another app shares with this one.
func WatchText(read func(text string)) { texts.watch(read) }

// Poll must be called whenever the app enters the foreground, the first time
// too. Android may have made the app's window anew.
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

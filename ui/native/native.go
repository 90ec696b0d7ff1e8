// Package native is what the app needs from a system and Fyne does not offer.
// Every function may be called on any system, and does nothing where it has no
// meaning. One that returns no error never waits for the screen, and
// WatchFailures hears if it fails. The package knows no page and no words.
package native

import (
	"net/netip"
	"strconv"
	"syscall"

	"fyne.io/fyne/v2"
)

// Haptic gives a light tick on Android.
func Haptic() {
	if p := connected.Load(); p != nil {
		go p.try(Tick)
	}
}

// KeepAwake stops the screen from sleeping, or lets it again. Call it on the main thread.
func KeepAwake(on bool) {
	if p := connected.Load(); p != nil {
		p.awake.set(p, strconv.FormatBool(on))
		return
	}
	fyne.CurrentApp().Driver().SetDisableScreenBlanking(on)
}

// SetDark tells Android the app's theme, which its bars and dialogs then follow.
func SetDark(dark bool) {
	if p := connected.Load(); p != nil {
		p.bars.set(p, strconv.FormatBool(dark))
	}
}

// Notice is what Android shows for as long as it keeps the app online. A tap on it leads back to the app.
type Notice struct{ Title, Text string }

// StayOnline keeps the network open to the app while another is on the screen, until
// every holder has released it. The notice is the newest holder's, and needs a title.
func StayOnline(n Notice) (release func()) {
	p := connected.Load()
	if p == nil {
		return func() {}
	}
	return p.tables.hold(n, func(newest *Notice) {
		if newest == nil {
			newest = &Notice{}
		}
		p.online.set(p, newest.Title, newest.Text)
	})
}

// HoldMulticast lets Android receive multicast until every holder has released it.
func HoldMulticast() (release func()) {
	p := connected.Load()
	if p == nil {
		return func() {}
	}
	return p.multicast.hold(true, func(newest *bool) { p.try(Multicast, strconv.FormatBool(newest != nil)) })
}

// BindToWiFi is a Control function for a net.Dialer. Android sends a socket over
// mobile data when Wi-Fi has no internet, so one that dials a neighbour on Wi-Fi
// is tied to that network. Any other socket, and one that cannot be tied, is left as it is.
func BindToWiFi(_, address string, socket syscall.RawConn) error {
	p := connected.Load()
	if peer, err := netip.ParseAddrPort(address); p != nil && err == nil && !peer.Addr().IsLoopback() {
		return socket.Control(func(fd uintptr) { p.try(WiFi, strconv.Itoa(int(fd)), peer.Addr().Unmap().WithZone("").String()) })
	}
	return nil
}

// Poll must be called whenever the app enters the foreground, the first time
// too. Android may have made the app's window anew, or stopped its service.
func Poll() {
	p := connected.Load()
	if p == nil {
		return
	}
	if !p.listening.Swap(true) {
		go p.listen()
	}
	go p.try(Clipboard)
	for _, s := range []*setting{&p.awake, &p.bars, &p.online} {
		s.renew(p)
	}
}

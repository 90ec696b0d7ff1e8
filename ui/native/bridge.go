package native

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
)

// Bridge carries a request to Phone.java, which describes it, and waits for the reply.
type Bridge func(request string) (reply string, err error)

// Ability is something that the game can go on without.
type Ability string

// The abilities whose failure WatchFailures tells of.
const (
	Arrivals  Ability = "arrivals"
	Asking    Ability = "ask"
	Awake     Ability = "awake"
	Bars      Ability = "bars"
	Clipboard Ability = "clipboard"
	Multicast Ability = "multicast"
	Noticing  Ability = "notice"
	Online    Ability = "online"
	Tick      Ability = "tick"
	WiFi      Ability = "wifi"
)

// phone is Android, and what the app wants of it at present.
type phone struct {
	bridge              Bridge
	awake, bars, online setting
	multicast           holders[bool]
	tables              holders[Notice]
	listening           atomic.Bool
	failed              sync.Map // the abilities that the player has been told of
}

var connected atomic.Pointer[phone]

// Connect makes the package speak to a phone: the real one on Android, and a stand-in in tests.
func Connect(b Bridge) (disconnect func()) {
	p := &phone{bridge: b}
	p.awake.ability, p.bars.ability, p.online.ability = Awake, Bars, Online
	connected.Store(p)
	return func() { connected.Store(nil) }
}

// OnPhone reports whether the system has a share sheet and a file picker.
func OnPhone() bool { return connected.Load() != nil }

// call waits for Android's UI thread, which in turn may be waiting for Fyne to draw.
// So unless a verb is known to do without that thread, call it off the main one.
func (p *phone) call(verb string, arguments ...string) (string, error) {
	if p == nil {
		return "", errors.ErrUnsupported
	}
	request := verb
	for _, argument := range arguments {
		request += "\x00" + strings.ReplaceAll(argument, "\x00", "")
	}
	reply, err := p.bridge(request)
	if err != nil {
		return "", err
	}
	outcome, text, _ := strings.Cut(reply, "\x00")
	if outcome != "ok" {
		return "", thrown(text)
	}
	return text, nil
}

// thrown turns an exception into an error, of a kind that the app has words for if there is one.
func thrown(exception string) error {
	class, message, _ := strings.Cut(exception, "\x00")
	switch {
	case strings.Contains(message, "ENOSPC"):
		return fmt.Errorf("%s: %w", message, syscall.ENOSPC)
	case class == "SecurityException":
		return fmt.Errorf("%s: %w", message, fs.ErrPermission)
	case class == "FileNotFoundException":
		return fmt.Errorf("%s: %w", message, fs.ErrNotExist)
	}
	return fmt.Errorf("%s: %s", class, message)
}

// try is call for what nobody waits on. The system's log has the exception.
func (p *phone) try(a Ability, arguments ...string) {
	if _, err := p.call(string(a), arguments...); err != nil {
		p.fail(a)
	}
}

// fail tells of an ability once, since it may fail at every stroke. But each arrival is the player's own doing.
func (p *phone) fail(a Ability) {
	_, told := p.failed.LoadOrStore(a, true)
	if connected.Load() == p && (!told || a == Arrivals) {
		failures.deliver(a)
	}
}

// setting is a state of Android's, which ends up as it was last set however the goroutines run.
type setting struct {
	ability Ability
	wanted  atomic.Pointer[[]string]
	sending sync.Mutex
}

func (s *setting) set(p *phone, arguments ...string) {
	s.wanted.Store(&arguments)
	s.renew(p)
}

func (s *setting) renew(p *phone) {
	go func() {
		s.sending.Lock()
		defer s.sending.Unlock()
		if wanted := s.wanted.Load(); wanted != nil {
			p.try(s.ability, *wanted...)
		}
	}()
}

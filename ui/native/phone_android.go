package native

import (
	"errors"
	"net/netip"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"carrom/ui/native/internal/android"
)

const canShare = true

// onJVM runs f on a thread that Java knows, and waits for it.
func onJVM(f func(android.Activity) error) error {
	return driver.RunNative(func(context any) error {
		c, ok := context.(*driver.AndroidContext)
		if !ok {
			return errors.ErrUnsupported
		}
		return f(android.Activity{Env: c.Env, Object: c.Ctx})
	})
}

// try is for what would cost the player only a nicety, so a failure is logged.
func try(failure string, f func(android.Activity) error) {
	if err := onJVM(f); err != nil {
		fyne.LogError(failure, err)
	}
}

func haptic() { go try("No haptic tick", android.Activity.Tick) }

func setMulticast(on bool) {
	try("The multicast lock is unchanged", func(a android.Activity) error { return a.SetMulticast(on) })
}

// Fyne's own call changes the window from the wrong thread, and discards the exception.
func setAwake(on bool) {
	try("The screen's sleep is unchanged", func(a android.Activity) error { return a.KeepAwake(on) })
}

func shareText(text string) error {
	return onJVM(func(a android.Activity) error { return a.ShareText(text) })
}

func shareFile(path string) error {
	return onJVM(func(a android.Activity) error { return a.ShareFile(path) })
}

func bindToWiFi(socket uintptr, peer netip.Addr) {
	try("The socket is not bound to Wi-Fi", func(a android.Activity) error { return a.BindToWifi(socket, peer) })
}

// Each wait is a call of its own, since Fyne replaces its reference to the activity whenever that resumes.
var listen = sync.OnceFunc(func() {
	go func() {
		for {
			if err := onJVM(awaitArrival); err != nil {
				fyne.LogError("Links and files no longer arrive", err)
				return
			}
		}
	}()
})

func awaitArrival(a android.Activity) error {
	switch arrival, isText, err := a.NextArrival(); {
	case err != nil:
		return err
	case isText:
		texts.deliver(arrival)
	default:
		arrivals.deliver(arrival)
	}
	return nil
}

func poll() {
	listen()
	setAwake(awake.Load()) // the activity may be a new one
}

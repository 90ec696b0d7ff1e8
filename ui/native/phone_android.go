package native

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"carrom/ui/native/internal/android"
)

var intents android.Intents

// onJVM runs f on a thread that Java knows. A failure costs the player only a
// nicety, so it is logged.
func onJVM(what string, f func(android.Activity)) {
	err := driver.RunNative(func(context any) error {
		if c, ok := context.(*driver.AndroidContext); ok {
			f(android.Activity{Env: c.Env, Object: c.Ctx})
		}
		return nil
	})
	if err != nil {
		fyne.LogError(what, err)
	}
}

func haptic() { go onJVM("No haptic tick", android.Activity.Tick) }

func setMulticast(on bool) {
	onJVM("The multicast lock is unchanged", func(a android.Activity) { a.SetMulticast(on) })
}

func poll() {
	go func() {
		var uri string
		onJVM("The intent cannot be read", func(a android.Activity) { uri = intents.Fresh(a.Intent()) })
		if uri != "" {
			arrivals.deliver(uri)
		}
	}()
}

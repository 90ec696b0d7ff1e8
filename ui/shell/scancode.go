package shell

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// Where the keys of an American keyboard lie, by scan code. A dot is a key of no use here.
const (
	pcKeys  = "..1234567890....QWERTYUIOP....ASDFGHJKL.....ZXCVBNM" // Windows and Wayland
	x11Keys = "........" + pcKeys
	macKeys = "ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K....NM"
)

// keyPlaces returns the table for a window, or none if it has no such keyboard. The
// environment cannot tell which, since Fyne chooses X11 on some Wayland desktops.
func keyPlaces(w fyne.Window) string {
	native, ok := w.(driver.NativeWindow)
	switch {
	case !ok || fyne.CurrentDevice().IsMobile():
		return ""
	case runtime.GOOS == "darwin":
		return macKeys
	}
	places := pcKeys
	native.RunNative(func(context any) {
		if _, ok := context.(driver.X11WindowContext); ok {
			places = x11Keys
		}
	})
	return places
}

// aimingKeys are chosen for where they lie under the left hand, and the other keys for their letter.
const aimingKeys = "ADWS"

// named names a key by its place if it is one of the aiming keys, if it bears
// the letter of one, or if it has no name, as letters have none on a Nepali layout.
func named(e *fyne.KeyEvent, places func() string) *fyne.KeyEvent {
	if len(e.Name) > 1 {
		return e
	}
	table, code := places(), e.Physical.ScanCode
	if code < 0 || code >= len(table) || table[code] == '.' {
		return e
	}
	place := table[code : code+1]
	if e.Name != fyne.KeyUnknown && !strings.ContainsAny(place+string(e.Name), aimingKeys) {
		return e
	}
	return &fyne.KeyEvent{Name: fyne.KeyName(place), Physical: e.Physical}
}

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

// keyPlaces returns the table for a window. The environment cannot tell which,
// since Fyne chooses X11 on some Wayland desktops.
func keyPlaces(w fyne.Window) string {
	if runtime.GOOS == "darwin" {
		return macKeys
	}
	places := pcKeys
	if native, ok := w.(driver.NativeWindow); ok && !fyne.CurrentDevice().IsMobile() {
		native.RunNative(func(context any) {
			if _, ok := context.(driver.X11WindowContext); ok {
				places = x11Keys
			}
		})
	}
	return places
}

// named gives a key that has no name, as letters have none on a Nepali layout,
// the name of its place.
func named(e *fyne.KeyEvent, places func() string) *fyne.KeyEvent {
	if e.Name != fyne.KeyUnknown {
		return e
	}
	table, code := places(), e.Physical.ScanCode
	if code < 0 || code >= len(table) {
		return e
	}
	return &fyne.KeyEvent{Name: fyne.KeyName(strings.Trim(table[code:code+1], ".")), Physical: e.Physical}
}

// Package window is the app's window on a computer: opening it, its size, and
// handing it what a second start of the app was given. It knows no page.
package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/store"
	"carrom/ui/shell"
)

const (
	shapeName    = "window"
	shapeVersion = 1

	leastSide, mostSide = 280, 8192
)

// shape is what is remembered. The size is the one that full screen goes back to.
type shape struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	Full   bool    `json:"fullScreen"`
}

// A size is not worth a message, so one that cannot be read or kept is only logged.
func load(st *store.Store) shape {
	usual := shape{Width: 1040, Height: 680}
	s := usual
	if err := store.Load(st, shapeName, shapeVersion, &s); err != nil {
		fyne.LogError("The window has its usual size", err)
	}
	if min(s.Width, s.Height) < leastSide || max(s.Width, s.Height) > mostSide {
		return usual
	}
	return s
}

func save(st *store.Store, size fyne.Size, full bool) {
	s := load(st)
	if s.Full = full; !full {
		s.Width, s.Height = size.Width, size.Height
	}
	if err := store.Save(st, shapeName, shapeVersion, s); err != nil {
		fyne.LogError("The window's size is not kept", err)
	}
}

// Restore gives a window the size that it last had.
func Restore(w fyne.Window, st *store.Store) {
	s := load(st)
	w.Resize(fyne.NewSize(s.Width, s.Height))
	if s.Full {
		w.SetFullScreen(true)
	}
}

// Remember keeps a window's size for the next start. It waits for the disk.
func Remember(w fyne.Window, st *store.Store) {
	if OnComputer() {
		save(st, w.Canvas().Size(), w.FullScreen())
	}
}

// OnComputer is false on a phone, where the system sizes the window.
func OnComputer() bool { return !fyne.CurrentDevice().IsMobile() }

// ToggleFullScreen enters or leaves full screen.
func ToggleFullScreen(a *shell.App) {
	size, full := a.Window.Canvas().Size(), a.Window.FullScreen()
	a.Disk.Do(func() func() {
		save(a.Store, size, full)
		return nil
	})
	a.Window.SetFullScreen(!full)
}

// FullScreenLabel returns the words and the icon for a button that calls ToggleFullScreen.
func FullScreenLabel(a *shell.App) (string, fyne.Resource) {
	if a.Window.FullScreen() {
		return a.T("window.leave-full"), theme.ViewRestoreIcon()
	}
	return a.T("window.full"), theme.ViewFullScreenIcon()
}

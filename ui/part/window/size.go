// Package window is the app's window on a computer: opening it, its size, and
// handing it what a second start of the app was given. It knows no page.
package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player"
	"carrom/ui/shell"
)

const leastSide, mostSide = 280, 8192

// shape is what is remembered. The size is the one that full screen goes back to.
type shape struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	Full   bool    `json:"fullScreen"`
}

var shapes = player.Document[shape]{Name: "window", Version: 1, Default: func() shape { return shape{Width: 1040, Height: 680} }}

// A size is not worth a message, so one that cannot be read or kept is only logged.
func load(l *player.Library) shape {
	s, err := shapes.Read(l)
	if err != nil {
		fyne.LogError("The window has its usual size", err)
	}
	if min(s.Width, s.Height) < leastSide || max(s.Width, s.Height) > mostSide {
		return shapes.Default()
	}
	return s
}

func save(l *player.Library, size fyne.Size, full bool) {
	err := shapes.Change(l, func(s *shape) {
		s.Full = full
		if !full {
			s.Width, s.Height = size.Width, size.Height
		}
	})
	if err != nil {
		fyne.LogError("The window's size is not kept", err)
	}
}

// Restore gives a window the size that it last had.
func Restore(w fyne.Window, l *player.Library) {
	s := load(l)
	w.Resize(fyne.NewSize(s.Width, s.Height))
	if s.Full {
		w.SetFullScreen(true)
	}
}

// Remember keeps a window's size for the next start. It waits for the disk.
func Remember(w fyne.Window, l *player.Library) {
	if OnComputer() {
		save(l, w.Canvas().Size(), w.FullScreen())
	}
}

// OnComputer is false on a phone, where the system sizes the window.
func OnComputer() bool { return !fyne.CurrentDevice().IsMobile() }

// ToggleFullScreen enters or leaves full screen.
func ToggleFullScreen(a *shell.App) {
	size, full := a.Window.Canvas().Size(), a.Window.FullScreen()
	a.Do(func() error {
		save(a.Library, size, full)
		return nil
	}, nil)
	a.Window.SetFullScreen(!full)
}

// FullScreenLabel returns the words and the icon for a button that calls ToggleFullScreen.
func FullScreenLabel(a *shell.App) (string, fyne.Resource) {
	if a.Window.FullScreen() {
		return a.T("window.leave-full"), theme.ViewRestoreIcon()
	}
	return a.T("window.full"), theme.ViewFullScreenIcon()
}

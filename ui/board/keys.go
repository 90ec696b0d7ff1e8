package board

import (
	"os"
	"runtime"

	"fyne.io/fyne/v2"

	"carrom/ui/gesture"
)

// Key takes a key for the striker, and reports whether it was one. fine is
// whether Shift is down, and repeat whether the key is only being held.
func (p *Pad) Key(e *fyne.KeyEvent, fine, repeat bool) bool {
	if p.hand == nil {
		return false
	}
	now := p.View.loop.Now()
	if e.Name == fyne.KeySpace {
		if s, ok := p.hand.Shoot(); ok && !repeat && now.Sub(p.since) >= spaceGuard {
			p.letGo(s)
		}
		return true
	}
	key := controlOf(e, keyboardSystem())
	if key == 0 {
		return false
	}
	p.hand.Screen.Bottom = p.View.bottom
	p.hand.Key(key, fine, now)
	p.draw()
	return true
}

func controlOf(e *fyne.KeyEvent, system string) gesture.Key {
	if e.Name != "" && e.Name != fyne.KeyUnknown {
		return map[fyne.KeyName]gesture.Key{
			fyne.KeyLeft: gesture.Left, fyne.KeyRight: gesture.Right, fyne.KeyUp: gesture.Up, fyne.KeyDown: gesture.Down,
			fyne.KeyA: gesture.TurnLeft, fyne.KeyD: gesture.TurnRight, fyne.KeyW: gesture.Harder, fyne.KeyS: gesture.Softer,
		}[e.Name]
	}
	// On a Nepali layout the letters have no name, only a place on the keyboard.
	a, d, w, s := 38, 40, 25, 39
	switch system {
	case "windows", "wayland":
		a, d, w, s = 30, 32, 17, 31
	case "darwin":
		a, d, w, s = 0, 2, 13, 1
	}
	return map[int]gesture.Key{a: gesture.TurnLeft, d: gesture.TurnRight, w: gesture.Harder, s: gesture.Softer}[e.Physical.ScanCode]
}

// keyboardSystem names whose scan codes the window gets.
func keyboardSystem() string {
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") != "" {
		return "wayland"
	}
	return runtime.GOOS
}

package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/ui/kit"
)

// Key is a key that was typed.
type Key struct {
	*fyne.KeyEvent
	Shift  bool
	Repeat bool // it is being held down
}

// Keyer may take keys while its page is in front, and reports whether it did.
type Keyer interface{ Key(Key) bool }

func (a *App) listenToKeys() {
	c := a.Window.Canvas()
	c.SetOnTypedKey(a.TypedKey)
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(*fyne.KeyEvent) { a.freshKey = true })
	}
}

// TypedKey implements kit.Host.
func (a *App) TypedKey(e *fyne.KeyEvent) {
	c := a.Window.Canvas()
	_, reportsDown := c.(desktop.Canvas)
	e = named(e, func() string { return keyPlaces(a.Window) })
	key := Key{KeyEvent: e, Repeat: reportsDown && !a.freshKey && c.Focused() == nil}
	a.freshKey = false
	if driver, ok := a.Fyne.Driver().(desktop.Driver); ok {
		key.Shift = driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	}

	if e.Name == fyne.KeyEscape || e.Name == mobile.KeyBack {
		if !key.Repeat {
			a.back(e.Name == mobile.KeyBack)
		}
		return
	}
	if a.covered() {
		return
	}
	if page, ok := a.Top().(Keyer); ok && len(a.sheets) == 0 && page.Key(key) {
		// Space must now go to the page too, not to a button that Tab left focused.
		c.Unfocus()
		return
	}
	a.navigateBy(key)
}

// covered reports whether something else is over the page and its sheets: one of
// Fyne's own menus, or a gesture on the board.
func (a *App) covered() bool {
	top := a.Window.Canvas().Overlays().Top()
	return top != nil && (len(a.sheets) == 0 || top != a.sheets[len(a.sheets)-1].overlay)
}

// navigateBy gives every page its common keys: arrows move the focus or
// scroll, and Enter presses the main button.
func (a *App) navigateBy(key Key) {
	c, front := a.Window.Canvas(), a.front()
	scroll := func(windows float32) { a.ScrollBy(windows * a.root.Size().Height) }
	switch focused := c.Focused() != nil; {
	case key.Name == fyne.KeyPageDown:
		scroll(0.75)
	case key.Name == fyne.KeyPageUp:
		scroll(-0.75)
	case key.Name == fyne.KeyDown && !focused:
		scroll(0.15)
	case key.Name == fyne.KeyUp && !focused:
		scroll(-0.15)
	case key.Name == fyne.KeyDown, key.Name == fyne.KeyRight:
		c.FocusNext()
	case key.Name == fyne.KeyUp, key.Name == fyne.KeyLeft:
		c.FocusPrevious()
	case (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) && !key.Repeat:
		for _, f := range front.focusable() {
			if b, ok := f.(*kit.Button); ok && b.Style() == kit.Primary {
				b.Tapped(nil)
				return
			}
		}
	}
}

// Back closes the top sheet or goes up a page, unless the page has its own use for it.
func (a *App) Back() { a.back(false) }

func (a *App) back(mayExit bool) {
	overlays := a.Window.Canvas().Overlays()
	if n := len(a.sheets); n > 0 {
		switch s := a.sheets[n-1]; {
		case a.covered():
			overlays.Remove(overlays.Top())
		case s.OnBack != nil:
			s.OnBack()
		default:
			s.Close()
		}
		return
	}
	if page, ok := a.Top().(Backer); ok && page.Back() {
		return
	}
	driver, onPhone := a.Fyne.Driver().(mobile.Driver)
	switch {
	case a.covered():
		overlays.Remove(overlays.Top())
	case len(a.pages) > 1:
		a.Pop()
	case onPhone && mayExit:
		driver.GoBack()
	}
}

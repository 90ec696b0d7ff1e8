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

// Keys hands each key to the page in front, or else uses it to get about.
type Keys struct {
	layers *Layers
	stack  *Pages
	fresh  bool // the key being typed has just gone down, and is not repeating
	used   bool
}

func newKeys(layers *Layers, stack *Pages) *Keys {
	k := &Keys{layers: layers, stack: stack}
	c := layers.window.Canvas()
	c.SetOnTypedKey(k.TypedKey)
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(*fyne.KeyEvent) { k.fresh = true })
	}
	return k
}

// Used reports whether the player has used a key for anything but typing and going back.
func (k *Keys) Used() bool { return k.used }

// TypedKey implements kit.Host.
func (k *Keys) TypedKey(e *fyne.KeyEvent) {
	c := k.layers.window.Canvas()
	_, reportsDown := c.(desktop.Canvas)
	e = named(e, func() string { return keyPlaces(k.layers.window) })
	key := Key{KeyEvent: e, Repeat: reportsDown && !k.fresh && c.Focused() == nil}
	k.fresh = false
	if driver, ok := k.stack.driver.(desktop.Driver); ok {
		key.Shift = driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	}

	if e.Name == fyne.KeyEscape || e.Name == mobile.KeyBack {
		if !key.Repeat {
			k.stack.back(e.Name == mobile.KeyBack)
		}
		return
	}
	if e.Name == fyne.KeyF11 && !key.Repeat {
		k.layers.window.SetFullScreen(!k.layers.window.FullScreen())
		return
	}
	k.used = true
	if k.layers.covered() {
		return
	}
	if page, ok := k.stack.Top().(Keyer); ok && len(k.layers.sheets) == 0 && page.Key(key) {
		// Space must now go to the page too, not to a button that Tab left focused.
		c.Unfocus()
		return
	}
	k.navigateBy(key)
}

// navigateBy gives every page its common keys: arrows move the focus or
// scroll, and Enter presses the main button.
func (k *Keys) navigateBy(key Key) {
	scroll := func(windows float32) { k.layers.ScrollBy(windows * k.layers.root.Size().Height) }
	way, isArrow := map[fyne.KeyName]fyne.Delta{fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}, fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1}}[key.Name]
	switch {
	case key.Name == fyne.KeyPageDown:
		scroll(0.75)
	case key.Name == fyne.KeyPageUp:
		scroll(-0.75)
	case isArrow && !k.moveFocus(way):
		scroll(0.15 * way.DY)
	case (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) && !key.Repeat:
		for _, f := range k.layers.front().focusable() {
			if b, ok := f.(*kit.Button); ok && b.Style() == kit.Primary {
				b.Tapped(nil)
				return
			}
		}
	}
}

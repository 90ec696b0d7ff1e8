package shell

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/ui/kit"
	"carrom/ui/shell/route"
)

// Key is a key that was typed.
type Key struct {
	*fyne.KeyEvent
	Shift  bool
	Ctrl   bool // or Command, on a Mac. It comes only with Z
	Repeat bool // it is being held down
}

// Digit returns the digit on a key of the top row or the number pad.
func (k Key) Digit() (digit int, ok bool) {
	if len(k.Name) != 1 || k.Name[0] < '0' || k.Name[0] > '9' {
		return 0, false
	}
	return int(k.Name[0] - '0'), true
}

// Press runs the action that the key stands for, unless that is nil or the key is
// repeating, and reports whether it stands for one.
func (k Key) Press(actions map[fyne.KeyName]func()) bool {
	action, ok := actions[k.Name]
	if action != nil && !k.Repeat {
		action()
	}
	return ok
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
	c.AddShortcut(&fyne.ShortcutUndo{}, k.TypedShortcut)
	c.AddShortcut(quit(), k.TypedShortcut)
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(*fyne.KeyEvent) { k.fresh = true })
	}
	return k
}

// Used reports whether the player has used a key for anything but typing and going back.
func (k *Keys) Used() bool { return k.used }

func quit() fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierShortcutDefault}
}

// TypedShortcut takes Ctrl+Z and Ctrl+Q.
func (k *Keys) TypedShortcut(s fyne.Shortcut) {
	if _, undo := s.(*fyne.ShortcutUndo); undo {
		k.offer(Key{KeyEvent: &fyne.KeyEvent{Name: fyne.KeyZ}, Ctrl: true, Repeat: k.repeating()})
	} else if s.ShortcutName() == quit().ShortcutName() {
		k.layers.window.Close()
	}
}

// repeating reports, once for each key that is typed, whether it is being held down.
func (k *Keys) repeating() bool {
	c := k.layers.window.Canvas()
	_, reportsDown := c.(desktop.Canvas)
	repeat := reportsDown && !k.fresh && c.Focused() == nil
	k.fresh = false
	return repeat
}

// TypedKey implements kit.Host.
func (k *Keys) TypedKey(e *fyne.KeyEvent) {
	window := k.layers.window
	key := Key{KeyEvent: named(e, func() string { return keyPlaces(window) }), Repeat: k.repeating()}
	if driver, ok := k.stack.driver.(desktop.Driver); ok {
		key.Shift = driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	}
	if key.Press(map[fyne.KeyName]func(){
		fyne.KeyEscape: k.stack.Back, mobile.KeyBack: func() { k.stack.back(true) },
		fyne.KeyF1: k.help, fyne.KeyF11: func() { window.SetFullScreen(!window.FullScreen()) },
	}) {
		return
	}
	k.used = true
	if !k.layers.covered() && !k.offer(key) {
		k.navigateBy(key)
	}
}

// help waits for a sheet to be answered, since opening a page would close it.
func (k *Keys) help() {
	if k.layers.window.Canvas().Overlays().Top() == nil {
		k.layers.app.Go(route.Learn{})
	}
}

// offer hands a key to the sheet or the page in front, and reports whether that took it.
func (k *Keys) offer(key Key) bool {
	front := k.layers.front()
	take := front.OnKey
	if page, ok := front.page.(Keyer); ok {
		take = page.Key
	}
	if take == nil || k.layers.covered() || !take(key) {
		return false
	}
	// Space and Enter must now go there too, not to a button that Tab left focused.
	if front == k.layers.front() {
		k.layers.window.Canvas().Unfocus()
	}
	return true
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
	case key.Name == fyne.KeyHome:
		k.layers.ScrollToTop()
	case key.Name == fyne.KeyEnd:
		k.layers.ScrollBy(math.MaxFloat32)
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

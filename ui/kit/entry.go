package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/look"
)

// Entry is a box to type in, which leaves Escape and Back to the window.
type Entry struct {
	widget.Entry
	host Host
}

// Entry makes a box of one line. changed may be nil.
func (k *Kit) Entry(text, placeholder string, changed func(string)) *Entry {
	e := &Entry{host: k.host}
	e.ExtendBaseWidget(e)
	e.Text, e.PlaceHolder, e.OnChanged = text, placeholder, changed
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	return e
}

// HeightFor implements Flow.
func (e *Entry) HeightFor(float32) float32 { return max(look.Touch, e.MinSize().Height) }

// NaturalWidth implements Flow.
func (*Entry) NaturalWidth() float32 { return 3 * look.Touch }

// AcceptsTab lets Tab move on, even from a box of several lines.
func (*Entry) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.host.Reveal(e)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape || key.Name == mobile.KeyBack {
		e.host.TypedKey(key)
	} else {
		e.Entry.TypedKey(key)
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (e *Entry) AccessibilityLabel() string { return e.PlaceHolder }

// AccessibilityRole implements fyne.Accessible.
func (*Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	w := &wheel{host: e.host}
	w.ExtendBaseWidget(w)
	return &entryRenderer{e.Entry.CreateRenderer(), w}
}

type entryRenderer struct {
	fyne.WidgetRenderer
	wheel *wheel
}

func (r *entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.wheel.Resize(size)
}

func (r *entryRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.wheel)
}

// wheel lies over a box and hands the mouse wheel to the page. Otherwise the
// page would stop scrolling whenever a box came under the pointer.
type wheel struct {
	widget.BaseWidget
	host Host
}

func (*wheel) CreateRenderer() fyne.WidgetRenderer { return newRenderer(func(fyne.Size) {}) }

func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.host.ScrollBy(-e.Scrolled.DY) }

package kit

import (
	"slices"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit/look"
)

// Entry is a box to type in, which leaves Escape and Back to the window.
type Entry struct {
	widget.Entry
	// LineBreak is what a pasted line break becomes in a box of one line.
	LineBreak string

	host    Host
	focused bool
	pressed bool
	enter   *time.Timer // set while an Enter may yet prove to be part of a paste
}

// Entry makes a box of one line. changed may be nil.
func (k *Kit) Entry(text, placeholder string, changed func(string)) *Entry {
	e := &Entry{LineBreak: " ", host: k.host}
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
	e.focused = true
	e.Entry.FocusGained()
	e.host.Reveal(e)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
}

// Focus puts the cursor in the box, unless the box is typed in through the system's dialog.
func (e *Entry) Focus() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(e); c != nil && !e.usesDialog() {
		c.Focus(e)
	}
}

// TypedKey implements fyne.Focusable. Arrows go by syllables. Backspace takes
// one sign at a time, as keyboards for Nepali expect, and Delete a whole syllable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, mobile.KeyBack:
		e.host.TypedKey(key)
	case fyne.KeyReturn:
		if e.MultiLine || !fyne.CurrentDevice().IsMobile() {
			e.Entry.TypedKey(key)
		} else {
			e.submitOnceQuiet(quietSpells)
		}
	case fyne.KeyLeft, fyne.KeyRight:
		for e.Entry.TypedKey(key); e.snapped() != e.CursorColumn; {
			e.Entry.TypedKey(key)
		}
	case fyne.KeyDelete:
		signs := 1
		if e.SelectedText() == "" && !e.MultiLine {
			_, end := syllableAround(e.Text, e.CursorColumn)
			signs = end - e.CursorColumn
		}
		for range signs {
			e.Entry.TypedKey(key)
		}
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	e.snap()
	if e.enter != nil {
		e.enter = nil
		for _, r := range e.LineBreak {
			e.Entry.TypedRune(r)
		}
	}
	e.Entry.TypedRune(r)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(s fyne.Shortcut) {
	if custom, ok := s.(*desktop.CustomShortcut); ok && custom.KeyName == fyne.KeyQ {
		e.host.TypedShortcut(s)
		return
	}
	e.snap()
	if paste, ok := s.(*fyne.ShortcutPaste); ok && !e.MultiLine {
		s = &fyne.ShortcutPaste{Clipboard: pasted(e.oneLine(paste.Clipboard.Content()))}
	}
	e.Entry.TypedShortcut(s)
}

// MouseDown implements desktop.Mouseable.
func (e *Entry) MouseDown(m *desktop.MouseEvent) {
	e.Entry.MouseDown(m)
	e.snap()
}

// snap takes the cursor out of a syllable. Fyne counts code points, and would let a space split a conjunct.
func (e *Entry) snap() {
	if column := e.snapped(); column != e.CursorColumn && e.SelectedText() == "" {
		e.CursorColumn = column
		e.Refresh()
	}
}

func (e *Entry) snapped() int {
	if start, end := syllableAround(e.Text, e.CursorColumn); !e.MultiLine && start != e.CursorColumn {
		return end
	}
	return e.CursorColumn
}

// syllableAround returns the ends of the syllable that holds a code point, or of nothing past the last.
func syllableAround(text string, at int) (start, end int) {
	for _, syllable := range clusters(text) {
		if end = start + utf8.RuneCountInString(syllable); end > at {
			return start, end
		}
		start = end
	}
	return at, at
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

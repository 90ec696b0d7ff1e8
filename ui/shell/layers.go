package shell

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"carrom/ui/kit"
)

// Layers builds and lays out what the window shows: the top page, and the sheets over it.
type Layers struct {
	app     *App
	window  fyne.Window
	root    *fyne.Container
	pages   []*layer
	sheets  []*Sheet
	settled time.Time // see Settle
	lastTap tap
	dropTip func() // nil unless a tip is shown or about to be

	changing bool // layout waits until a change is whole
}

// layer is a page or a sheet, as it was last built.
type layer struct {
	// OnKey, if set, may take keys while a sheet is in front, as a Keyer does for its page.
	OnKey func(Key) bool

	page    Page
	content fyne.CanvasObject
	offset  float32
}

func (l *layer) scroll() *kit.Scroll {
	var found *kit.Scroll
	kit.Walk(l.content, func(o fyne.CanvasObject) {
		if s, ok := o.(*kit.Scroll); ok {
			found = s
		}
	})
	return found
}

func (l *layer) focusable() []fyne.Focusable {
	var all []fyne.Focusable
	kit.Walk(l.content, func(o fyne.CanvasObject) {
		if f, ok := o.(fyne.Focusable); ok {
			all = append(all, f)
		}
	})
	return all
}

// rebuild makes the layer anew inside holder. The scroll position stays, and so
// does the focus, by its place in the reading order.
func (w *Layers) rebuild(l *layer, holder *fyne.Container) {
	w.change(l, func() {
		l.content = l.page.Build()
		holder.Objects = []fyne.CanvasObject{l.content}
	})
}

// Change runs a function that replaces parts of the page, and lays it out once
// afterwards with the focus where it was.
func (w *Layers) Change(replace func()) { w.change(w.pages[len(w.pages)-1], replace) }

func (w *Layers) change(l *layer, replace func()) {
	if w.changing {
		replace()
		return
	}
	w.Tip(nil, "")
	c := w.window.Canvas()
	focus := slices.Index(l.focusable(), c.Focused())
	if focus >= 0 {
		c.Unfocus()
	}
	if s := l.scroll(); s != nil {
		l.offset = s.Offset()
	}
	w.changing = true
	replace()
	w.changing = false
	w.Relayout()
	if s := l.scroll(); s != nil {
		s.SetOffset(l.offset)
	}
	w.refocus(l, focus)
}

// refocus gives the focus to a layer's control by its place in the reading order, unless that is negative.
func (w *Layers) refocus(l *layer, place int) {
	if all := l.focusable(); place >= 0 && len(all) > 0 && !fyne.CurrentDevice().IsMobile() {
		w.window.Canvas().Focus(all[min(place, len(all)-1)])
	}
}

// covered reports whether something else is over the page and its sheets: one of
// Fyne's own menus, or a gesture on the board.
func (w *Layers) covered() bool {
	top := w.window.Canvas().Overlays().Top()
	return top != nil && (len(w.sheets) == 0 || top != w.sheets[len(w.sheets)-1].overlay)
}

// front returns what has the keyboard: the top sheet, or else the page.
func (w *Layers) front() *layer {
	if n := len(w.sheets); n > 0 {
		return &w.sheets[n-1].layer
	}
	return w.pages[len(w.pages)-1]
}

// Front returns the content of the top sheet, or else of the page.
func (w *Layers) Front() fyne.CanvasObject { return w.front().content }

func (w *Layers) rebuildAll() {
	if len(w.pages) > 0 {
		w.rebuild(w.pages[len(w.pages)-1], w.root)
	}
	for _, s := range w.sheets {
		s.Rebuild()
	}
}

// Relayout implements kit.Host.
func (w *Layers) Relayout() {
	if w.changing {
		return
	}
	size := w.root.Size()
	kit.Place(w.root, 0, 0, size.Width, size.Height)
	for _, s := range w.sheets {
		s.arrange()
	}
	w.window.Canvas().Refresh(w.root)
}

// Reveal implements kit.Host.
func (w *Layers) Reveal(o fyne.CanvasObject) {
	if s := w.front().scroll(); s != nil {
		s.Reveal(o)
	}
}

// ScrollBy implements kit.Host.
func (w *Layers) ScrollBy(units float32) {
	if s := w.front().scroll(); s != nil {
		s.SetOffset(s.Offset() + units)
	}
}

// ScrollToTop scrolls what is in front back to its start.
func (w *Layers) ScrollToTop() { w.ScrollBy(-math.MaxFloat32) }

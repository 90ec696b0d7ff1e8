package shell

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
)

// Page is a screen of the app. Build is called whenever the page comes into
// view and whenever the settings change, so the page keeps its state itself.
// A page may also implement any of the interfaces below.
type Page interface {
	Build() fyne.CanvasObject
}

// Watcher is told when its page comes into view, just after Build, and when
// the page is covered by another or closed.
type Watcher interface{ InView(bool) }

// Closer is told when its page is gone for good.
type Closer interface{ Close() }

// Backer may handle Back and Escape itself, and reports whether it did.
type Backer interface{ Back() bool }

// Sleeper is told when the app loses or regains the player's attention.
type Sleeper interface{ Attended(bool) }

// layer is a page or a sheet, as it was last built.
type layer struct {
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
func (a *App) rebuild(l *layer, holder *fyne.Container) {
	a.change(l, func() {
		l.content = l.page.Build()
		holder.Objects = []fyne.CanvasObject{l.content}
	})
}

// Change runs a function that replaces parts of the page, and lays it out once
// afterwards with the focus where it was.
func (a *App) Change(replace func()) { a.change(a.pages[len(a.pages)-1], replace) }

func (a *App) change(l *layer, replace func()) {
	if a.changing {
		replace()
		return
	}
	c := a.Window.Canvas()
	focus := slices.Index(l.focusable(), c.Focused())
	if focus >= 0 {
		c.Unfocus()
	}
	if s := l.scroll(); s != nil {
		l.offset = s.Offset()
	}
	a.changing = true
	replace()
	a.changing = false
	a.Relayout()
	if s := l.scroll(); s != nil {
		s.SetOffset(l.offset)
	}
	if all := l.focusable(); focus >= 0 && len(all) > 0 && !fyne.CurrentDevice().IsMobile() {
		c.Focus(all[min(focus, len(all)-1)])
	}
}

// Top returns the page in view.
func (a *App) Top() Page { return a.pages[len(a.pages)-1].page }

// front returns what has the keyboard: the top sheet, or else the page.
func (a *App) front() *layer {
	if n := len(a.sheets); n > 0 {
		return &a.sheets[n-1].layer
	}
	return a.pages[len(a.pages)-1]
}

// Front returns the content of the top sheet, or else of the page.
func (a *App) Front() fyne.CanvasObject { return a.front().content }

// Rebuild builds the page and its sheets again, in the present settings.
func (a *App) Rebuild() {
	a.applySettings()
	if len(a.pages) > 0 {
		a.rebuild(a.pages[len(a.pages)-1], a.root)
	}
	for _, s := range a.sheets {
		s.Rebuild()
	}
}

// Relayout implements kit.Host.
func (a *App) Relayout() {
	if a.changing {
		return
	}
	size := a.root.Size()
	kit.Place(a.root, 0, 0, size.Width, size.Height)
	for _, s := range a.sheets {
		s.arrange()
	}
	a.Window.Canvas().Refresh(a.root)
}

// Reveal implements kit.Host.
func (a *App) Reveal(o fyne.CanvasObject) {
	if s := a.front().scroll(); s != nil {
		s.Reveal(o)
	}
}

// ScrollBy implements kit.Host.
func (a *App) ScrollBy(units float32) {
	if s := a.front().scroll(); s != nil {
		s.SetOffset(s.Offset() + units)
	}
}

// ScrollToTop scrolls what is in front back to its start.
func (a *App) ScrollToTop() { a.ScrollBy(-math.MaxFloat32) }

// Push shows a page over the present one.
func (a *App) Push(p Page) { a.navigate(len(a.pages), p) }

// Replace closes the present page and shows another in its place.
func (a *App) Replace(p Page) { a.navigate(max(1, len(a.pages)-1), p) }

// Pop closes the present page, unless it is the first.
func (a *App) Pop() { a.navigate(max(1, len(a.pages)-1), nil) }

// PopTo closes every page over p, if there are any.
func (a *App) PopTo(p Page) {
	if i := slices.IndexFunc(a.pages, func(l *layer) bool { return l.page == p }); i >= 0 && i < len(a.pages)-1 {
		a.navigate(i+1, nil)
	}
}

// Home closes every page but the first.
func (a *App) Home() { a.navigate(1, nil) }

// Shutdown closes every page, as the app ends.
func (a *App) Shutdown() {
	a.leaveTop()
	a.closeAbove(1)
}

func (a *App) navigate(keep int, next Page) {
	a.leaveTop()
	a.closeAbove(keep)
	if next != nil {
		a.pages = append(a.pages, &layer{page: next})
	}
	a.Rebuild()
	if w, ok := a.Top().(Watcher); ok {
		w.InView(true)
	}
}

func (a *App) leaveTop() {
	for len(a.sheets) > 0 {
		a.sheets[len(a.sheets)-1].Close()
	}
	a.Window.Canvas().Unfocus()
	if len(a.pages) == 0 {
		return
	}
	if w, ok := a.Top().(Watcher); ok {
		w.InView(false)
	}
}

func (a *App) closeAbove(keep int) {
	for len(a.pages) > keep {
		top := a.Top()
		a.pages = slices.Delete(a.pages, len(a.pages)-1, len(a.pages))
		if c, ok := top.(Closer); ok {
			c.Close()
		}
	}
}

// Attended tells the pages that the app has lost or regained the player's attention.
func (a *App) Attended(attended bool) {
	for _, l := range slices.Clone(a.pages) {
		if s, ok := l.page.(Sleeper); ok {
			s.Attended(attended)
		}
	}
}

// Bar makes the top of a page: Back, a title, and any buttons.
func (a *App) Bar(title string, buttons ...fyne.CanvasObject) *fyne.Container {
	back := a.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, a.Back)
	return kit.Row(kit.Tight, append([]fyne.CanvasObject{back, kit.Fill(a.Title(title).Lines(1))}, buttons...)...)
}

// DocumentWidth is the widest that a column of text grows.
const DocumentWidth = 620

// Document makes a page that scrolls under its bar, in a column fit for reading.
func (a *App) Document(bar fyne.CanvasObject, parts ...fyne.CanvasObject) fyne.CanvasObject {
	body := kit.Limit(DocumentWidth, kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Margin, parts...)))
	return kit.Column(0, kit.Limit(DocumentWidth, kit.Inset(kit.Tight, kit.Tight, bar)), kit.Fill(kit.NewScroll(body)))
}

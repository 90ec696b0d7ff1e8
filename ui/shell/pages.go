package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// Page is a screen of the app. Build is called whenever the page comes into
// view and whenever the settings change, so the page keeps its state itself.
// A page may also implement any of the interfaces below.
type Page interface {
	Build() fyne.CanvasObject
}

// Shown is told when its page comes into view, just after Build, and when
// the page is covered by another or closed.
type Shown interface{ InView(bool) }

// Reloader reads what its page shows, when that comes into view and after any change to the library.
type Reloader interface{ Reload() }

// Closer is told when its page is gone for good.
type Closer interface{ Close() }

// Backer may handle Back and Escape itself, and reports whether it did.
type Backer interface{ Back() bool }

// Sleeper is told when the app loses or regains the player's attention.
type Sleeper interface{ Attended(bool) }

// Pages is the stack of pages, and the ways up and down it.
type Pages struct {
	layers  *Layers
	driver  fyne.Driver
	onFirst func() // waits for a page, since showing one closes every sheet
}

// Top returns the page in view.
func (s *Pages) Top() Page { return s.layers.pages[len(s.layers.pages)-1].page }

// Stayed returns a test of whether the page in view now still is.
func (s *Pages) Stayed() func() bool {
	page := s.layers.pages[len(s.layers.pages)-1]
	return func() bool { return page == s.layers.pages[len(s.layers.pages)-1] }
}

// Reload has the page in view read the library again.
func (s *Pages) Reload() {
	if page, ok := s.Top().(Reloader); ok {
		page.Reload()
	}
}

// Push shows a page over the present one.
func (s *Pages) Push(p Page) { s.navigate(len(s.layers.pages), p) }

// Replace closes the present page and shows another in its place.
func (s *Pages) Replace(p Page) { s.navigate(max(1, len(s.layers.pages)-1), p) }

// Pop closes the present page, unless it is the first.
func (s *Pages) Pop() { s.navigate(max(1, len(s.layers.pages)-1), nil) }

// PopTo closes every page over p, if there are any.
func (s *Pages) PopTo(p Page) {
	if i := slices.IndexFunc(s.layers.pages, func(l *layer) bool { return l.page == p }); i >= 0 && i < len(s.layers.pages)-1 {
		s.navigate(i+1, nil)
	}
}

// Home closes every page but the first.
func (s *Pages) Home() { s.navigate(1, nil) }

func (s *Pages) closeAll() {
	s.leaveTop()
	s.closeAbove(1)
}

func (s *Pages) navigate(keep int, next Page) {
	s.leaveTop()
	s.closeAbove(keep)
	if next != nil {
		s.layers.pages = append(s.layers.pages, &layer{page: next})
	}
	s.layers.Settle()
	s.layers.app.Rebuild()
	if w, ok := s.Top().(Shown); ok {
		w.InView(true)
	}
	s.Reload()
	if first := s.onFirst; first != nil {
		s.onFirst = nil
		first()
	}
}

func (s *Pages) leaveTop() {
	s.layers.app.Sheets.CloseAll()
	s.layers.window.Canvas().Unfocus()
	if len(s.layers.pages) == 0 {
		return
	}
	if w, ok := s.Top().(Shown); ok {
		w.InView(false)
	}
}

func (s *Pages) closeAbove(keep int) {
	for len(s.layers.pages) > keep {
		top := s.Top()
		s.layers.pages = slices.Delete(s.layers.pages, len(s.layers.pages)-1, len(s.layers.pages))
		if c, ok := top.(Closer); ok {
			c.Close()
		}
	}
}

func (s *Pages) attended(attended bool) {
	for _, l := range slices.Clone(s.layers.pages) {
		if sleeper, ok := l.page.(Sleeper); ok {
			sleeper.Attended(attended)
		}
	}
}

// Back closes the top sheet or goes up a page, unless the page has its own use for it.
func (s *Pages) Back() { s.back(false) }

func (s *Pages) back(mayExit bool) {
	overlays := s.layers.window.Canvas().Overlays()
	if n := len(s.layers.sheets); n > 0 {
		switch sheet := s.layers.sheets[n-1]; {
		case s.layers.covered():
			overlays.Remove(overlays.Top())
		case sheet.OnBack != nil:
			sheet.OnBack()
		default:
			sheet.Close()
		}
		return
	}
	if page, ok := s.Top().(Backer); ok && page.Back() {
		return
	}
	driver, onPhone := s.driver.(mobile.Driver)
	switch {
	case s.layers.covered():
		overlays.Remove(overlays.Top())
	case len(s.layers.pages) > 1:
		s.Pop()
	case onPhone && mayExit:
		driver.GoBack()
	}
}

// CloseAll closes every sheet.
func (sheets *Sheets) CloseAll() {
	for layers := sheets.app.Layers; len(layers.sheets) > 0; {
		layers.sheets[len(layers.sheets)-1].Close()
	}
}

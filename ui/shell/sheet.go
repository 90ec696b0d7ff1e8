package shell

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/kit"
)

const (
	sheetWidth  = 420
	sheetMargin = kit.Margin + 2
	partGap     = kit.Gap + 2
)

// Sheets opens sheets.
type Sheets struct{ app *App }

// Sheet is a card over the page, which takes all input until it is closed.
// Leaving the page closes it.
type Sheet struct {
	layer
	// OnBack is what Back and Escape do. If it is nil, they close the sheet.
	OnBack func()
	// OnClose, if set, is called however the sheet comes to close.
	OnClose func()

	app             *App
	holder, overlay *fyne.Container
	foot            fyne.CanvasObject // see Pin
	spreads         bool
	focusUnder      int // where the focus was, in the reading order of what lies under it
}

type pageFunc func() fyne.CanvasObject

func (f pageFunc) Build() fyne.CanvasObject { return f() }

// Open shows a sheet. build returns its parts from top to bottom, and is called
// again when the settings change.
func (sheets *Sheets) Open(build func(s *Sheet) []fyne.CanvasObject) *Sheet {
	a := sheets.app
	s := &Sheet{app: a, holder: kit.Stack()}
	s.page = pageFunc(func() fyne.CanvasObject {
		s.foot = nil
		parts := kit.NewScroll(kit.Inset(sheetMargin, sheetMargin, kit.Column(partGap, build(s)...)))
		return kit.Panel(a.Theme.Card, a.Line, kit.Column(0, kit.Fill(parts), s.foot))
	})
	scrim := canvas.NewRectangle(color.NRGBA{R: 12, G: 8, B: 6, A: 150})
	shield := a.Layers.newShield()
	s.overlay = kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		width := min(size.Width-2*kit.Margin, sheetWidth*a.TextScale)
		if s.spreads && kit.HeightOf(s.holder, width) > size.Height-2*kit.Gap {
			width = min(size.Width-2*kit.Margin, 1.7*width)
		}
		height := min(size.Height-2*kit.Gap, kit.HeightOf(s.holder, width))
		// The scrim reaches under a phone's bars, which the overlay does not.
		kit.Place(scrim, -100, -100, size.Width+200, size.Height+200)
		top := (size.Height - height) / 2
		if s.raisesKeyboard() {
			top = kit.Gap
		}
		kit.Place(s.holder, (size.Width-width)/2, top, width, height)
		shield.Resize(size)
	}}, scrim, s.holder, shield)
	a.Layers.Settle()
	s.focusUnder = slices.Index(a.Layers.front().focusable(), a.Window.Canvas().Focused())
	a.Window.Canvas().Unfocus()
	a.Layers.sheets = append(a.Layers.sheets, s)
	a.Window.Canvas().Overlays().Add(s.overlay)
	s.Rebuild()
	return s
}

// raisesKeyboard reports whether the sheet has a box to type in on a phone. The keyboard goes
// at the press on a button, so a sheet that was centred would move from under the finger.
func (s *Sheet) raisesKeyboard() (raises bool) {
	if s.app.Handheld() {
		kit.Walk(s.holder, func(o fyne.CanvasObject) {
			_, isBox := o.(*kit.Entry)
			raises = raises || isBox
		})
	}
	return raises
}

// Rebuild builds the sheet again, if it is open.
func (s *Sheet) Rebuild() {
	if s.IsOpen() {
		s.app.Layers.rebuild(&s.layer, s.holder)
	}
}

// Turn is Rebuild for a sheet that has gone on to another question.
func (s *Sheet) Turn() {
	s.app.Layers.Settle()
	s.Rebuild()
}

// Halves returns parts that lie side by side on a screen that is wide, and too low for one half above the other.
func (s *Sheet) Halves(first, second []fyne.CanvasObject) []fyne.CanvasObject {
	s.spreads = true
	return []fyne.CanvasObject{kit.Grid(0.64*sheetWidth*s.app.TextScale, partGap, kit.Column(partGap, first...), kit.Column(partGap, second...))}
}

// Pin, called while the sheet is built, keeps its buttons in view below a list that may be long.
func (s *Sheet) Pin(buttons ...fyne.CanvasObject) {
	s.foot = kit.Inset(sheetMargin, partGap, kit.Grid(110, kit.Gap, buttons...))
}

// IsOpen reports whether the sheet is showing. A nil sheet is not.
func (s *Sheet) IsOpen() bool { return s != nil && slices.Contains(s.app.Layers.sheets, s) }

// Close closes the sheet and any that were opened over it. It may be nil or closed already.
func (s *Sheet) Close() {
	if !s.IsOpen() {
		return
	}
	a := s.app
	for top := a.Layers.sheets[len(a.Layers.sheets)-1]; top != s; top = a.Layers.sheets[len(a.Layers.sheets)-1] {
		top.Close()
	}
	a.Window.Canvas().Unfocus()
	a.Layers.sheets = a.Layers.sheets[:len(a.Layers.sheets)-1]
	a.Window.Canvas().Overlays().Remove(s.overlay)
	a.Layers.Settle()
	a.Layers.refocus(a.Layers.front(), s.focusUnder)
	if s.OnClose != nil {
		s.OnClose()
	}
}

// Then returns a function for a button, which closes the sheet and calls f.
func (s *Sheet) Then(f func()) func() {
	return func() {
		s.Close()
		f()
	}
}

func (s *Sheet) arrange() {
	at, size := s.overlay.Position(), s.overlay.Size()
	kit.Place(s.overlay, at.X, at.Y, size.Width, size.Height)
}

// Tell shows a message until it is acknowledged.
func (sheets *Sheets) Tell(title, text string) *Sheet {
	a := sheets.app
	return sheets.Open(func(s *Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Title(title), a.Body(text), a.Button(a.T("common.ok"), nil, kit.Primary, s.Close)}
	})
}

// Confirm asks before something that cannot be undone. Enter does not agree to it.
func (sheets *Sheets) Confirm(title, text, action string, do func()) *Sheet {
	a := sheets.app
	return sheets.Open(func(s *Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Title(title), a.Body(text), kit.Grid(110, kit.Gap,
			a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close),
			a.Button(action, nil, kit.Selected, s.Then(do)),
		)}
	})
}

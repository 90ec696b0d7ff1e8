// Package boardpage is what the pages round one board share, the game's aside: the board
// where the game has it, a bar above and tools below. It knows no page.
package boardpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
)

// Page is embedded by a page, which adds Build.
type Page struct {
	*stage.Stage
	app        *shell.App
	head, foot kit.Slot
	built      bool
}

// New returns a page with an empty board.
func New(a *shell.App) Page {
	a.Boards.WarmSound()
	return Page{Stage: stage.New(a.Boards), app: a, head: a.Slot(), foot: a.Slot()}
}

// LayOut is the page's Build. refresh calls SetPanels.
func (p *Page) LayOut(refresh func()) fyne.CanvasObject {
	p.built = true
	refresh()
	return p.app.Stage(p.head.Container, p.Pad, p.foot.Container)
}

// Built reports whether the page has been laid out, and not since covered or closed.
func (p *Page) Built() bool { return p.built }

// Foot is what stands under or beside the board. It scrolls on a small phone. Any part may be nil.
type Foot struct {
	Top, Bottom fyne.CanvasObject
	Keys        string // listed last, where there is a keyboard
}

// SetPanels replaces what is round the board.
func (p *Page) SetPanels(head fyne.CanvasObject, foot Foot) {
	a := p.app
	var keys fyne.CanvasObject
	if !a.Handheld() {
		keys = a.Caption(foot.Keys).Centred()
	}
	a.Layers.Change(func() {
		p.head.Set(head)
		p.foot.Set(kit.NewScroll(kit.Inset(0, 2, kit.Column(kit.Tight, foot.Top, kit.Fill(kit.Stack()), foot.Bottom, keys))))
	})
}

// Bar is the top of the page. lead, which may be nil, stands before the detail.
func (p *Page) Bar(title string, lead fyne.CanvasObject, detail string, button fyne.CanvasObject) fyne.CanvasObject {
	a := p.app
	return kit.Row(kit.Tight,
		a.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, func() {
			p.Pad.Cancel() // or Back would only drop the aim
			a.Pages.Back()
		}),
		kit.Fill(kit.Inset(0, 2, kit.Column(-3, a.Text(title, 16).Bold().Lines(2), kit.Row(kit.Tight, lead, kit.Fill(a.Caption(detail).Lines(1)))))),
		button,
	)
}

// InView implements shell.Shown.
func (p *Page) InView(inView bool) {
	p.built = inView
	p.Hold(!inView)
	if !inView {
		p.Pad.Cancel()
	}
}

// Attended implements shell.Sleeper. A window that loses the focus in
// mid-pull is sent a release that the player never made.
func (p *Page) Attended(attended bool) {
	if !attended {
		p.Pad.Cancel()
	}
}

// Back implements shell.Backer: during a pull it only cancels the stroke.
func (p *Page) Back() bool { return p.Pad.Back() }

// Close implements shell.Closer.
func (p *Page) Close() { p.Halt() }

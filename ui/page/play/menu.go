package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/part/options"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func (p *Page) openMenu() {
	if !p.menu.IsOpen() && !p.result.IsOpen() {
		p.hold(p.menuParts)
	}
}

// hold opens a sheet that stops a game on this device for as long as it is open.
func (p *Page) hold(parts func(*shell.Sheet) []fyne.CanvasObject) {
	p.stage.Pad.Cancel()
	p.menu.Close()
	p.menu = p.app.Sheets.Open(parts)
	p.menu.OnClose = p.pace
	p.pace()
}

func (p *Page) menuParts(s *shell.Sheet) []fyne.CanvasObject {
	a := p.app
	title, note := a.T("menu.paused"), fyne.CanvasObject(a.Caption(a.T("menu.saved")))
	switch {
	case p.company != nil:
		title, note = a.T("menu.title"), a.Caption(a.T("menu.not-paused"))
	case p.local != nil && p.local.unsaved != nil:
		note = kit.Column(kit.Tight, p.table.Notice(), a.Button(a.T("unsaved.retry"), nil, kit.Plain, func() { p.local.save(func() {}) }))
	}
	var resign, scorecard func()
	if len(p.people()) > 0 && !p.table.Game().Over() {
		resign = p.askWhoResigns
	}
	if len(p.shown.Boards()) > 0 {
		scorecard = p.showScorecard
	}
	return s.Halves([]fyne.CanvasObject{
		kit.Column(0, a.Title(title), a.Caption(words.Rules(a.Catalog, p.shown.Position().Rules))),
		a.Button(a.T("menu.resume"), theme.MediaPlayIcon(), kit.Primary, s.Close),
		kit.Grid(66*a.TextScale, kit.Tight,
			a.Tile(a.T("scorecard.title"), theme.ListIcon(), scorecard),
			a.Tile(a.T("learn.title"), theme.HelpIcon(), func() { a.Go(route.Learn{}) }),
			a.Tile(a.T("menu.resign"), kit.FlagIcon(), resign),
			a.Tile(a.T("menu.leave"), theme.HomeIcon(), p.leave),
		),
		note,
	}, []fyne.CanvasObject{options.AimLine(a), options.Speed(a), kit.Column(0, options.Sound(a), options.Motion(a)), options.FullScreen(a)})
}

// leave goes at once if the game is safe, and otherwise lets the player stay.
func (p *Page) leave() {
	a, t := p.app, p.local
	switch {
	case p.company != nil:
		p.company.Leave()
	case t == nil:
		a.Pages.Home()
	default:
		t.save(func() {
			if p.phase != closed && t.unsaved == nil {
				p.goOut()
			} else if p.inView {
				p.warnUnsaved()
			}
		})
	}
}

// goOut returns to whatever arranged a fixture, or else to the start.
func (p *Page) goOut() {
	if !p.local.fixture {
		p.app.Pages.Home()
		return
	}
	p.app.Pages.PopTo(p)
	p.app.Pages.Pop()
}

func (p *Page) warnUnsaved() {
	a, t := p.app, p.local
	cause := t.unsaved
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("trouble.game-lost")), a.Body(a.Troubles.Explain(cause)),
			a.Button(a.T("unsaved.retry"), nil, kit.Primary, s.Then(p.leave)),
			a.Button(a.T("unsaved.stay"), nil, kit.Plain, s.Close),
			a.Button(a.T("history.export"), nil, kit.Plain, func() { files.Export(a, t.game) }),
			a.Button(a.T("unsaved.leave"), nil, kit.Quiet, func() {
				t.abandoned = true
				p.goOut()
			}),
		}
	})
}

func (p *Page) askWhoResigns() {
	a, people := p.app, p.people()
	consequence := a.T("resign.two-sides")
	if p.shown.Position().Rules.Sides() > 2 {
		consequence = a.T("resign.more-sides")
	}
	resign := func(seat int) func() {
		return func() {
			p.menu.Close()
			p.table.Resign(seat)
			p.Sync()
		}
	}
	if len(people) == 1 {
		a.Sheets.Confirm(a.T("resign.title"), consequence, a.T("menu.resign"), resign(people[0]))
		return
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("resign.who")), a.Body(consequence)}
		for _, seat := range people {
			parts = append(parts, a.Button(p.cast().Name(seat), kit.FlagIcon(), kit.Plain, resign(seat)))
		}
		return append(parts, a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

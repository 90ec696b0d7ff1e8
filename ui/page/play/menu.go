package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func (p *Page) openMenu() {
	if p.inView && !p.menu.IsOpen() && !p.result.IsOpen() {
		p.hold(p.menuParts)
	}
}

// hold opens a sheet that stops a game on this device for as long as it is open.
func (p *Page) hold(parts func(*shell.Sheet) []fyne.CanvasObject) {
	p.stage.Pad.Cancel()
	p.menu.Close()
	p.menu = p.app.Sheets.Open(parts)
	p.menu.OnClose = func() {
		if local := p.state.Local; local != nil {
			local.Attend()
			p.state = p.table.State()
		}
		p.pace()
	}
	p.pace()
}

func (p *Page) menuParts(s *shell.Sheet) []fyne.CanvasObject {
	a, g := p.app, p.head.Shown()
	title, note := a.T("menu.paused"), fyne.CanvasObject(a.Caption(a.T("menu.saved")))
	switch {
	case p.state.Patient:
	case p.state.Online:
		title, note = a.T("menu.title"), a.Caption(a.T("menu.not-paused"))
	case p.state.Notice.Text != "":
		note = p.notice()
	case p.state.Local.Deserted:
		note = a.Note(a.T("menu.deserted"))
	}
	var resign, scorecard func()
	if len(p.company().people) > 0 && !p.state.Game.Over() {
		resign = p.askWhoResigns
	}
	if len(p.head.Settled().Boards()) > 0 {
		scorecard = p.showScorecard
	}
	return s.Halves([]fyne.CanvasObject{
		kit.Column(0, a.Title(title), a.Caption(words.Rules(a.Catalog, g.Position().Rules))),
		a.Button(a.T("menu.resume"), theme.MediaPlayIcon(), kit.Primary, s.Close),
		kit.Grid(66*a.TextScale, kit.Tight,
			a.Tile(a.T("scorecard.title"), theme.ListIcon(), scorecard),
			a.Tile(a.T("learn.title"), theme.HelpIcon(), func() { a.Go(route.Learn{}) }),
			a.Tile(a.T("menu.resign"), kit.FlagIcon(), resign),
			a.Tile(a.T("menu.leave"), theme.HomeIcon(), p.table.Leave),
		),
		note,
	}, []fyne.CanvasObject{options.AimLine(a), options.Speed(a), kit.Column(0, options.Sound(a), options.Motion(a)), options.FullScreen(a)})
}

func (p *Page) askWhoResigns() {
	a, c := p.app, p.company()
	consequence := a.T("resign.two-sides")
	if c.Rules.Sides() > 2 {
		consequence = a.T("resign.more-sides")
	}
	resign := func(seat int) func() {
		return func() {
			p.menu.Close()
			p.table.Resign(seat)
		}
	}
	if len(c.people) == 1 {
		a.Sheets.Confirm(a.T("resign.title"), consequence, a.T("menu.resign"), resign(c.people[0]))
		return
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("resign.who")), a.Body(consequence)}
		for _, seat := range c.people {
			parts = append(parts, a.Button(p.company().Name(seat), kit.FlagIcon(), kit.Plain, resign(seat)))
		}
		return append(parts, a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

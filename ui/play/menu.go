package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/learn"
	"carrom/ui/options"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func (p *Page) openMenu() {
	if p.menu.IsOpen() || p.result.IsOpen() {
		return
	}
	p.pad.Cancel()
	p.menu = p.app.Open(p.menuParts)
	p.menu.OnClose = p.holdTime
	p.holdTime()
}

func (p *Page) menuParts(s *shell.Sheet) []fyne.CanvasObject {
	a := p.app
	title, note := a.T("menu.paused"), a.T("menu.saved")
	if p.company != nil {
		title, note = a.T("menu.title"), a.T("menu.not-paused")
	}
	var resign func()
	if len(p.people()) > 0 && !p.table.Game().Over() {
		resign = p.askWhoResigns
	}
	return []fyne.CanvasObject{
		kit.Column(0, a.Title(title), a.Caption(words.Rules(a.Catalog, p.shown.Position().Rules))),
		a.Button(a.T("menu.resume"), theme.MediaPlayIcon(), kit.Primary, s.Close),
		kit.Grid(96*a.TextScale, kit.Tight,
			a.Tile(a.T("learn.title"), theme.HelpIcon(), func() { a.Push(learn.New(a)) }),
			a.Tile(a.T("menu.resign"), kit.FlagIcon(), resign),
			a.Tile(a.T("menu.leave"), theme.HomeIcon(), p.leave),
		),
		a.Caption(note),
		options.AimLine(a), options.Speed(a),
	}
}

func (p *Page) leave() {
	if p.company != nil {
		p.company.Leave()
	} else {
		p.app.Home()
	}
}

// people returns the seats of the people at this device.
func (p *Page) people() []int {
	var seats []int
	for seat, player := range p.table.Game().Players() {
		if !player.IsBot() && (p.company == nil || seat == p.company.Seat()) {
			seats = append(seats, seat)
		}
	}
	return seats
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
		a.Confirm(a.T("resign.title"), consequence, a.T("menu.resign"), resign(people[0]))
		return
	}
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("resign.who")), a.Body(consequence)}
		for _, seat := range people {
			parts = append(parts, a.Button(p.cast().Name(seat), kit.FlagIcon(), kit.Plain, resign(seat)))
		}
		return append(parts, a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

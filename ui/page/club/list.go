// Package club is the pages of the club: setting a tournament up, running it and
// sharing it. Package club decides everything, and other pages play the games.
package club

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// batch is how many rows of a long list are added at a time.
const batch = 20

type list struct {
	app    *shell.App
	loaded bool
	events []*club.Event
	shown  int
}

// List returns the page of all events, where a new one is begun.
func List(a *shell.App) shell.Page { return &list{app: a, shown: batch} }

// Reload reads the events again.
func (l *list) Reload() {
	shell.Load(l.app, "club.unread", l.app.Library.Events, func(events []*club.Event) {
		l.loaded, l.events = true, events
		l.app.Rebuild()
	})
}

func (l *list) Build() fyne.CanvasObject {
	a := l.app
	bar := a.Bar(a.T("club.title"))
	if !l.loaded {
		return a.Document(bar)
	}
	var going, over []fyne.CanvasObject
	for _, e := range l.events {
		if !e.Over() {
			going = append(going, l.row(e))
		} else if len(over) < l.shown {
			over = append(over, l.row(e))
		}
	}
	var intro, more fyne.CanvasObject
	if len(l.events) == 0 {
		intro = a.Card(a.Glyph(kit.CupIcon(), theme.ColorNameError, 64), a.Body(a.T("club.intro")).Centred())
	}
	if len(going)+len(over) < len(l.events) {
		more = a.Button(a.T("club.more"), nil, kit.Quiet, func() {
			l.shown += batch
			a.Rebuild()
		})
	}
	begin := a.Hero(a.T("club.new"), a.T("club.new-detail"), kit.Primary, func() { a.Pages.Push(newSetup(a, l.events)) })
	others := []fyne.CanvasObject{a.Item(a.Disc(art.Queen, 32), a.T("scorer.title"), a.T("scorer.detail"), func() { a.Go(route.Scorer{}) })}
	if len(l.events) > 0 {
		others = append(others, a.Item(a.Glyph(kit.ChartIcon(), theme.ColorNameError, 32), a.T("club.ranking"), a.T("club.ranking-detail"), func() { a.Pages.Push(&ranking{app: a}) }))
	}
	return a.Document(bar, intro, begin, kit.Cells(280*a.TextScale, kit.Gap, others...), section(a.Kit, a.T("club.going"), going...), section(a.Kit, a.T("club.finished"), over...), more)
}

func (l *list) row(e *club.Event) fyne.CanvasObject {
	a := l.app
	d := newDisplay(a.Kit, a.Catalog, e, a.People())
	lead, detail := a.Glyph(kit.CupIcon(), theme.ColorNameDisabled, 36), d.About()
	if e.Over() {
		lead, detail = d.faces(e.Champion(), 36), words.Dotted(a.T("club.won-by", "Name", d.Entrant(e.Champion())), a.Day(e.Started.Local()))
	}
	if len(e.Disagreements())+len(e.Strays()) > 0 {
		detail = words.Dotted(a.T("club.disagree"), detail)
	}
	return a.Item(lead, d.title(), detail, func() { a.Pages.Push(newPage(a, e)) })
}

// section puts a heading over some rows, and is nil if there are none.
func section(k *kit.Kit, heading string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		return nil
	}
	return kit.Column(kit.Gap-2, append([]fyne.CanvasObject{k.Heading(heading)}, rows...)...)
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	to, ok := r.(route.Club)
	switch {
	case !ok:
	case to.Event == "":
		a.Pages.Push(List(a))
	default:
		shell.Load(a, "club.unread", func() (*club.Event, error) { return a.Library.Event(to.Event) }, func(e *club.Event) { a.Pages.Push(newPage(a, e)) })
	}
	return ok
}

// Package club is the pages of the club: setting a tournament up, running it and
// sharing it. Package club decides everything, and other pages play the games.
package club

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/player/people"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// batch is how many rows of a long list are added at a time.
const batch = 20

type list struct {
	app    *shell.App
	people *people.Roster // nil until all is read
	events []*club.Event
	shown  int
}

// List returns the page of all events, where a new one is begun.
func List(a *shell.App) shell.Page { return &list{app: a, shown: batch} }

func shelfOf(a *shell.App) club.Shelf { return club.Shelf{Store: a.Store, Dir: a.Dir} }

func (l *list) InView(inView bool) {
	if inView {
		l.Reload()
	}
}

// Reload reads the events again.
func (l *list) Reload() {
	a, shelf := l.app, shelfOf(l.app)
	roster.Load(a, func(r *people.Roster) {
		a.Disk.Do(func() func() {
			events, faults := shelf.List()
			return func() {
				if l.people, l.events = r, events; a.Top() == l {
					a.Rebuild()
					report(a, faults...)
				}
			}
		})
	})
}

// report tells of events that could not be read.
func report(a *shell.App, faults ...error) {
	var (
		damage []*store.Damage
		other  error
	)
	for _, err := range faults {
		if d, ok := errors.AsType[*store.Damage](err); ok {
			damage = append(damage, d)
		} else {
			other = err
		}
	}
	if a.ReportDamage(damage); other != nil {
		a.Complain(a.T("club.unread"), other)
	}
}

func (l *list) Build() fyne.CanvasObject {
	a := l.app
	bar := a.Bar(a.T("club.title"))
	if l.people == nil {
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
	begin := a.Hero(a.T("club.new"), a.T("club.new-detail"), kit.Primary, func() { a.Push(newSetup(a, l.people)) })
	return a.Document(bar, intro, begin, section(a.Kit, a.T("club.going"), going...), section(a.Kit, a.T("club.finished"), over...), more)
}

func (l *list) row(e *club.Event) fyne.CanvasObject {
	a := l.app
	d := newDisplay(a.Kit, a.Catalog, e, l.people)
	lead, detail := a.Glyph(kit.CupIcon(), theme.ColorNameDisabled, 36), d.about()
	if e.Over() {
		lead, detail = d.faces(e.Champion(), 36), words.Dotted(a.T("club.won-by", "Name", d.name(e.Champion())), a.Day(e.Started.Local()))
	}
	return a.Item(lead, d.title(), detail, func() { a.Push(newPage(a, e, l.people)) })
}

// section puts a heading over some rows, and is nil if there are none.
func section(k *kit.Kit, heading string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		return nil
	}
	return kit.Column(kit.Gap-2, append([]fyne.CanvasObject{k.Heading(heading)}, rows...)...)
}

// Package profile is the pages about people: the roster, each person's progress,
// and moving house. It works nothing out itself.
package profile

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.People:
		a.Pages.Push(&rosterPage{app: a})
	case route.Person:
		a.Pages.Push(&person{app: a, id: r.ID})
	default:
		return false
	}
	return true
}

// records is what the games say of everyone.
type records struct {
	*progress.Standings // nil until it is read
	games               []progress.Game
}

func load(a *shell.App, then func(records)) {
	now := a.Loop.Now()
	shell.Load(a, "history.failed", func() (r records, err error) {
		r.Standings, r.games, err = a.Library.Standings(now)
		return r, err
	}, func(r records) {
		then(r)
		a.Rebuild()
	})
}

type rosterPage struct {
	app *shell.App
	records
}

// Reload implements shell.Reloader.
func (l *rosterPage) Reload() { load(l.app, func(r records) { l.records = r }) }

func (l *rosterPage) Build() fyne.CanvasObject {
	a := l.app
	bar := a.Bar(a.T("people.title"))
	if l.Standings == nil {
		return a.Document(bar, a.Body(a.T("history.loading")).In(a.Muted).Centred())
	}
	var here, friends []fyne.CanvasObject
	for _, p := range a.People().All() {
		row := a.Item(emblem.Picture(roster.FaceOf(p), 44), roster.Name(a, p), l.detail(p), func() { a.Pages.Push(&person{app: a, id: p.ID, records: l.records, fresh: true}) })
		if p.Friend {
			friends = append(friends, row)
		} else {
			here = append(here, row)
		}
	}
	add := a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() {
		roster.AskNew(a, nil, func(people.Person) { a.Rebuild() })
	})
	var online fyne.CanvasObject
	if len(friends) > 0 {
		online = a.Field(a.T("people.friends"), kit.Column(kit.Gap-2, friends...))
	}
	return a.Document(bar, kit.Column(kit.Gap-2, append(here, add)...), online, l.namesakes(), movingCard(a))
}

func (l *rosterPage) detail(p people.Person) string {
	a, c := l.app, l.Career(p.ID)
	if len(c.Games) == 0 {
		return a.T("people.no-games")
	}
	facts := []string{a.N("people.games", len(c.Games))}
	if len(c.Screen) > 0 {
		facts = append(facts, a.T("people.rated", "N", a.Decimal(l.Rating(p.ID, false).Value, 0)))
	}
	if len(c.Wood) > 0 {
		facts = append(facts, a.T("people.rated-wood", "N", a.Decimal(l.Rating(p.ID, true).Value, 0)))
	}
	return words.Dotted(facts...)
}
